"""Which cards pay a bill, and which are kept back for the route."""

from collections import Counter

from engine.cards.places import LocationCard
from engine.errors import Refusal, Rule
from engine.rules import hands
from engine.rules.bills import Bill
from engine.rules.wording import count
from engine.state.actions import Held, Payment
from engine.state.board import Board
from engine.state.pieces import HandCard, Soldier

_Hands = dict[int, list[HandCard]]


def spare_cards(board: Board, bill: Bill) -> _Hands:
    """Every hand, less the cards that the action itself uses."""
    spare = {soldier.number: soldier.hand.copy() for soldier in board.living}
    for held in bill.reserved:
        _take(board, spare, held)
    return spare


def discards_for(board: Board, bill: Bill, payment: Payment) -> tuple[Held, ...]:
    spare = spare_cards(board, bill)
    if not bill.discards:
        return ()
    if payment.discards is None:
        return _propose(board, bill, payment, spare)
    for held in payment.discards:
        check_on_offer(board, held.owner, payment)
        _take(board, spare, held)
    for number in Counter(bill.discards) - Counter(held.owner for held in payment.discards):
        if number is not None:
            name = board.soldier(number).name
            raise Refusal(Rule.ACTION_CARDS, f"{name} has to pay from their own hand.")
    return payment.discards


def enough_cards(board: Board, bill: Bill) -> bool | None:
    """None if that depends on which Locations are kept for the route, or several Soldiers owe."""
    if not bill.discards:
        return True
    owner, due = bill.discards[0], len(bill.discards)
    if bill.discards.count(owner) < due:
        return None
    cards = board.soldiers[owner - 1].hand if owner else [c for s in board.living for c in s.hand]
    over = len(cards) - due
    if bill.reserved:
        over -= sum(owner in (None, held.owner) for held in bill.reserved)
    if over < 0:
        return False
    locations = list(map(type, cards)).count(LocationCard)
    if over >= locations or over >= len(board.empty_slots):
        return True
    return None


def needed_locations(board: Board) -> list[Held]:
    """The easiest Locations in the team's hands, one for each empty slot."""
    return _needed(board, {s.number: s.hand for s in board.living}, len(board.empty_slots))


def check_on_offer(board: Board, owner: int, payment: Payment) -> None:
    if owner in payment.withheld:
        name = board.soldier(owner).name
        raise Refusal(Rule.ACTION_CARDS, f"{name}'s cards are not on offer to teammates.")


def in_order(board: Board, bill: Bill, payment: Payment) -> list[Soldier]:
    def distance(soldier: Soldier) -> tuple[bool, bool]:
        return soldier.number not in payment.payers, soldier is not bill.soldier

    return sorted(board.living, key=distance)


def _propose(board: Board, bill: Bill, payment: Payment, spare: _Hands) -> tuple[Held, ...]:
    """The cards that will be missed least, and never a Location that the route needs."""
    needed = _needed(board, spare, len(board.empty_slots) - _locations_laid(board, bill))
    offers = []
    for soldier in in_order(board, bill, payment):
        owes = soldier.number in bill.discards or None in bill.discards
        if owes and soldier.number not in payment.withheld:
            offers += [Held(soldier.number, card.id) for card in _cheapest(spare[soldier.number])]
    safe = offers.copy()
    for held in needed:
        if held in safe:
            safe.remove(held)

    if (chosen := _meet(bill.discards, safe)) is not None:
        return chosen
    cards = count(len(bill.discards), "discard")
    if (chosen := _meet(bill.discards, offers)) is None:
        raise Refusal(Rule.ACTION_CARDS, f"That takes {cards}, and there are too few other cards.")
    if payment.last_resort:
        return chosen
    raise Refusal(
        Rule.LOCATIONS,
        f"That takes {cards}, and one would be a Location that the route still needs. "
        "Choose the cards yourself to spend it anyway.",
    )


def _meet(dues: tuple[int | None, ...], offers: list[Held]) -> tuple[Held, ...] | None:
    offers, chosen = offers.copy(), []
    for owner in sorted(dues, key=lambda owner: owner is None):
        held = next((held for held in offers if owner in (None, held.owner)), None)
        if held is None:
            return None
        offers.remove(held)
        chosen.append(held)
    return tuple(chosen)


def _cheapest(hand: list[HandCard]) -> list[HandCard]:
    """Markers and surplus Locations go first, then duplicates, then the deck's commonest cards."""

    def value(card: HandCard) -> tuple[int, int, int]:
        if isinstance(card, LocationCard) or hands.is_marker(card):
            return 0, 0, 0
        return 1, -sum(other is card for other in hand), -card.copies

    return sorted(hand, key=value)


def _needed(board: Board, among: _Hands, slots: int) -> list[Held]:
    held = [(o, card) for o, hand in among.items() for card in hand if type(card) is LocationCard]
    if len(held) > slots > 0:
        held.sort(key=lambda each: (_difficulty(board, each[1]), each[0], each[1].id))
    return [Held(owner, card.id) for owner, card in held[:slots]]


def _locations_laid(board: Board, bill: Bill) -> int:
    """A bill that asks for discards reserves a Location only to lay it."""
    reserved = (hands.find(board.soldier(held.owner), held.card) for held in bill.reserved)
    return sum(isinstance(card, LocationCard) for card in reserved)


def _difficulty(board: Board, card: LocationCard) -> int:
    if card.id in board.approaches().values():
        return -1  # nothing else will do
    price = card.price
    guards = card.hostiles[board.tier] if card.hostiles else 0
    return guards + card.entrance + price.actions + price.team_actions + price.xp + price.discards


def _take(board: Board, spare: _Hands, held: Held) -> None:
    owner = board.soldier(held.owner)
    card = hands.find(owner, held.card)
    if card not in spare[owner.number]:
        raise Refusal(Rule.ACTION_CARDS, f"{owner.name} cannot spend the same {card.name} twice.")
    spare[owner.number].remove(card)
