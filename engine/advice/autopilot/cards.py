"""Action cards that are played by themselves."""

from engine.advice.autopilot.card_reasons import card_reason
from engine.advice.autopilot.outlook import Advice, Outlook, reaches
from engine.advice.autopilot.worth import (
    ACTION,
    ALARM,
    CARD,
    EMPTY_GUN,
    XP,
    card_price,
    menace,
    noise_price,
)
from engine.cards.action_cards import ActionCard
from engine.cards.effects import Do, Effect, Modifier, Stat
from engine.hostile_turn.attacks import will_fire
from engine.rules import hands
from engine.rules.effects import pinned_by, wasted
from engine.rules.hostiles import on_the_route
from engine.soldier_turn.play_card import PlayCardPlan
from engine.state.actions import (
    PlayCard,
    Retain,
)
from engine.state.given import ANYTHING
from engine.state.pieces import Hostile, Soldier


def play_a_card(outlook: Outlook) -> Advice | None:
    """Cards are weighed before they are checked, since most are not worth playing."""
    board, plays = outlook.board, []
    for action in PlayCardPlan.options(board, ANYTHING):
        card = hands.find(board.soldier(action.play.owner), action.play.card)
        assert isinstance(card, ActionCard)
        if (worth := _play_worth(outlook, action, card)) > 0:
            plays.append((worth, action, card))
    plays.sort(key=lambda play: -play[0])
    return outlook.first(
        Advice(action, card_reason(board, action, card)) for _, action, card in plays
    )


def _play_worth(outlook: Outlook, action: PlayCard, card: ActionCard) -> float:
    board, (owner, _, upgunned) = outlook.board, action.play
    if card.actions and card.actions > outlook.spare_actions(board.soldier(owner)):
        return 0
    text, soldier = card.text(upgunned), board.soldier(action.soldier)
    hostile = board.hostiles.get(action.hostile or "")
    helped = outlook.able if card.team else [soldier]
    worth = sum(_lasting_worth(outlook, modifier, helped) for modifier in text.modifiers)
    worth += sum(_worth(outlook, effect, soldier, hostile) for effect in text.effects)
    return worth - card_price(card, upgunned)


def _worth(outlook: Outlook, effect: Effect, soldier: Soldier, hostile: Hostile | None) -> float:
    if wasted(outlook.board, effect, soldier):
        return 0
    match effect.do:
        case Do.RALLY:
            return ACTION * min(effect.amount, soldier.suppress)
        case Do.RELOAD:
            return ACTION
        case Do.RESUPPLY if any(gear.capacity and not gear.spare for gear in soldier.gear):
            return EMPTY_GUN
        case Do.GAIN_ACTION if not soldier.actions and not soldier.suppress:
            urgent = any(reaches(soldier, h.slot) for h in outlook.runners + outlook.quarry)
            return 2 * ACTION * effect.amount * (urgent or soldier.number in outlook.headings)
        case Do.HEAL:
            return ACTION * min(effect.amount, soldier.card.health - soldier.health)
        case Do.GAIN_XP:
            return XP * effect.amount
        case Do.GAIN_TIME if outlook.slack < 2 or outlook.board.defending:
            return 4 * ACTION * effect.amount
        case Do.DRAW if len(soldier.hand) <= soldier.health:
            return CARD * effect.amount
        case Do.RECON if len(outlook.locations) < 2:
            return ACTION
        case Do.QUIET:
            return -noise_price(outlook, -min(effect.amount, outlook.board.noise))
        case Do.MAKE_NOISE:
            return -noise_price(outlook, effect.amount)
    return _worth_against(outlook, effect, soldier, hostile) if hostile else 0


def _worth_against(outlook: Outlook, effect: Effect, soldier: Soldier, hostile: Hostile) -> float:
    running = hostile in outlook.runners
    match effect.do:
        case Do.REVEAL if not hostile.revealed:
            return menace(outlook, hostile) / 4
        case Do.PIN | Do.PIN_ALL:
            pinned = pinned_by(outlook.board, effect.do, hostile)
            return sum(_pin_worth(outlook, each, effect.amount) for each in pinned)
        case Do.STALL if running and outlook.board.countdowns[hostile.letter].left <= 3:
            return ACTION * effect.amount
        case Do.LURE if _lured_clear(outlook, hostile, effect.amount):
            return menace(outlook, hostile) / 2
        case Do.SLIP_PAST if not running or outlook.board.defending:
            return menace(outlook, hostile) - 2 * ACTION  # better kept for a real threat
        case Do.CALM if running:
            return ALARM / 2
        case Do.SURE_KILL if effect.amount >= hostile.standing:
            return menace(outlook, hostile)
        case Do.SURE_KILL if hostile in outlook.quarry:
            return menace(outlook, hostile) * effect.amount / hostile.standing / 2
    return 0


def _pin_worth(outlook: Outlook, hostile: Hostile, amount: int) -> float:
    if hostile in outlook.runners and not hostile.suppress:
        return ALARM / 4
    return 2 * ACTION * (will_fire(outlook.board, hostile) and amount >= hostile.open_reticles)


def _lured_clear(outlook: Outlook, hostile: Hostile, slots: int) -> bool:
    """Whether it would end up behind the whole squad, on ground that nobody has to hold."""
    heading = outlook.board.heading
    there = on_the_route(outlook.board, hostile.slot - slots * heading)
    behind = all((slot - there) * heading > 0 for slot in outlook.paths)
    return behind and there not in outlook.route.checkpoint()


def _lasting_worth(outlook: Outlook, modifier: Modifier, helped: list[Soldier]) -> float:
    if modifier.stat is Stat.MOVE:
        return CARD * modifier.amount * sum(outlook.fare(soldier) > 1 for soldier in helped)
    if modifier.stat in (Stat.ATTACK, Stat.DEFEAT_COVER):
        targets = outlook.runners + outlook.quarry
        shots = sum(s.actions for s in helped if any(reaches(s, h.slot) for h in targets))
        return 0.2 * modifier.amount * shots
    return 0


def retain(outlook: Outlook) -> Advice | None:
    """Only out of plenty."""
    return outlook.first(
        Advice(Retain(owner.number, kept.card.id), f"{kept.card.name} will help again next turn.")
        for kept in outlook.board.lasting
        if (price := kept.card.retain) and not kept.paid
        for owner in outlook.ours
        if owner.number == kept.owner
        if not price.discards or len(owner.hand) - price.discards >= owner.health - 1
        if not price.xp or outlook.quarry
    )
