"""The choices around an action that the legal list leaves out: cards, payments and variants."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from engine.advice.quote import Quote, quote
from engine.cards.effects import Do, Window
from engine.cards.places import LocationCard
from engine.errors import Refusal, Rule
from engine.missions.routes import route_of
from engine.play.checks import PLANS, refusal
from engine.rules import hands
from engine.rules.bills import cards_for, free_passes
from engine.rules.discards import spare_cards
from engine.soldier_turn import draw, goggles, move
from engine.soldier_turn.attack import AttackPlan, attacks_by
from engine.soldier_turn.play_card import plays_of
from engine.state.actions import (
    Action,
    Attack,
    Defend,
    Draw,
    Evade,
    Goggles,
    Held,
    Move,
    Payment,
    Play,
    PlayCard,
    PlayLocation,
    Spend,
)
from engine.state.board import Board


class Discards(NamedTuple):
    needed: int
    choices: list[Held]


def discard_choices(board: Board, action: Action, payment: Payment) -> Discards:
    """How many cards an action takes, and every card that could be one of them."""
    try:
        bill = PLANS[type(action)](board, action).bill
        spare = spare_cards(board, bill)
    except Refusal:
        return Discards(0, [])
    choices = [
        Held(owner, card.id)
        for owner, hand in spare.items()
        if (owner in bill.discards or None in bill.discards) and owner not in payment.withheld
        for card in hand
    ]
    return Discards(len(bill.discards), choices)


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


def variants(board: Board, action: Action, payment: Payment) -> list[Action]:
    """Other legal ways to do the same thing: another weapon, the Goggles, an upgun."""
    others: Iterable[Action] = ()
    match action:
        case Move() if (place := board.slot(action.slot).card) and place.night:
            others = (replace(action, goggles=spend) for spend in (None, Spend.CARD, Spend.XP))
        case Attack():
            attacks = attacks_by(board, board.soldier(action.soldier))
            others = (
                replace(a, cards=action.cards) for a in attacks if a.hostile == action.hostile
            )
        case Goggles():
            others = (replace(action, spend=spend) for spend in Spend)
        case PlayCard():
            others = [replace(action, play=action.play._replace(upgun=not action.play.upgun))]
    return [other for other in others if other != action and not refusal(board, other, payment)]


def best_way(board: Board, action: Action, payment: Payment) -> Action:
    """Propose afresh how a Move or the Goggles are paid, from the cards and XP on offer."""
    match action:
        case Move():
            return move.propose(board, board.soldier(action.soldier), action.slot, payment)
        case Goggles():
            return replace(
                action, spend=goggles.propose(board, board.soldier(action.soldier), payment)
            )
    return action


def made_free(board: Board, action: Move, payment: Payment) -> Move:
    """With a card that makes it free, if the Soldier is short of Actions and one would do."""
    refused = refusal(board, action, payment)
    if refused and refused.rule is Rule.ACTIONS:
        for card in free_passes(board, board.soldier(action.soldier), Window.MOVE):
            if not refusal(board, free := replace(action, cards=(*action.cards, card)), payment):
                return free
    return action


def way_forward(board: Board, soldier: int, payment: Payment) -> Move | None:
    """The Move toward winning, whether or not it can be made yet."""
    mover = board.soldier(soldier)
    slot = route_of(board).ahead(mover)
    return None if slot is None else move.propose(board, mover, slot, payment)


def proposed_draw(board: Board, soldier: int) -> Draw:
    return draw.propose(board, board.soldier(soldier))


def candidates(board: Board, kind: type) -> list[Action]:
    """The actions of one kind that are worth checking, so that their refusals can be shown."""
    return list(PLANS[kind].options(board))


def uses_of(board: Board, play: Play) -> list[Action]:
    """The actions that would play a card. There is always one, if only to be refused."""
    owner = board.soldier(play.owner)
    card = hands.find(owner, play.card)
    if isinstance(card, LocationCard):
        return [PlayLocation(Held(play.owner, play.card))]
    uses: list[Action] = []
    crew = board.living if card.support else [owner]
    match card.window:
        case Window.TURN:
            uses += plays_of(board, play, card)
        case Window.MOVE:
            ways = ((s, slot) for s in crew for slot in route_of(board).destinations(s))
            uses += (Move(soldier.number, slot, (play,)) for soldier, slot in ways)
        case Window.ATTACK:
            uses += (replace(a, cards=(play,)) for s in crew for a in attacks_by(board, s))
        case Window.DEFENCE | Window.AFTER_HIT if board.pending:
            uses.append(Defend(play))
    return uses or [PlayCard(play, play.owner)]


def best_attacks(board: Board, attacks: Iterable[Attack], payment: Payment) -> list[Attack]:
    """For each Soldier and target the handiest weapon, the most pressing targets first."""

    def handiness(attack: Attack) -> tuple[bool, bool, int]:
        gear = board.soldier(attack.soldier).gear
        keeps = not any(item.serial == attack.weapon and item.card.expended for item in gear)
        return not attack.door, keeps, -AttackPlan(board, attack).bill.ticks

    def kill(attack: Attack) -> Fraction:
        return quote(board, attack, payment).shots[0].odds.kill

    def best(weapons: list[Attack]) -> Attack:
        """Odds take time, so they only break a tie."""
        handy = {attack: handiness(attack) for attack in reversed(weapons)}
        most = max(handy.values())
        tied = [attack for attack in handy if handy[attack] == most]
        return max(tied, key=kill) if len(tied) > 1 else tied[0]

    def calm(attack: Attack) -> tuple[int, bool, bool]:
        hostile, countdown = board.hostile(attack.hostile), board.countdowns.get(attack.hostile)
        left = countdown.left if countdown else board.numbers.alarm_at
        return left, hostile.target is None, not hostile.objective

    ways = defaultdict(list)
    for attack in attacks:
        ways[attack.soldier, attack.hostile].append(attack)
    return sorted(map(best, ways.values()), key=lambda a: (calm(a), a.hostile, a.soldier))


def must_sound_alarm(offer: Quote) -> bool:
    """An attack that fires straight through its counter is spared only by having no shot."""
    committed = isinstance(offer.action, Attack) and offer.action.mode is not None
    return offer.alarm == 1 or (committed and 0 < offer.alarm == 1 - offer.shots[0].odds.no_shot)


def frees_a_runner(board: Board, offer: Quote) -> bool:
    """Evading a runner leaves its countdown going, with no way to stop it."""
    action = offer.action
    slips = isinstance(action, PlayCard) and offer.cost.played[0].text.amount(Do.SLIP_PAST)
    if not (isinstance(action, Evade | PlayCard) and (slips or isinstance(action, Evade))):
        return False
    return action.hostile in board.countdowns and not board.on_alert


def way_to_follow(
    board: Board, soldier: int, leader: int, most_cards: int, payment: Payment
) -> Move | None:
    """A Move that joins a teammate for so many cards and no XP, and cannot sound the alarm."""
    follower, there = board.soldier(soldier), board.soldier(leader).slot
    way = move.propose(board, follower, there, payment)
    if refusal(board, way, payment):
        return None
    offer = quote(board, way, payment)
    cheap = len(offer.cost.discards) + len(offer.cost.played) <= most_cards and not offer.cost.xp
    return way if cheap and not offer.alarm else None
