"""What all routes have in common."""

from abc import ABC, abstractmethod

from engine.cards.places import PlaceKeyword
from engine.errors import Refusal, Rule
from engine.state.board import Board, Outcome, Stage
from engine.state.game import Game
from engine.state.pieces import Hostile, Slot, Soldier


class Route(ABC):
    def __init__(self, board: Board) -> None:
        self.board = board

    @abstractmethod
    def ahead(self, soldier: Soldier) -> int | None:
        """The Move that brings a Soldier nearer to winning."""

    @abstractmethod
    def outcome(self) -> Outcome | None:
        """A win, or a loss that is this route's own."""

    def lay(self, game: Game) -> None:
        board = self.board
        board.slots = [Slot(number) for number in range(1, board.mission.objective_slot + 1)]
        board.slot(1).card = board.mission
        for objective in board.objectives:
            board.slot(objective.slot).card = objective.card

    def next_empty(self) -> Slot | None:
        return next(iter(self.board.empty_slots[:: self.board.heading]), None)

    def before(self, slot: int) -> int:
        """The slot from which Soldiers come to this one."""
        return slot - self.board.heading

    def destinations(self, soldier: Soldier) -> list[int]:
        """Forward first. Some may not be open yet."""
        board = self.board
        slots = [self.ahead(soldier), soldier.slot + board.heading, soldier.slot - board.heading]
        return [slot for slot in dict.fromkeys(slots) if slot and slot <= len(board.slots)]

    def check_entry(self, soldier: Soldier, slot: Slot) -> None:
        if slot.number == soldier.slot:
            raise Refusal(Rule.MOVE, f"{soldier.name} is already in {slot.name}.")
        if abs(slot.number - soldier.slot) > 1:
            raise Refusal(Rule.MOVE, f"A Move goes one slot, and {slot.name} is further than that.")
        if not self.in_play(slot):
            raise Refusal(Rule.ACTIVATE, f"Activate {slot.name} before entering it. That is free.")

    def in_play(self, slot: Slot) -> bool:
        """Whether a slot's card is open for business."""
        objective = self.board.objective_in(slot.number)
        return objective is None or objective.stage is not Stage.INACTIVE

    def reinforces(self, slot: Slot) -> bool:
        always = slot.card is not None and PlaceKeyword.ALWAYS_REINFORCE in slot.card.keywords
        return self.in_play(slot) and (always or bool(self.board.soldiers_in(slot.number)))

    def mobilization_order(self) -> list[Slot]:
        return self.board.slots[: self.board.mission.objective_slot]

    def checkpoint(self) -> list[int]:
        """The slots that must have no Hostile in them when a Soldier Turn ends."""
        return []

    def plays_hostile_turn(self) -> bool:
        return True

    def moves_hostile(self, game: Game, hostile: Hostile) -> bool:
        """Move a Hostile by the route's own rule, and say so, or leave it to the usual ones."""
        return False

    # Moments at which a route may have something to do.

    def begin_soldier_turn(self, game: Game) -> None:
        return

    def after_environment(self, game: Game) -> None:
        return

    def objectives_completed(self, game: Game) -> None:
        return

    def end_soldier_turn(self, game: Game) -> None:
        return

    def begin_hostile_turn(self, game: Game) -> None:
        return

    def _toward(self, soldier: Soldier, slot: int) -> int | None:
        step = (slot > soldier.slot) - (slot < soldier.slot)
        return soldier.slot + step if step else None

    def _everyone_in(self, slot: int) -> bool:
        there = self.board.soldiers_in(slot)
        return bool(there) and len(there) == len(self.board.living)
