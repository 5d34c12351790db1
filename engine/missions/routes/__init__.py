"""The route owns the lie of the land. Turn code asks it, and never asks which route it is."""

from engine.cards.places import RouteName
from engine.missions.routes.defence import HoldingAction, HoldTheLine
from engine.missions.routes.journey import Escape, Raid, Standard
from engine.missions.routes.route import Route
from engine.state.board import Board

_ROUTES: dict[RouteName, type[Route]] = {
    RouteName.STANDARD: Standard,
    RouteName.ESCAPE: Escape,
    RouteName.RAID: Raid,
    RouteName.HOLDING_ACTION: HoldingAction,
    RouteName.HOLD_THE_LINE: HoldTheLine,
}


def route_of(board: Board) -> Route:
    return _ROUTES[board.route](board)
