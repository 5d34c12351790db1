"""Answers to a pending decision."""

from typing import assert_never

from engine.advice.autopilot.deployment import deploy
from engine.advice.autopilot.dog import sniff
from engine.advice.autopilot.outlook import Advice, Outlook
from engine.advice.autopilot.tricks import spring_a_trap
from engine.advice.autopilot.worth import XP, menace, shot_worth
from engine.cards.numbers import Sight
from engine.play.checks import Way
from engine.state.actions import (
    Brace,
    Defend,
    Endure,
    Fire,
    Hardship,
    HoldFire,
    LetPass,
    SelfDefense,
)
from engine.state.decisions import (
    Aiming,
    Decision,
    Deploying,
    Encountering,
    Exposed,
    Hit,
    InTheTrap,
    UnderFire,
)
from engine.state.given import Given

WITNESS = 4.0  # the price of sending one more Hostile for the alarm


def answer(outlook: Outlook, decision: Decision) -> Advice:
    match decision:
        case Aiming():
            return _fire_or_hold(outlook, decision)
        case UnderFire() | Hit():
            return _defend(outlook, decision)
        case Exposed():
            return _endure(outlook, decision)
        case Encountering():
            return sniff(outlook, decision)
        case Deploying():
            return deploy(outlook, decision)
        case InTheTrap():
            wait = Advice(LetPass(), "These Hostiles are not worth the Noise of a blast.")
            return spring_a_trap(outlook) or wait
        case _:
            assert_never(decision)


def _fire_or_hold(outlook: Outlook, aiming: Aiming) -> Advice:
    hostile, counter = outlook.board.hostile(aiming.hostile), aiming.counter
    prize = menace(outlook, hostile)
    worth, mode = shot_worth(outlook, hostile, prize, aiming.profile, (counter,))
    if counter and counter.sight is Sight.KILL_FOR_XP:
        worth -= XP
    if counter and counter.sight is Sight.KILL_WITH_WITNESS:
        worth -= WITNESS * (len(outlook.board.hostiles_in(hostile.slot)) > 1)
    if worth > 0 and outlook.allows(Fire(mode)):
        name = aiming.profile.modes[mode].mode.name
        return Advice(Fire(mode), f"{name} gives the best odds for its Noise.")
    return Advice(HoldFire(), "This shot would cost more than it is likely to gain.")


def _defend(outlook: Outlook, attack: UnderFire | Hit) -> Advice:
    """Self-Defense first, then plain cards, and XP only for a Soldier close to going Down."""
    soldier = outlook.board.soldier(attack.soldier)
    wounds = attack.wounds if isinstance(attack, Hit) else 1
    desperate = soldier.health - wounds <= 1
    ways = [way.action for way in outlook.ways(Given(SelfDefense, Defend)) if not _unread(way)]
    upgunned = [way for way in ways if isinstance(way, Defend) and way.play.upgun]
    plain = [way for way in ways if way not in upgunned]
    choices = upgunned + plain if desperate else plain
    if choices and wounds:
        return Advice(choices[0], f"It is worth that to keep {soldier.name} from being wounded.")
    return Advice(Brace(), f"{soldier.name} has nothing worth spending on this attack.")


def _unread(way: Way) -> bool:
    """Whether all that its card does is in text, which only players can apply."""
    return any(not (played.text.effects or played.text.modifiers) for played in way.cost.played)


def _endure(outlook: Outlook, exposed: Exposed) -> Advice:
    soldier = outlook.board.soldier(exposed.soldier)
    if soldier.hardy.get(exposed.environment):
        return Advice(Endure(Hardship.HARDY), "This is what the Hardy counter is for.")
    if soldier.health > 4 and outlook.runners:
        return Advice(Endure(Hardship.WOUND), f"{soldier.name} needs every Action for the runner.")
    return Advice(Endure(Hardship.SUPPRESS), "A Suppress costs one Action, and a Wound lasts.")
