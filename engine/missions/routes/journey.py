"""The routes that the squad lays as it travels, and leaves to win."""

from engine.cards.places import ExtractionCard
from engine.errors import Refusal, Rule
from engine.missions.routes.route import Route
from engine.rules import hostiles
from engine.state.board import Outcome, Stage
from engine.state.events.mission import GroundHeld
from engine.state.game import Game
from engine.state.pieces import Slot, Soldier


class Standard(Route):
    """From the Mission card to the Objectives, and out by the Extraction."""

    @property
    def card(self) -> ExtractionCard:
        assert self.board.extraction
        return self.board.extraction

    @property
    def exit(self) -> Slot:
        return self.board.slots[-1]

    def lay(self, game: Game) -> None:
        super().lay(game)
        self.board.slots.append(Slot(len(self.board.slots) + 1, self.card))

    def ahead(self, soldier: Soldier) -> int | None:
        if self.board.stage is Stage.COMPLETE:
            return None if soldier.slot == self.exit.number else self.exit.number
        return self._toward(soldier, self.board.objective_slot)

    def check_entry(self, soldier: Soldier, slot: Slot) -> None:
        """The Extraction is one Move from anywhere."""
        if slot is not self.exit or soldier.slot == slot.number:
            super().check_entry(soldier, slot)
        elif not self.in_play(slot):
            which = "every" if len(self.board.objectives) > 1 else "the"
            raise Refusal(Rule.EXTRACTION, f"{slot.name} opens when {which} Objective is complete.")

    def in_play(self, slot: Slot) -> bool:
        return self.board.stage is Stage.COMPLETE if slot is self.exit else super().in_play(slot)

    def objectives_completed(self, game: Game) -> None:
        hostiles.draw_guards(game, self.exit.number)

    def end_soldier_turn(self, game: Game) -> None:
        board, gathered = self.board, self._everyone_in(self.exit.number)
        if self.card.hold and (gathered or board.turns_held):
            board.turns_held = board.turns_held + 1 if gathered else 0
            game.tell(GroundHeld(self.card.name, board.turns_held, self.card.hold))

    def outcome(self) -> Outcome | None:
        board, card = self.board, self.card
        out = (
            self._everyone_in(self.exit.number)
            and board.turns_held >= card.hold
            and not self.exit.locked
            and not (card.clear and board.hostiles_in(self.exit.number))
            and (card.max_noise is None or board.noise <= card.max_noise)
        )
        return Outcome.EXTRACTED if out else None


class Escape(Route):
    """From the Objective, laying Locations backwards, to the Mission card."""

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


class Raid(Route):
    """Out to the Objectives, and back on foot into the spreading Mobilization."""

    def ahead(self, soldier: Soldier) -> int | None:
        return self._toward(soldier, 1 if self._homeward() else self.board.objective_slot)

    def objectives_completed(self, game: Game) -> None:
        self.board.heading = -1

    def outcome(self) -> Outcome | None:
        return Outcome.EXTRACTED if self._homeward() and self._everyone_in(1) else None

    def _homeward(self) -> bool:
        return self.board.stage is Stage.COMPLETE
