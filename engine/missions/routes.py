"""The route owns the lie of the land. Turn code asks it, and never asks which route it is."""

from engine.errors import Refusal, Rule
from engine.rules import hostiles
from engine.state.board import Board, Stage
from engine.state.events.mission import GroundHeld
from engine.state.game import Game
from engine.state.pieces import Slot, Soldier


class Route:
    """The standard route: from the Mission card to the Objective, and out by the Extraction."""

    def __init__(self, board: Board) -> None:
        self.board = board

    def lay(self, game: Game) -> None:
        board = self.board
        between = [None] * (board.objective_slot - 2)
        cards = [board.mission, *between, board.objective, board.extraction]
        board.slots = [Slot(number, card) for number, card in enumerate(cards, start=1)]

    def next_empty(self) -> Slot | None:
        return next(iter(self.board.empty_slots), None)

    def before(self, slot: int) -> int:
        """The slot from which Soldiers come to this one."""
        return slot - 1

    def ahead(self, soldier: Soldier) -> int | None:
        """The Move that brings a Soldier nearer to winning."""
        board = self.board
        if board.stage is Stage.COMPLETE:
            return None if soldier.slot == board.extraction_slot else board.extraction_slot
        return soldier.slot + 1 if soldier.slot < board.objective_slot else None

    def destinations(self, soldier: Soldier) -> list[int]:
        """Forward first. Some may not be open yet."""
        board = self.board
        slots = [self.ahead(soldier), soldier.slot + 1, soldier.slot - 1]
        return [slot for slot in dict.fromkeys(slots) if slot and slot <= len(board.slots)]

    def check_entry(self, soldier: Soldier, slot: Slot) -> None:
        board = self.board
        if slot.number == soldier.slot:
            raise Refusal(Rule.MOVE, f"{soldier.name} is already in {slot.name}.")
        if slot.number == board.extraction_slot:
            if board.stage is not Stage.COMPLETE:
                raise Refusal(Rule.EXTRACTION, f"{slot.name} opens when the Objective is complete.")
        elif abs(slot.number - soldier.slot) > 1:
            raise Refusal(Rule.MOVE, f"A Move goes one slot, and {slot.name} is further than that.")
        elif slot.number == board.objective_slot and board.stage is Stage.INACTIVE:
            raise Refusal(Rule.ACTIVATE, f"Activate {slot.name} before entering it. That is free.")

    def in_play(self, slot: Slot) -> bool:
        """Whether a slot's card is open for business."""
        board = self.board
        if slot.number == board.extraction_slot:
            return board.stage is Stage.COMPLETE
        return slot.number != board.objective_slot or board.stage is not Stage.INACTIVE

    def mobilization_order(self) -> list[Slot]:
        return self.board.slots[: self.board.objective_slot]

    def objective_completed(self, game: Game) -> None:
        hostiles.draw_guards(game, self.board.extraction_slot)

    def end_soldier_turn(self, game: Game) -> None:
        board = self.board
        if board.extraction.hold and (self._gathered() or board.turns_held):
            board.turns_held = board.turns_held + 1 if self._gathered() else 0
            game.tell(GroundHeld(board.extraction.name, board.turns_held, board.extraction.hold))

    def won(self) -> bool:
        board = self.board
        card, slot = board.extraction, board.slot(board.extraction_slot)
        return (
            self._gathered()
            and board.turns_held >= card.hold
            and not slot.locked
            and not (card.clear and board.hostiles_in(slot.number))
            and (card.max_noise is None or board.noise <= card.max_noise)
        )

    def _gathered(self) -> bool:
        return {soldier.slot for soldier in self.board.living} == {self.board.extraction_slot}


def route_of(board: Board) -> Route:
    return Route(board)
