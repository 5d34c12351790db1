"""Evade a Hostile."""

from collections.abc import Iterator

from engine.rules import hostiles
from engine.rules.bills import Bill
from engine.rules.plans import Plan
from engine.state.actions import Evade
from engine.state.board import Board
from engine.state.events.hostiles import Departure
from engine.state.game import Game
from engine.state.given import Given


class EvadePlan(Plan[Evade]):
    def __init__(self, board: Board, action: Evade) -> None:
        self.hostile = board.hostile(action.hostile)
        self.bill = Bill(xp=hostiles.evade_cost(self.hostile))

    @staticmethod
    def options(board: Board, given: Given) -> Iterator[Evade]:
        xp = sum(soldier.xp for soldier in board.soldiers)
        within_means = (h.letter for h in board.hostiles.values() if (h.face.evade or 0) <= xp)
        return map(Evade, given.each("hostile", within_means))

    def perform(self, game: Game) -> None:
        hostiles.remove(game, self.hostile, Departure.EVADED)
