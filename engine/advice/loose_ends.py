"""What a player would regret leaving undone at the end of a turn. A spare Action is not that."""

from collections.abc import Collection
from enum import Enum, auto
from typing import NamedTuple

from engine.missions.routes import route_of
from engine.play.ways import ways
from engine.state.actions import Attack, Move, Payment, Recover, Reload, Retain
from engine.state.board import Board
from engine.state.given import Given
from engine.state.pieces import SoldierTag


class Loose(Enum):
    MOVE = auto()
    EMPTY_GUN = auto()
    SUPPRESS = auto()
    RUNNER = auto()
    RETAIN = auto()
    NOTHING_DONE = auto()


class LooseEnd(NamedTuple):
    what: Loose
    soldier: SoldierTag
    about: str = ""  # the Location, weapon, Hostile or card


def loose_ends(
    board: Board, soldiers: Collection[int], payment: Payment, *, last: bool = False
) -> list[LooseEnd]:
    """What these Soldiers could still do. The `last` to finish also hear of an idle turn."""
    found = []
    untouched = (not s.moved and s.actions >= s.card.actions_at(s.health) for s in board.living)
    if last and soldiers and all(untouched):
        found.append(LooseEnd(Loose.NOTHING_DONE, board.soldier(min(soldiers)).tag))
    given = Given(Recover, Attack, Move, Reload, Retain, crew=soldiers)
    for action, _, cost in ways(board, given, payment).best:
        assert isinstance(action, Recover | Attack | Move | Reload | Retain)
        if not cost.gives_up and (end := _loose_end(board, action)):
            found.append(end)
    return list(dict.fromkeys(found))


def _loose_end(board: Board, action: Recover | Attack | Move | Reload | Retain) -> LooseEnd | None:
    soldier = board.soldier(action.soldier)
    match action:
        case Recover():
            return LooseEnd(Loose.SUPPRESS, soldier.tag)
        case Attack() if action.hostile in board.countdowns and not board.on_alert:
            return LooseEnd(Loose.RUNNER, soldier.tag, board.hostile(action.hostile).name)
        case Move() if action.slot == route_of(board).ahead(soldier):
            return LooseEnd(Loose.MOVE, soldier.tag, board.slot(action.slot).name)
        case Reload():
            weapon = next(gear for gear in soldier.gear if gear.serial == action.weapon)
            return LooseEnd(Loose.EMPTY_GUN, soldier.tag, weapon.name) if weapon.empty else None
        case Retain():
            card = next(kept.card for kept in board.lasting if kept.card.id == action.card)
            return LooseEnd(Loose.RETAIN, soldier.tag, card.name)
    return None
