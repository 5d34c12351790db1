"""The Noise track."""

from typing import Literal

from engine.cards.places import LocationCard
from engine.rules import alertness
from engine.state.board import Board, Stage
from engine.state.events.mission import NoiseChanged, NoiseRolled
from engine.state.game import Game
from engine.state.pieces import Bonus, Hostile


def make_noise(game: Game, amount: int, *slots: int) -> None:
    """Soldiers were loud, and the Hostiles in these slots may have heard."""
    if amount <= 0:
        return
    shift(game, amount, "soldiers")
    if listeners := game.board.hostiles_in(*slots):
        band = game.board.numbers.band(game.board.noise)
        roll = game.roll()
        hostile = game.pick(listeners) if roll <= max(band.run, band.pause) else None
        game.tell(NoiseRolled(roll, band, hostile.tag if hostile else None))
        if hostile:
            react = alertness.go_for_alarm if roll <= band.run else alertness.pause
            react(game, hostile)
    check_top(game)


def shift(
    game: Game, amount: int, cause: Literal["soldiers", "card", "search", "confusion"]
) -> None:
    board = game.board
    before = board.noise
    board.noise = min(board.numbers.alarm_at, max(0, before + amount))
    if board.noise != before:
        game.tell(NoiseChanged(before, board.noise, cause))


def check_top(game: Game) -> None:
    if game.board.noise >= game.board.numbers.alarm_at:
        alertness.sound_alarm(game)


def searchers(board: Board) -> tuple[Bonus, ...]:
    found = ((hostile, search_of(board, hostile)) for hostile in board.hostiles.values())
    return tuple(Bonus(hostile.name, search) for hostile, search in found if search)


def search_of(board: Board, hostile: Hostile) -> int:
    """Its best Search against any Soldier within Range 2."""
    ranges = [abs(hostile.slot - soldier.slot) for soldier in board.soldiers if not soldier.down]
    return max([hostile.face.search[r] for r in ranges if r <= 2], default=0)


def activity(board: Board) -> int:
    """Read at the furthest Location placed. An Objective counts once it is active."""
    laid = [slot.number for slot in board.slots if isinstance(slot.card, LocationCard)]
    active = [o.slot for o in board.objectives if o.stage is not Stage.INACTIVE]
    depth = max((abs(slot - board.origin) for slot in laid + active), default=0)
    return board.mission.activity_at(depth + 1)
