"""A player who looks a move ahead, in games that it deals for itself from what is public."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from enum import Enum
from functools import partial

from engine.advice import autopilot
from engine.advice.autopilot.outlook import Outlook
from engine.advice.lookahead.candidates import candidates
from engine.advice.lookahead.futures import BATCH, Futures
from engine.advice.lookahead.purposes import purpose
from engine.advice.lookahead.search import MARGIN, Budget, Tried, search
from engine.advice.lookahead.value import learnt_value
from engine.advice.position import Position
from engine.play.checks import check
from engine.play.sequence import apply
from engine.state.actions import Action, Activate, EndTurn, Move, Payment, PlayLocation, actor
from engine.state.board import Board
from engine.state.game import Game

TOO_CLOSE = 0.02  # to call, however many futures are tried: the value is no finer than this


class Effort(Enum):
    PLAY = Budget(trials=24, futures=12)
    HINT = Budget(trials=700, futures=96)


@dataclass(frozen=True, slots=True)
class Option:
    action: Action
    reason: str  # one sentence, for a player
    chance: float  # of winning, after it
    gap: float  # how far it is behind the best
    error: float  # the standard error of that

    @property
    def about_equal(self) -> bool:
        return self.gap <= TOO_CLOSE + self.error


@dataclass(frozen=True, slots=True)
class Thought:
    options: list[Option]  # the best first

    @property
    def best(self) -> Option:
        return self.options[0]


def win_chance(position: Position) -> float:
    """For the look-ahead player."""
    return learnt_value().with_good_play(autopilots_chance(position), position.board)


def autopilots_chance(position: Position) -> float:
    if not position.board.pending:
        return learnt_value()(position.board)
    standing = Tried(lambda game: None)
    standing.try_in(_futures(position), 2 * BATCH)
    return standing.chance


def play_on(position: Position, soldiers: Collection[int] | None = None) -> Action:
    """What to do next. Given `soldiers`, it needs only their means: pay with `own_means`."""
    board = position.board
    outlook, advised = Outlook(board, soldiers), autopilot.advise(board, soldiers).action
    doer = actor(advised)
    crew = [doer] if doer else [soldier.number for soldier in outlook.ours]
    actions = [way.action for way in candidates(outlook, advised, crew)]
    if len(actions) < 2:
        return advised
    moves = {action: Tried(partial(_take, action, outlook.payment)) for action in actions}
    return _tidied(outlook, _choose(board, _futures(position), moves, Effort.PLAY))


def think(
    position: Position,
    soldiers: Collection[int] | None = None,
    withheld: Collection[int] = (),
    effort: Effort = Effort.HINT,
    also: Sequence[Action] = (),
) -> Thought:
    """Weigh what these Soldiers could do, and the actions in `also`, whoever pays for those.

    They may draw on teammates' cards and XP that are not `withheld`, if they have nothing else.
    """
    board = position.board
    outlook = Outlook(board, soldiers)
    crew = [soldier.number for soldier in outlook.ours]
    advice = autopilot.hint(board, crew, withheld)
    shared = Payment(payers=tuple(crew), withheld=tuple(withheld))
    payments = {advice.action: shared} | dict.fromkeys(also, Payment(payers=tuple(crew)))
    for way in candidates(outlook, advice.action, crew):
        payments.setdefault(way.action, outlook.payment)
    moves = {
        action: Tried(partial(_stand_down, crew) if _waits(board, crew, action) else take)
        for action, payment in payments.items()
        for take in [partial(_take, action, payment)]
    }
    futures, kept = _futures(position), [moves[action] for action in also]
    best = moves[chosen := _choose(board, futures, moves, effort, kept)]
    for move in best, *kept:
        move.try_in(futures, effort.value.futures // 2)

    def chance(less: float) -> float:
        return learnt_value().with_good_play(min(1, max(0, best.chance - less)), board)

    def behind(action: Action) -> tuple[float, float]:
        gap, error = best.lead_over(move := moves[action])
        if chosen == advice.action and _puts_off(chosen, action):
            gap = max(gap, learnt_value()(board) - move.chance)
        return gap, error

    def option(action: Action) -> Option:
        gap, error = behind(action)
        ours, reason = chance(max(0, gap)), purpose(outlook, check(board, action, payments[action]))
        return Option(action, reason, ours, chance(0) - ours, error)

    # With its error added, since a move that was dropped early may only have been lucky.
    ranked = sorted(moves, key=lambda action: (action != chosen, sum(behind(action))))
    return Thought([option(action) for action in ranked])


def _choose(
    board: Board,
    futures: Futures,
    moves: dict[Action, Tried],
    effort: Effort,
    kept: Sequence[Tried] = (),
) -> Action:
    """The first move is the autopilot's.

    The value often falls once a step forward has turned up its guards, so any delay would look
    better, turn after turn. A delay must therefore also beat the board as it stands.
    """
    advised, best = next(iter(moves)), search(futures, list(moves.values()), effort.value, kept)
    action = next(action for action, move in moves.items() if move is best)
    stalls = _puts_off(advised, action) and best.chance < learnt_value()(board) + MARGIN
    return advised if stalls else action


def _puts_off(advised: Action, action: Action) -> bool:
    return isinstance(advised, Activate | Move | PlayLocation) and action.kind != advised.kind


def _futures(position: Position) -> Futures:
    """Seeded by the board, so that one set of dice does not bias a whole game."""
    board = position.board
    left = sum(soldier.actions + len(soldier.hand) for soldier in board.soldiers)
    return Futures(position, seed=(7 * board.turn + board.noise + left) % 64)


def _take(action: Action, payment: Payment, game: Game) -> None:
    apply(game, action, payment)


def _waits(board: Board, crew: Collection[int], action: Action) -> bool:
    """Whether ending the turn means only that these Soldiers are done, while others are not."""
    return action == EndTurn() and any(s.actions for s in board.living if s.number not in crew)


def _stand_down(crew: Collection[int], game: Game) -> None:
    for soldier in game.board.living:
        if soldier.number in crew:
            soldier.actions = 0


def _tidied(outlook: Outlook, action: Action) -> Action:
    """A turn that is best ended still has room for what does no harm."""
    if isinstance(action, EndTurn) and (chore := autopilot.chore(outlook)):
        return chore.action
    return action
