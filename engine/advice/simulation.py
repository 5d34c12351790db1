"""Playing whole games with nobody at the table."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import NamedTuple

from engine.cards.pack import Pack
from engine.cards.scenarios import Setup
from engine.play.checks import legal
from engine.play.sequence import apply, start_game
from engine.state.actions import Action
from engine.state.board import Board, Outcome
from engine.state.dice import Dice

Policy = Callable[[Board], Action]


class Result(NamedTuple):
    outcome: Outcome
    turns: int
    decisions: int
    alarm_turn: int | None
    alarm_slot: int | None  # how far the leading Soldier had come by then


def random_policy(seed: int) -> Policy:
    """Picks a kind of action and then one of that kind, so that trading does not drown the rest."""
    dice = Dice(seed)

    def choose(board: Board) -> Action:
        by_kind = defaultdict(list)
        for action in legal(board):
            by_kind[action.kind].append(action)
        return dice.pick(dice.pick(list(by_kind.values())))

    return choose


def play_out(pack: Pack, setup: Setup, seed: int, policy: Policy) -> Result:
    game = start_game(pack, setup, seed)
    board = game.board
    decisions, alarm_slot = 0, None
    while not board.outcome:
        apply(game, policy(board))
        decisions += 1
        if board.on_alert and alarm_slot is None:
            alarm_slot = max(soldier.slot for soldier in board.soldiers)
    return Result(board.outcome, board.turn, decisions, board.alarm_turn, alarm_slot)


def simulate(
    pack: Pack, setup: Setup, games: int, seed: int, policy_for: Callable[[int], Policy]
) -> Iterator[Result]:
    """The same seed gives the same games."""
    seeds = Dice(seed)
    for _ in range(games):
        yield play_out(pack, setup, seeds.below(2**63), policy_for(seeds.below(2**63)))
