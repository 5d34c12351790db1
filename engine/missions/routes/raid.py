"""Raid: out to the Objectives, and back on foot into the spreading Mobilization."""

from engine.missions.routes.route import Route
from engine.state.board import Outcome, Stage
from engine.state.game import Game
from engine.state.pieces import Soldier


class Raid(Route):
    def ahead(self, soldier: Soldier) -> int | None:
        return self._toward(soldier, 1 if self._homeward() else self.board.objective_slot)

    def objectives_completed(self, game: Game) -> None:
        self.board.heading = -1

    def outcome(self) -> Outcome | None:
        return Outcome.EXTRACTED if self._homeward() and self._everyone_in(1) else None

    def _homeward(self) -> bool:
        return self.board.stage is Stage.COMPLETE
