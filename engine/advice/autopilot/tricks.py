"""What can be done without a shot: Action cards, Goggles, Evading and Distractions."""

from collections.abc import Iterator

from engine.advice.autopilot.outlook import Advice, Outlook, reaches
from engine.advice.autopilot.worth import (
    ACTION,
    ALARM,
    CARD,
    XP,
    card_price,
    menace,
    noise_price,
    weapon_price,
)
from engine.cards.action_cards import ActionCard
from engine.cards.effects import Do, Effect, Modifier, Stat, Window
from engine.cards.gear import GearKeyword, WeaponCard
from engine.hostile_turn.attacks import will_fire
from engine.hostile_turn.distractions import blast
from engine.rules.attack_profile import noise_per_die
from engine.rules.effects import wasted
from engine.soldier_turn.play_card import plays_of
from engine.state.actions import (
    Evade,
    Goggles,
    LayDistraction,
    Play,
    PlayCard,
    Retain,
    Spend,
    Trigger,
)
from engine.state.pieces import Hostile, Slot, Soldier

WORTH_A_LOOK = 4.0

_REASONS = {
    Do.RALLY: "gets {soldier} moving without an Action",
    Do.RELOAD: "reloads without an Action",
    Do.GAIN_ACTION: "gives {soldier} an Action that is badly needed",
    Do.GAIN_TIME: "buys Time that we are short of",
    Do.RECON: "finds a Location for the route",
    Do.QUIET: "brings the Noise down",
    Do.REVEAL: "shows what {hostile} really is",
    Do.PIN: "keeps {hostile} down",
    Do.STALL: "keeps {hostile} from the alarm a little longer",
    Do.LURE: "draws {hostile} out of our way",
    Do.SLIP_PAST: "gets rid of {hostile} without a sound",
}


def play_a_card(outlook: Outlook) -> Advice | None:
    plays = [(w, action, card) for w, action, card in _plays(outlook) if w > 0]
    plays.sort(key=lambda play: -play[0])
    return outlook.first(Advice(action, _why(outlook, action, card)) for _, action, card in plays)


def _plays(outlook: Outlook) -> Iterator[tuple[float, PlayCard, ActionCard]]:
    board = outlook.board
    for owner in outlook.ours:
        for card in owner.hand:
            if not isinstance(card, ActionCard) or card.window is not Window.TURN:
                continue
            if card.actions and card.actions > outlook.spare_actions(owner):
                continue
            for upgun in (False, True) if card.upgun and outlook.xp else (False,):
                text = card.text(upgun)
                for action in plays_of(board, Play(owner.number, card.id, upgun), card):
                    soldier = board.soldier(action.soldier)
                    hostile = board.hostiles.get(action.hostile or "")
                    helped = outlook.able if card.team else [soldier]
                    worth = sum(_lasting_worth(outlook, m, helped) for m in text.modifiers)
                    worth += sum(_worth(outlook, e, soldier, hostile) for e in text.effects)
                    yield worth - card_price(card, upgun), action, card


def _worth(outlook: Outlook, effect: Effect, soldier: Soldier, hostile: Hostile | None) -> float:
    if wasted(outlook.board, effect, soldier):
        return 0
    match effect.do:
        case Do.RALLY:
            return ACTION * min(effect.amount, soldier.suppress)
        case Do.RELOAD:
            return ACTION
        case Do.GAIN_ACTION if not soldier.actions and not soldier.suppress:
            urgent = any(reaches(soldier, h.slot) for h in outlook.runners + outlook.quarry)
            return 2 * ACTION * effect.amount * (urgent or soldier.number in outlook.headings)
        case Do.GAIN_XP:
            return XP * effect.amount
        case Do.GAIN_TIME if outlook.slack < 2:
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
    if effect.range is not None and abs(hostile.slot - soldier.slot) > effect.range:
        return 0
    running = hostile in outlook.runners
    match effect.do:
        case Do.REVEAL if not hostile.revealed:
            return menace(outlook, hostile) / 4
        case Do.PIN if running and not hostile.suppress:
            return ALARM / 4
        case Do.PIN if will_fire(outlook.board, hostile):
            return 2 * ACTION * (effect.amount >= hostile.open_reticles)
        case Do.STALL if running and outlook.board.countdowns[hostile.letter].left <= 3:
            return ACTION * effect.amount
        case Do.LURE if max(1, hostile.slot - effect.amount) < min(outlook.paths):
            return menace(outlook, hostile) / 2
        case Do.SLIP_PAST if not running:
            return menace(outlook, hostile) - WORTH_A_LOOK
    return 0


def _lasting_worth(outlook: Outlook, modifier: Modifier, helped: list[Soldier]) -> float:
    if modifier.stat is Stat.MOVE:
        return CARD * modifier.amount * sum(outlook.fare(soldier) > 1 for soldier in helped)
    if modifier.stat in (Stat.ATTACK, Stat.DEFEAT_COVER):
        targets = outlook.runners + outlook.quarry
        shots = sum(s.actions for s in helped if any(reaches(s, h.slot) for h in targets))
        return 0.2 * modifier.amount * shots
    return 0


def _why(outlook: Outlook, action: PlayCard, card: ActionCard) -> str:
    known = (_REASONS[e.do] for e in card.text(action.play.upgun).effects if e.do in _REASONS)
    does = next(known, "is worth more now than as a discard").format(
        soldier=outlook.board.soldier(action.soldier).name,
        hostile=outlook.board.hostile(action.hostile).name if action.hostile else "",
    )
    return f"{card.name} {does}."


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


def reveal(outlook: Outlook) -> Advice | None:
    """A card that the Move can spare is well spent on a Hostile who matters."""
    hidden = [h for h in outlook.board.hostiles.values() if not h.revealed]
    lookers = [s for s in outlook.able if hidden and s.is_player and outlook.spare_cards(s) > 1]
    lookers.sort(key=lambda soldier: -len(soldier.hand))
    return _look(outlook, lookers, Spend.CARD, WORTH_A_LOOK)


def look_around(outlook: Outlook) -> Advice | None:
    """With an Action that has found no better use."""
    if outlook.runners:
        return None
    return _look(outlook, [s for s in outlook.able if s.actions], Spend.ACTION, WORTH_A_LOOK / 2)


def _look(outlook: Outlook, lookers: list[Soldier], spend: Spend, bar: float) -> Advice | None:
    return outlook.first(
        Advice(
            Goggles(soldier.number, spend, hostile.letter),
            f"{hostile.name} is likely to be less trouble once Revealed.",
        )
        for hostile in (outlook.board.hostiles.values() if lookers else ())
        if not hostile.revealed and menace(outlook, hostile) >= bar
        for soldier in lookers
    )


def evade(outlook: Outlook) -> Advice | None:
    """Never a runner, whose countdown would go on without them."""
    gains = [
        (menace(outlook, hostile) - 1.5 * XP * cost, hostile)
        for hostile in outlook.board.hostiles.values()
        if (cost := hostile.face.evade) is not None and cost <= outlook.xp
        if hostile not in outlook.runners
    ]
    return outlook.first(
        Advice(Evade(hostile.letter), f"XP gets us past {hostile.name} without a sound.")
        for gain, hostile in sorted(gains, key=lambda pair: -pair[0])
        if gain > 0
    )


def spring_a_trap(outlook: Outlook) -> Advice | None:
    board = outlook.board
    return outlook.first(
        Advice(Trigger(slot.number), f"The Hostiles in {slot.name} are worth the Noise.")
        for slot in board.slots
        if slot.charges and slot.charges[0].soldier not in outlook.payment.withheld
        if _catch(outlook, slot, slot.charges[0].weapon) > 0
    )


def lay_a_trap(outlook: Outlook) -> Advice | None:
    """Under Hostiles who are there now, or in the path of the pursuit."""
    board = outlook.board
    for soldier in outlook.able:
        slot = board.slot(soldier.slot)
        if slot.charges or not (slot.card and slot.card.distraction):
            continue
        pursuit = 2 * ACTION * (board.on_alert and soldier.number in outlook.headings)
        at_the_objective = any(hostile.objective for hostile in board.hostiles_in(slot.number))
        ideas = (
            Advice(LayDistraction(soldier.number, gear.serial), f"{slot.name} makes a good trap.")
            for gear in soldier.gear_with(GearKeyword.TRIGGERED)
            if isinstance(card := gear.card, WeaponCard)
            if max(pursuit, _catch(outlook, slot, card))
            > weapon_price(outlook, card, at_the_objective)
        )
        if advice := outlook.first(ideas):
            return advice
    return None


def _catch(outlook: Outlook, slot: Slot, weapon: WeaponCard) -> float:
    """What a Distraction would be worth if it went off now."""
    size = slot.card.distraction or 0 if slot.card else 0
    mode, there = blast(weapon, size), outlook.board.hostiles_in(slot.number)
    if not (mode and there):
        return 0
    noise = mode.dice * noise_per_die(outlook.board.numbers, weapon, mode, ammo=None)
    caught = sum(menace(outlook, hostile) for hostile in there) * min(1, size / len(there))
    return caught - noise_price(outlook, max(0, noise))
