"""Settling a bill: whose Actions, XP and cards meet it, and which are kept for the route."""

from collections import Counter
from typing import NamedTuple

from engine.cards.places import LocationCard
from engine.errors import Lack, Refusal, Rule, count
from engine.rules import hands
from engine.rules.bills import Bill
from engine.rules.modifiers import Played
from engine.state.actions import Held, Payment
from engine.state.board import Board
from engine.state.events.soldiers import CardPlayed, Paid
from engine.state.game import Game
from engine.state.pieces import HandCard, Soldier

_Hands = dict[int, list[HandCard]]
_Cards = tuple[Held, ...]


class Cost(NamedTuple):
    """A Soldier's number appears once for each Action or XP that they pay."""

    actions: tuple[int, ...]
    xp: tuple[int, ...]
    discards: tuple[Held, ...]
    played: tuple[Played, ...]
    ticks: int
    gives_up: tuple[Held, ...] = ()  # Locations that it discards, though the route needs them

    @property
    def cards(self) -> int:
        return len(self.discards) + len(self.played)


def settle(board: Board, bill: Bill, payment: Payment) -> Cost:
    """Work out who pays what, or refuse. Changes nothing."""
    for held in bill.reserved:
        check_on_offer(board, held.owner, payment)
    if payment.discards is not None and len(payment.discards) != len(bill.discards):
        raise Refusal(
            Rule.ACTION_CARDS,
            f"That takes {count(len(bill.discards), 'discard')}, not {len(payment.discards)}.",
            Lack("cards", len(bill.discards), len(payment.discards)),
        )
    actions = _actions(board, bill, payment) if bill.actions or bill.team_actions else ()
    xp = _xp(board, bill, payment) if bill.xp else ()
    takes_cards = bill.discards or bill.reserved
    discards, gives_up = discards_for(board, bill, payment) if takes_cards else ((), ())
    return Cost(actions, xp, discards, bill.played, bill.ticks, gives_up)


def pay(game: Game, cost: Cost, bill: Bill) -> None:
    board = game.board
    by = doer.tag if (doer := bill.user or bill.soldier) else None
    for played in cost.played:
        owner = board.soldier(played.owner)
        owner.hand.remove(played.card)
        if not played.lasts:
            hands.discard(game, played.card)
        game.tell(CardPlayed(owner.tag, played.card, played.upgunned, by))
        game.show_text(played.card)
    for number in cost.actions:
        board.soldier(number).actions -= 1
    for number in cost.xp:
        board.soldier(number).xp -= 1
    discarded = []
    for held in cost.discards:
        owner = board.soldier(held.owner)
        card = hands.find(owner, held.card)
        owner.hand.remove(card)
        hands.discard(game, card)
        discarded.append((owner.tag, card))
    if cost.actions or cost.xp or discarded:
        actions = tuple(board.soldier(number).tag for number in cost.actions)
        xp = tuple(board.soldier(number).tag for number in cost.xp)
        game.tell(Paid(actions, xp, tuple(discarded), by))


def _actions(board: Board, bill: Bill, payment: Payment) -> tuple[int, ...]:
    for number in set(bill.actions):
        soldier, owed = board.soldier(number), bill.actions.count(number)
        if soldier.actions < owed:
            raise Refusal(
                Rule.ACTIONS,
                f"That takes {count(owed, 'Action')}, and {soldier.name} has "
                f"{soldier.actions or 'none'} left this turn.",
                Lack("actions", owed, soldier.actions),
            )
    if not bill.team_actions:
        return bill.actions
    free = [
        soldier.number
        for soldier in in_order(board, bill, payment)
        if not soldier.suppress
        for _ in range(soldier.actions - bill.actions.count(soldier.number))
    ]
    if len(free) < bill.team_actions:
        raise Refusal(
            Rule.ACTIONS,
            f"That takes {count(bill.team_actions, 'Action')} from any Soldiers, "
            f"and the squad has {len(free)} to spare.",
            Lack("actions", bill.team_actions, len(free)),
        )
    return (*bill.actions, *free[: bill.team_actions])


def _xp(board: Board, bill: Bill, payment: Payment) -> tuple[int, ...]:
    points = [
        soldier.number
        for soldier in in_order(board, bill, payment)
        if soldier.number not in payment.withheld
        for _ in range(soldier.xp)
    ]
    if len(points) < bill.xp:
        raise Refusal(
            Rule.XP,
            f"That costs {bill.xp} XP, and the squad has {len(points)} to spend. Kills earn XP.",
            Lack("xp", bill.xp, len(points)),
        )
    return tuple(points[: bill.xp])


def spare_cards(board: Board, bill: Bill) -> _Hands:
    """Every hand, less the cards that the action itself uses."""
    spare = {soldier.number: soldier.hand.copy() for soldier in board.living}
    for held in bill.reserved:
        _take(board, spare, held)
    return spare


def discards_for(board: Board, bill: Bill, payment: Payment) -> tuple[_Cards, _Cards]:
    """The cards that pay, and those of them that are proposed although the route needs them."""
    spare = spare_cards(board, bill)
    if not bill.discards:
        return (), bill.gives_up
    if payment.discards is None:
        return _propose(board, bill, payment, spare)
    owing, paid = list(bill.discards), []
    for held in payment.discards:
        if payment.any_copy:
            copies = [
                copy for copy in on_offer(board, bill, payment, spare) if copy.card == held.card
            ]
            held = min(copies, key=lambda copy: copy.owner not in owing, default=held)
        check_on_offer(board, held.owner, payment)
        _take(board, spare, held)
        paid.append(held)
        if held.owner in owing:
            owing.remove(held.owner)
    for number in filter(None, owing):
        name = board.soldier(number).name
        raise Refusal(Rule.ACTION_CARDS, f"{name} has to pay from their own hand.")
    return tuple(paid), ()


def on_offer(board: Board, bill: Bill, payment: Payment, spare: _Hands) -> list[Held]:
    """Every card that could be one of a bill's discards, in the order that they are proposed."""
    anyone = None in bill.discards
    payers = (
        in_order(board, bill, payment)
        if anyone
        else [s for s in board.living if s.number in bill.discards]
    )
    return [
        Held(soldier.number, card.id)
        for soldier in payers
        if soldier.number not in payment.withheld
        for card in _cheapest(spare[soldier.number])
    ]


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


def _propose(board: Board, bill: Bill, payment: Payment, spare: _Hands) -> tuple[_Cards, _Cards]:
    """The cards that will be missed least. A Location that the route needs is the last resort."""
    safe, dear = on_offer(board, bill, payment, spare), []
    if any(LocationCard in map(type, spare[owner]) for owner in {held.owner for held in safe}):
        slots = len(board.empty_slots) - _locations_laid(board, bill)
        for held in reversed(_needed(board, spare, slots)):
            if held in safe:
                safe.remove(held)
                dear.append(held)
    offers, due = [*safe, *dear], len(bill.discards)
    chosen: list[Held] = []
    for owner in sorted(bill.discards, key=lambda owner: owner is None):
        if (card := next((held for held in offers if owner in (None, held.owner)), None)) is None:
            reason = f"That takes {count(due, 'discard')}, and there are too few other cards."
            raise Refusal(Rule.ACTION_CARDS, reason, Lack("cards", due, len(chosen)))
        offers.remove(card)
        chosen.append(card)
    return tuple(chosen), tuple((Counter(chosen) - Counter(safe)).elements()) if dear else ()


def _cheapest(hand: list[HandCard]) -> list[HandCard]:
    """Markers and surplus Locations go first, then duplicates, then the deck's commonest cards."""

    ids = [card.id for card in hand]

    def value(card: HandCard) -> tuple[int, int, int]:
        if type(card) is LocationCard or hands.is_marker(card):
            return 0, 0, 0
        return 1, -ids.count(card.id), -card.copies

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
