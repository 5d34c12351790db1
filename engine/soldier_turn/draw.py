"""Discard and Draw."""

from collections.abc import Iterator

from engine.cards.places import LocationCard
from engine.errors import Refusal, Rule, count
from engine.rules import hands
from engine.rules.bills import Bill
from engine.rules.payment import needed_locations
from engine.rules.plans import Plan
from engine.rules.wounds import able, unsuppressed
from engine.state.actions import Draw, Held
from engine.state.board import Board
from engine.state.events.soldiers import Paid
from engine.state.game import Game
from engine.state.given import Given
from engine.state.pieces import Soldier


class DrawPlan(Plan[Draw]):
    means = ("discards",)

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
        shed = [
            Held(soldier.number, card.id) for card in self.discards if type(card) is LocationCard
        ]
        if shed:
            held = sum(type(card) is LocationCard for s in board.living for card in s.hand)
            self.bill.gives_up = tuple(shed[max(0, held - len(board.empty_slots)) :])

    @staticmethod
    def options(board: Board, given: Given) -> Iterator[Draw]:
        for soldier in given.soldiers(board, (s for s in able(board) if s.actions and s.is_player)):
            for discards in given.each("discards", [_shed(board, soldier)]):
                yield Draw(soldier.number, discards)

    def perform(self, game: Game) -> None:
        for card in self.discards:
            self.soldier.hand.remove(card)
            hands.discard(game, card)
        if self.discards:
            game.tell(Paid((), (), tuple((self.soldier.tag, card) for card in self.discards)))
        hands.draw(game, self.soldier, self.draws)


def _shed(board: Board, soldier: Soldier) -> tuple[str, ...]:
    """Dead cards. With no Location to lay, or no room to draw, all that the route can spare."""
    needed, spare = needed_locations(board), soldier.hand.copy()
    own = [hands.find(soldier, held.card) for held in needed if held.owner == soldier.number]
    for card in own[: soldier.health - 1]:  # any more would leave no room for a card
        spare.remove(card)
    dead = [card for card in spare if type(card) is LocationCard or hands.is_marker(card)]
    digging = not needed and board.empty_slots
    has_room = len(soldier.hand) - len(dead) < soldier.health
    return tuple(card.id for card in (dead if has_room and not digging else spare))
