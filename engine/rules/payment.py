"""Settling a bill: whose Actions, XP and cards meet it."""

from typing import NamedTuple

from engine.errors import Lack, Refusal, Rule
from engine.rules import hands
from engine.rules.bills import Bill
from engine.rules.discards import check_on_offer, discards_for, in_order
from engine.rules.modifiers import Played
from engine.rules.wording import count
from engine.state.actions import Held, Payment
from engine.state.board import Board
from engine.state.events.soldiers import CardPlayed, Paid
from engine.state.game import Game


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
