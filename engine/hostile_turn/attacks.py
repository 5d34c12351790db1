"""The Attack step. Each attack is a step of its own, since a Soldier may answer it."""

from engine.cards.hostiles import HostileKeyword
from engine.hostile_turn import defence
from engine.rules.attack_profile import obstruction
from engine.state.board import Board
from engine.state.decisions import HostileAttack, UnderFire
from engine.state.events.hostiles import Pinned
from engine.state.game import Game
from engine.state.pieces import Hostile


def open_fire(game: Game) -> None:
    hostiles = game.board.hostiles.values()
    if inspired(game.board):
        for hostile in hostiles:
            if hostile.suppress:
                hostile.suppress -= 1
                game.tell(Pinned(hostile.tag, hostile.suppress + 1, hostile.suppress))
    game.do_next(*(HostileAttack(hostile.letter) for hostile in hostiles if hostile.target))


def inspired(board: Board) -> bool:
    """Whether every Hostile sheds a Suppress before the attacks."""
    hostiles = board.hostiles.values()
    return any(HostileKeyword.INSPIRE in h.face.keywords and h.open_reticles for h in hostiles)


def attack(game: Game, step: HostileAttack) -> None:
    hostile = game.board.hostile(step.hostile)
    if hostile.target and will_fire(game.board, hostile):
        defence.before_the_roll(game, UnderFire(hostile.target, hostile.letter, step.repeat))


def will_fire(board: Board, hostile: Hostile) -> bool:
    return bool(hostile.face.attack and hostile.open_reticles) and has_target_in_range(
        board, hostile
    )


def has_target_in_range(board: Board, hostile: Hostile) -> bool:
    # The last Soldier to go Down stays the target, for want of another.
    if hostile.target is None or board.soldiers[hostile.target - 1].down:
        return False
    there = board.soldier(hostile.target).slot
    in_range = abs(hostile.slot - there) <= hostile.face.range
    return in_range and not obstruction(board, hostile.slot, there)
