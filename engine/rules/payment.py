"""Settling a bill: whose Actions, XP and cards meet it."""

from dataclasses import dataclass

from engine.errors import Refusal, Rule
from engine.rules import hands
from engine.rules.bills import Bill
from engine.rules.discards import check_on_offer, discards_for, enough_cards, in_order
from engine.rules.modifiers import Played
from engine.rules.wording import count
from engine.state.actions import Held, Payment
from engine.state.board import Board
from engine.state.events.soldiers import CardPlayed, Paid
from engine.state.game import Game


@dataclass(frozen=True, slots=True)
class Cost:
    """A Soldier's number appears once for each Action or XP that they pay."""

    actions: tuple[int, ...]
    xp: tuple[int, ...]
    discards: tuple[Held, ...]
    played: tuple[Played, ...]
    ticks: int


def settle(board: Board, bill: Bill, payment: Payment) -> Cost:
    """Work out who pays what, or refuse. Changes nothing."""
    for held in bill.reserved:
        check_on_offer(board, held.owner, payment)
    if payment.discards is not None and len(payment.discards) != len(bill.discards):
        raise Refusal(
            Rule.ACTION_CARDS,
            f"That takes {count(len(bill.discards), 'discard')}, not {len(payment.discards)}.",
        )
    return Cost(
        actions=_actions(board, bill, payment),
        xp=_xp(board, bill, payment) if bill.xp else (),
        discards=discards_for(board, bill, payment) if bill.discards or bill.reserved else (),
        played=bill.played,
        ticks=bill.ticks,
    )


def affordable(board: Board, bill: Bill, payment: Payment) -> bool:
    """Whether `settle` would succeed. The legal list asks this often, and never needs to know how.

    Counting decides most bills. Only the close calls are settled to find out.
    """
    if payment.discards is None and not (bill.team_actions or payment.withheld):
        for number in bill.actions:
            if board.soldiers[number - 1].actions < bill.actions.count(number):
                return False
        if bill.xp and bill.xp > sum([soldier.xp for soldier in board.living]):
            return False
        if not (bill.discards or bill.reserved):
            return True
        no_copies = len(bill.reserved) < 2 or len(set(bill.reserved)) == len(bill.reserved)
        if no_copies and (enough := enough_cards(board, bill)) is not None:
            return enough
    try:
        settle(board, bill, payment)
    except Refusal:
        return False
    return True


def pay(game: Game, cost: Cost) -> None:
    board = game.board
    for played in cost.played:
        owner = board.soldier(played.owner)
        owner.hand.remove(played.card)
        if not played.lasts:
            hands.discard(game, played.card)
        game.tell(CardPlayed(owner.tag, played.card, played.upgunned))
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
        game.tell(Paid(actions, xp, tuple(discarded)))


def _actions(board: Board, bill: Bill, payment: Payment) -> tuple[int, ...]:
    for number in set(bill.actions):
        soldier, owed = board.soldier(number), bill.actions.count(number)
        if soldier.actions < owed:
            raise Refusal(
                Rule.ACTIONS,
                f"That takes {count(owed, 'Action')}, and {soldier.name} has "
                f"{soldier.actions or 'none'} left this turn.",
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
        )
    return tuple(points[: bill.xp])
