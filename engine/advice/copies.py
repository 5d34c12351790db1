"""Which copy of a card is meant, when several are held and a player gives only its name.

A card with no copy left stays as it was named, so that the action's check can say why not.
"""

from collections.abc import Iterable

from engine.advice.choices import card_choices
from engine.errors import Refusal
from engine.play.checks import PLANS
from engine.rules.discards import in_order, spare_cards
from engine.state.actions import Action, Attack, Held, Move, Payment, Play
from engine.state.board import Board


def to_play(
    board: Board, action: Move | Attack, payment: Payment, named: Iterable[Play]
) -> tuple[Play, ...]:
    """The Soldier's own first, then their player's, then a teammate's. Suppressed hands last."""

    def distance(held: Held) -> tuple[bool, bool, bool]:
        suppressed = board.soldier(held.owner).suppress > 0
        return suppressed, held.owner != action.soldier, held.owner not in payment.payers

    choices = card_choices(board, action, payment)
    copies = sorted((Held(p.owner, p.card) for p in choices if not p.upgun), key=distance)
    return tuple(Play(*_take(copies, Held(p.owner, p.card)), p.upgun) for p in named)


def to_discard(
    board: Board, action: Action, payment: Payment, named: Iterable[Held]
) -> tuple[Held, ...]:
    """From a hand that still owes a card, or else the nearest. Never one that is being played."""
    try:
        bill = PLANS[type(action)](board, action).bill
        spare = spare_cards(board, bill)
    except Refusal:
        return tuple(named)
    payers = [s.number for s in in_order(board, bill, payment) if s.number not in payment.withheld]
    copies = [Held(owner, card.id) for owner in payers for card in spare[owner]]
    owing, paid = list(bill.discards), []
    for held in named:
        copies.sort(key=lambda copy: (copy.owner not in owing, payers.index(copy.owner)))
        paid.append(copy := _take(copies, held))
        if copy.owner in owing:
            owing.remove(copy.owner)
    return tuple(paid)


def _take(copies: list[Held], named: Held) -> Held:
    for copy in copies:
        if copy.card == named.card:
            copies.remove(copy)
            return copy
    return named
