"""What the rules allow, but at so dear a price that the legal list never proposes it."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import replace
from itertools import islice, product

from engine.cards.effects import Window
from engine.play.checks import legal
from engine.rules.bills import cards_for
from engine.rules.discards import needed_locations
from engine.soldier_turn.draw import DrawPlan
from engine.soldier_turn.move import MovePlan
from engine.state.actions import (
    Action,
    Attack,
    Draw,
    Goggles,
    Move,
    Payment,
    Play,
    PlayCard,
    PlayLocation,
    Retain,
    Spend,
)
from engine.state.board import Board

MOST_MOVE_CARDS = 5  # each one triples the search
_MAY_TAKE_DISCARDS = PlayLocation, Move, Attack, PlayCard, Retain, Goggles

Only = Callable[[Action], bool] | None


def possible(board: Board, *kinds: type, payment: Payment, only: Only = None) -> list[Action]:
    """The legal list, and the Moves that take several cards or an upgun."""
    found = legal(board, *kinds, payment=payment, only=only)
    if board.outcome or board.pending or (kinds and Move not in kinds):
        return found
    listed = {_deed(move) for move in found if isinstance(move, Move)}
    missing = [move for move in filter(only, MovePlan.options(board)) if _deed(move) not in listed]
    return [*found, *filter(None, [dear_move(board, move, payment) for move in missing])]


def dear_move(board: Board, plain: Move, payment: Payment) -> Move | None:
    ways = (
        replace(plain, cards=cards, goggles=goggles)
        for cards in _stacks(board, plain.soldier, payment)
        for goggles in (None, Spend.CARD, Spend.XP)
    )
    return next((way for way in ways if MovePlan.allows(board, way, payment)), None)


def last_resorts(
    board: Board, payment: Payment, offered: Iterable[Action], only: Only = None
) -> list[Action]:
    """What could be done besides `offered`, by giving up a Location that the route needs."""
    if not needed_locations(board):
        return []
    deeds = set(map(_deed, offered))

    def missing(action: Action) -> bool:
        return (only is None or only(action)) and _deed(action) not in deeds

    reckless = replace(payment, last_resort=True)
    paid = possible(board, *_MAY_TAKE_DISCARDS, payment=reckless, only=missing)
    return [*paid, *filter(missing, _fresh_hands(board))]


def _stacks(board: Board, soldier: int, payment: Payment) -> list[tuple[Play, ...]]:
    """Every set of Move cards, each plain or upgunned, by the XP and then the cards it takes."""
    on_offer = (
        (owner, card)
        for owner, card in cards_for(board, board.soldier(soldier), Window.MOVE)
        if owner not in payment.withheld
    )
    uses = [
        [Play(owner, card.id), *[Play(owner, card.id, upgun=True)] * bool(card.upgun), None]
        for owner, card in islice(on_offer, MOST_MOVE_CARDS)
    ]
    stacks = dict.fromkeys(tuple(filter(None, chosen)) for chosen in product(*uses))
    return sorted(filter(None, stacks), key=lambda s: (sum(play.upgun for play in s), len(s)))


def _fresh_hands(board: Board) -> Iterator[Draw]:
    for soldier in board.living if board.pending is None else ():
        draw = Draw(soldier.number, tuple(card.id for card in soldier.hand))
        if DrawPlan.allows(board, draw, Payment()):
            yield draw


def _deed(action: Action) -> Hashable:
    """What is done, apart from the weapon and how it is paid for."""
    match action:
        case Move():
            return action.kind, action.soldier, action.slot
        case Draw():
            return action.kind, action.soldier
        case Attack() | Goggles():
            return action.kind, action.soldier, action.hostile
        case PlayCard(play=play):
            return play.owner, play.card, action.soldier, action.hostile
    return action
