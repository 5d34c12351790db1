"""Procedures that a mission's cards can add to any route, in any combination."""

from engine.missions.add_ons.add_on import AddOn
from engine.missions.add_ons.airborne import AirborneDrop
from engine.missions.add_ons.jtac import Jtac
from engine.missions.add_ons.k9 import K9
from engine.state.board import AddOnName, Board

_ADD_ONS = {AddOnName.AIRBORNE: AirborneDrop(), AddOnName.K9: K9(), AddOnName.JTAC: Jtac()}


def add_ons_of(board: Board) -> list[AddOn]:
    return [_ADD_ONS[name] for name in board.add_ons]
