"""Discard and Draw."""

from collections.abc import Iterator

from engine.cards.places import LocationCard
from engine.errors import Refusal, Rule
from engine.rules import hands
from engine.rules.bills import Bill
from engine.rules.discards import needed_locations
from engine.rules.plans import Plan
from engine.rules.wording import count
from engine.rules.wounds import able, unsuppressed
from engine.state.actions import Draw, Held
from engine.state.board import Board
from engine.state.events.soldiers import Paid
from engine.state.game import Game
from engine.state.pieces import Soldier


class DrawPlan(Plan[Draw]):
    def __init__(self, board: Board, action: Draw) -> None:
        self.soldier = soldier = unsuppressed(board, action.soldier)
        if not soldier.is_player:
            raise Refusal(Rule.DISCARD_AND_DRAW, "Only Player Soldiers hold cards.")
        self.discards = [hands.find(soldier, card) for card in action.discards]
        kept = len(soldier.hand) - len(self.discards)
        self.draws = soldier.health - kept
        if self.draws < 1:
            raise Refusal(
                Rule.DISCARD_AND_DRAW,
                f"{soldier.name} draws up to Health {soldier.health} and would keep "
                f"{count(kept, 'card')}. Choose more to discard.",
            )
        self.bill = Bill.of(soldier)
        self.bill.reserved = tuple(Held(soldier.number, card) for card in action.discards)

    @staticmethod
    def options(board: Board) -> Iterator[Draw]:
        drawers = [soldier for soldier in able(board) if soldier.actions and soldier.is_player]
        needed = needed_locations(board) if drawers else []
        return (_shedding(board, soldier, needed) for soldier in drawers)

    def perform(self, game: Game) -> None:
        for card in self.discards:
            self.soldier.hand.remove(card)
            hands.discard(game, card)
        if self.discards:
            game.tell(Paid((), (), tuple((self.soldier.tag, card) for card in self.discards)))
        hands.draw(game, self.soldier, self.draws)


def propose(board: Board, soldier: Soldier) -> Draw:
    """Shed dead cards. With no Location to lay, or no room to draw, shed all that can go."""
    return _shedding(board, soldier, needed_locations(board))


def _shedding(board: Board, soldier: Soldier, needed: list[Held]) -> Draw:
    spare = soldier.hand.copy()
    for held in needed:
        if held.owner == soldier.number:
            spare.remove(hands.find(soldier, held.card))
    dead = [card for card in spare if type(card) is LocationCard or hands.is_marker(card)]
    digging = not needed and board.empty_slots
    has_room = len(soldier.hand) - len(dead) < soldier.health
    discards = dead if has_room and not digging else spare
    return Draw(soldier.number, tuple(card.id for card in discards))
