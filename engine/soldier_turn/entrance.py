"""What it costs a Soldier to enter a slot, and the cheapest way to pay."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from engine.cards.effects import Stat, Window
from engine.cards.gear import GearKeyword
from engine.errors import Refusal, Rule
from engine.missions.add_ons import add_ons_of
from engine.missions.routes import route_of
from engine.rules.bills import Bill, cards_for
from engine.rules.modifiers import Played, bonuses, card_bonuses, total
from engine.rules.payment import affordable
from engine.rules.wounds import unsuppressed
from engine.soldier_turn.goggles import charge_night_vision
from engine.state.actions import Move, Payment, Play, Spend
from engine.state.board import Board
from engine.state.pieces import Bonus

_ONE_CARD = 0, 1  # a price is so much XP and so many cards, compared in that order


def guard_penalty(board: Board, slot: int) -> int:
    return sum(hostile.entrance_penalty for hostile in board.hostiles_in(slot))


class Entrance:
    """A Soldier at the edge of a slot. Building one refuses whatever no card could mend."""

    def __init__(self, board: Board, number: int, slot_number: int) -> None:
        self.board = board
        self.soldier = soldier = unsuppressed(board, number)
        self.slot = slot = board.slot(slot_number)
        if soldier.moved:
            raise Refusal(Rule.MOVE, f"{soldier.name} has already Moved this turn.")
        route_of(board).check_entry(soldier, slot)
        if slot.card is None:
            raise Refusal(Rule.LOCATIONS, f"Slot {slot.number} is empty. Scout a Location there.")
        self.printed, self.guards = slot.card.entrance, guard_penalty(board, slot.number)
        self.night = 0 if soldier.night_vision else slot.card.night
        self.companions = [
            pal for add_on in add_ons_of(board) for pal in add_on.companions(soldier)
        ]
        self._movement = (Bonus("Move", soldier.card.move), *bonuses(board, soldier, Stat.MOVE))

    def movement(self, played: Iterable[Played]) -> tuple[Bonus, ...]:
        movement = self._movement
        for card in played:
            movement += card_bonuses(self.board, card, Stat.MOVE, ())
        return movement

    def discards(self, played: Iterable[Played], goggles: Spend | None) -> int:
        """Movement never pays for the dark: only discards do."""
        night = 0 if goggles else self.night
        cards = self._shortfall(total(self.movement(played))) + night
        for companion in self.companions:
            cards += self._shortfall(companion.amount) + night
        return cards

    def bill(self, cards: tuple[Play, ...], goggles: Spend | None) -> Bill:
        bill = Bill.of(self.soldier)
        for play in cards:
            bill.add_card(self.board, play, self.soldier, Window.MOVE)
        if goggles:
            if goggles is Spend.ACTION:
                raise Refusal(Rule.GOGGLES, "Goggles paid with an Action are used before the Move.")
            charge_night_vision(bill, self.soldier, goggles)
        bill.add_discards(self.soldier, self.discards(bill.played, goggles))
        return bill

    def ways(self) -> Iterator[tuple[tuple[Play, ...], Spend | None]]:
        """The plain Move, and then with one card, the Goggles, or both."""
        yield (), None
        helps = self.night and self.soldier.gear_with(GearKeyword.GOGGLES)
        spends = (Spend.CARD, Spend.XP) if helps else ()
        for spend in spends:
            yield (), spend
        for owner, card in dict.fromkeys(cards_for(self.board, self.soldier, Window.MOVE)):
            plays = (Play(owner, card.id),)
            for goggles in None, *spends:
                yield plays, goggles

    def _shortfall(self, movement: int) -> int:
        return max(0, self.printed + self.guards - max(0, movement))


def cheapest_way(board: Board, soldier: int, slot: int, payment: Payment) -> Move | None:
    """From the player's own Soldiers if they can pay, and only then with a teammate's help."""
    try:
        entrance = Entrance(board, soldier, slot)
    except Refusal:
        return None
    if 0 < len(payment.payers) < len(board.soldiers):
        teammates = tuple(s.number for s in board.soldiers if s.number not in payment.payers)
        if way := _cheapest(entrance, replace(payment, withheld=teammates)):
            return way
    return _cheapest(entrance, payment)


def _cheapest(entrance: Entrance, payment: Payment) -> Move | None:
    """The way in that spends the fewest cards, and XP only when nothing else will do."""
    board, soldier, slot = entrance.board, entrance.soldier.number, entrance.slot.number
    best, lowest = None, None
    for cards, goggles in entrance.ways():
        if lowest and lowest <= _at_least(cards, goggles):
            continue
        try:
            bill = entrance.bill(cards, goggles)
        except Refusal:
            continue
        price = bill.xp, len(bill.discards) + len(bill.played)
        if (lowest is None or price < lowest) and affordable(board, bill, payment):
            best, lowest = Move(soldier, slot, cards, goggles), price
            if price <= _ONE_CARD:  # every way still to come costs that much
                break
    return best


def _at_least(cards: tuple[Play, ...], goggles: Spend | None) -> tuple[int, int]:
    return int(goggles is Spend.XP), len(cards) + (goggles is Spend.CARD)
