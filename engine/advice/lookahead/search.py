"""Weighing moves: each is tried in the same few futures, and the close ones in more."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from math import sqrt
from typing import NamedTuple

from engine.advice.autopilot import advise
from engine.advice.lookahead.futures import BATCH, Futures
from engine.advice.lookahead.value import learnt_value
from engine.advice.losses import by_ending_the_turn
from engine.play.sequence import apply
from engine.state.board import Board
from engine.state.game import Game

MARGIN = 0.02  # what a move must gain on the autopilot's advice, since the value errs too
LUCK = 0.05  # the spread of a difference, until there are enough futures to measure it
LONGEST_PLAYOUT = 100  # actions, whatever a pack's cards may offer for free


class Budget(NamedTuple):
    """Counted in work and not in seconds, so that every machine makes the same choice."""

    trials: int  # for all the moves together, once each has had its first
    futures: int  # at most, for one move


@dataclass(slots=True)
class Tried:
    """A move, and the chance of winning after it in each future so far."""

    make: Callable[[Game], object]
    chances: list[float] = field(default_factory=list)
    certain: bool = False  # it shows nothing hidden, so one future tells all

    def try_in(self, futures: Futures, count: int) -> int:
        """Bring it up to so many futures. Returns the trials that took."""
        before = len(self.chances)
        while len(self.chances) < count and not self.certain:
            game = futures[len(self.chances)]
            self.make(game)
            self.chances.append(learnt_value()(settled(game)))
            self.certain = not game.times_shown
        return len(self.chances) - before

    @property
    def chance(self) -> float:
        return sum(self.chances) / len(self.chances)

    def lead_over(self, other: "Tried") -> tuple[float, float]:
        """The difference and its standard error, in the futures that both have met."""
        if self.certain and other.certain:
            return self.chance - other.chance, 0
        shared = min(len(each.chances) for each in (self, other) if not each.certain)
        ours, theirs = (e.chances * shared if e.certain else e.chances for e in (self, other))
        gaps = [a - b for a, b in zip(ours[:shared], theirs, strict=False)]
        mean = sum(gaps) / shared
        spread = (sum((gap - mean) ** 2 for gap in gaps) + LUCK**2 / shared) / shared
        return mean, sqrt(spread / shared)


def settled(game: Game) -> Board:
    """Its board, once the autopilot has played on to one that the value can judge."""
    while game.board.pending:
        apply(game, advise(game.board).action)
    if on_the_brink(game.board):
        finish_turn(game, game.board.turn)
    return game.board


def on_the_brink(board: Board) -> bool:
    """The squad is spent, and the turn's end may lose. The value is often wrong here."""
    spent = not any(soldier.actions for soldier in board.living)
    return spent and not (board.outcome or board.pending) and bool(by_ending_the_turn(board))


def finish_turn(game: Game, turn: int) -> None:
    board = game.board
    for _ in range(LONGEST_PLAYOUT):
        if board.outcome or (board.turn > turn and not board.pending):
            return
        apply(game, advise(board).action)


def search(
    futures: Futures, moves: list[Tried], budget: Budget, kept: Iterable[Tried] = ()
) -> Tried:
    """The best move. The first is the autopilot's, and stands unless another clearly beats it."""
    advised, *rivals = moves
    count, spent, kept = 2, 0, [advised, *kept]
    for move in moves:
        move.try_in(futures, count)
    while rivals and count < budget.futures:
        count = BATCH if count < BATCH else 2 * count
        leads = [(rival.lead_over(advised), rival) for rival in rivals]
        hopeful = [(lead + error, rival) for (lead, error), rival in leads if lead + error > MARGIN]
        hopeful.sort(key=lambda pair: -pair[0])
        room = max(1, (budget.trials - spent) // count)
        rivals = [rival for _, rival in hopeful[:room]]
        if spent >= budget.trials:
            break
        spent += sum(move.try_in(futures, count) for move in (*kept, *rivals) if rivals)

    def proven_lead(move: Tried) -> float:
        lead, error = move.lead_over(advised)
        return lead - error / 2 - MARGIN

    best = max(rivals, key=proven_lead, default=advised)
    return best if proven_lead(best) > 0 else advised
