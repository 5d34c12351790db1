"""Escape: from the Objective, laying Locations backwards, to the Mission card."""

from engine.missions.routes.route import Route
from engine.rules import hostiles
from engine.state.board import Outcome, Stage
from engine.state.game import Game
from engine.state.pieces import Slot, Soldier


class Escape(Route):
    def lay(self, game: Game) -> None:
        super().lay(game)
        board = self.board
        board.origin, board.heading = board.objective_slot, -1
        board.focus.stage = Stage.ACTIVE
        for soldier in board.soldiers:
            soldier.slot = board.origin

    def ahead(self, soldier: Soldier) -> int | None:
        return self._toward(soldier, 1)

    def mobilization_order(self) -> list[Slot]:
        return self.board.slots[::-1]

    def begin_hostile_turn(self, game: Game) -> None:
        """The squad has one turn's start on the Objective's guards."""
        if self.board.turn == 1:
            hostiles.draw_guards(game, self.board.origin)

    def outcome(self) -> Outcome | None:
        return Outcome.EXTRACTED if self._everyone_in(1) else None
