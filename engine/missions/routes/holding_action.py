"""Holding Action: keep the Objective clear while Hostiles press down a laid path."""

from engine.missions.routes.defence import Defence
from engine.rules import hostiles
from engine.state.events.hostiles import AdvanceRolled, Arrival
from engine.state.game import Game
from engine.state.pieces import Hostile, Slot

HARD_GOING = 2  # added to the day entrance cost for a Hostile's advance roll


class HoldingAction(Defence):
    def lay(self, game: Game) -> None:
        self._lay_path(game, lambda _: True)
        board = self.board
        board.alarm_turn, board.open_battle = 0, True
        for soldier in board.soldiers:
            soldier.slot = board.objective_slot

    def checkpoint(self) -> list[int]:
        return [self.board.objective_slot]

    def mobilization_order(self) -> list[Slot]:
        return []

    def plays_hostile_turn(self) -> bool:
        return self.board.turns_left > 1

    def after_environment(self, game: Game) -> None:
        for slot in self.board.slots[1:-1]:
            if card := game.draw(game.secrets.hostiles):
                hostiles.enter_unrevealed(game, card, slot.number, Arrival.ASSAULT)

    def moves_hostile(self, game: Game, hostile: Hostile) -> bool:
        if hostile.slot < self.board.objective_slot:
            place = self.board.slot(hostile.slot + 1).card
            roll, need = game.roll(), (place.entrance if place else 0) + HARD_GOING
            game.tell(AdvanceRolled(hostile.tag, roll, need))
            if roll >= need:
                hostiles.walk(game, hostile, hostile.slot + 1)
        return True
