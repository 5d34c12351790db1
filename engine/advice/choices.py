"""What a player picks from around an action: cards to play, cards to discard, where to go."""

from dataclasses import replace

from engine.advice.quote import quote_of
from engine.cards.action_cards import ActionCard
from engine.cards.effects import Stat, Window
from engine.errors import Refusal
from engine.missions.routes import route_of
from engine.play.checks import PLANS, Way, check
from engine.play.ways import ways
from engine.rules import hands
from engine.rules.bills import cards_for
from engine.rules.modifiers import bonuses, total
from engine.rules.payment import on_offer, spare_cards
from engine.soldier_turn.attack import AttackPlan, armed_with, arms_of
from engine.soldier_turn.move import guard_penalty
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


def useful_cards(board: Board, action: Move | Attack, payment: Payment) -> list[Play]:
    """Those that are being played, and those that would change something about this one."""
    choices = card_choices(board, action, payment)
    return [play for play in choices if play in action.cards or _helps(board, action, play)]


def _helps(board: Board, action: Move | Attack, play: Play) -> bool:
    soldier, card = board.soldier(action.soldier), hands.find(board.soldier(play.owner), play.card)
    assert isinstance(card, ActionCard)
    text = card.text(play.upgun)
    always = text.frees or bool(card.rules_text)
    if isinstance(action, Move):
        place, stats = board.slot(action.slot).card, {modifier.stat for modifier in text.modifiers}
        entrance = (place.entrance if place else 0) + guard_penalty(board, action.slot)
        short = entrance > soldier.card.move + total(bonuses(board, soldier, Stat.MOVE))
        return always or Stat.SHADOWS in stats or (Stat.MOVE in stats and short)
    try:
        without, played = (AttackPlan(board, replace(action, cards=c)) for c in ((), (play,)))
    except Refusal:
        return False
    before, after = without.profile, played.profile
    return always or replace(after, noise_bonuses=before.noise_bonuses) != before


def slot_ahead(board: Board, soldier: int) -> int | None:
    """Where the Move toward winning leads, whether or not it can be made yet."""
    return route_of(board).ahead(board.soldier(soldier))


def careful_way(board: Board, given: Given, payment: Payment, most_cards: int) -> Way | None:
    """For a player who is away: for so many cards and no XP, and with nothing to warn of."""
    for way in ways(board, given, payment):
        if isinstance(way.action, Attack):
            way = check(board, replace(way.action, mode=0), payment)
        cheap = way.cost.cards <= most_cards and not (way.cost.xp or way.cost.gives_up)
        if cheap and not ((offer := quote_of(board, way)).alarm or offer.risk):
            return way
    return None


def fire_modes(board: Board, soldier: int, weapon: int | None) -> list[str]:
    """The names of one weapon's Fire Modes or, if that is open, of all the Soldier's."""
    holder = board.soldier(soldier)
    serials = arms_of(holder) if weapon is OPEN else [weapon]
    return [mode.name for serial in serials for mode in armed_with(holder, serial)[1].modes]
