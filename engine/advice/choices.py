"""What a player picks from around an action: cards to play, cards to discard, where to go."""

from engine.advice.quote import quote_of
from engine.cards.effects import Window
from engine.errors import Refusal
from engine.missions.routes import route_of
from engine.play.checks import PLANS, Way
from engine.play.ways import ways
from engine.rules.bills import cards_for
from engine.rules.payment import on_offer, spare_cards
from engine.soldier_turn.attack import armed_with, arms_of
from engine.state.actions import (
    Action,
    Attack,
    Held,
    Move,
    Payment,
    Play,
)
from engine.state.board import Board
from engine.state.given import OPEN, Given


def discard_choices(board: Board, action: Action, payment: Payment) -> tuple[int, list[Held]]:
    """How many cards an action takes, and every card that could be one of them."""
    try:
        bill = PLANS[type(action)](board, action).bill
        spare = spare_cards(board, bill)
    except Refusal:
        return 0, []
    return len(bill.discards), on_offer(board, bill, payment, spare)


def card_choices(board: Board, action: Move | Attack, payment: Payment) -> list[Play]:
    """Every copy of every card that could be played on a Move or an Attack, both ways up."""
    window = Window.MOVE if isinstance(action, Move) else Window.ATTACK
    has_xp = any(s.xp for s in board.living if s.number not in payment.withheld)
    return [
        Play(owner, card.id, upgun)
        for owner, card in cards_for(board, board.soldier(action.soldier), window)
        if owner not in payment.withheld
        for upgun in ((False, True) if card.upgun and has_xp else (False,))
    ]


def slot_ahead(board: Board, soldier: int) -> int | None:
    """Where the Move toward winning leads, whether or not it can be made yet."""
    return route_of(board).ahead(board.soldier(soldier))


def way_to_follow(
    board: Board, soldier: int, leader: int, most_cards: int, payment: Payment
) -> Way | None:
    """A Move that joins a teammate for so many cards and no XP, and cannot sound the alarm."""
    for way in ways(
        board, Given(Move, soldier=soldier, slot=board.soldier(leader).slot), payment
    ).best:
        cheap = way.cost.cards <= most_cards and not (way.cost.xp or way.cost.gives_up)
        if cheap and not quote_of(board, way).alarm:
            return way
    return None


def fire_modes(board: Board, soldier: int, weapon: int | None) -> list[str]:
    """The names of one weapon's Fire Modes or, if that is open, of all the Soldier's."""
    holder = board.soldier(soldier)
    serials = arms_of(holder) if weapon is OPEN else [weapon]
    return [mode.name for serial in serials for mode in armed_with(holder, serial)[1].modes]
