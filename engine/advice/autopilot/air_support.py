"""Marking a target, and choosing the moment for the one strike."""

from engine.advice.autopilot.outlook import Advice, Outlook
from engine.advice.autopilot.strike import Strike
from engine.cards.gear import EquipmentCard
from engine.state.actions import CallStrike, Designate, PickUp


def call_the_strike(outlook: Outlook) -> Advice | None:
    """It sounds the alarm, so it waits for a turn in which the whole squad can still Move."""
    strike = outlook.strike
    if strike is None or strike.controller not in outlook.able:
        return None
    controller, name = strike.controller, strike.target.name
    rested = not any(soldier.moved for soldier in outlook.squad)
    if strike.marked and not strike.endangered and (rested or outlook.board.on_alert):
        reason = f"The strike has a {strike.odds:.0%} chance, and nothing is gained by waiting."
    elif outlook.slack < 0 or (outlook.slack == 0 and rested):
        if controller.actions > (not controller.moved) and (last_look := _mark(outlook, strike)):
            return last_look
        reason = f"There is no Time left to wait for a better strike on {name}."
    else:
        return None
    hopeless = not strike.odds
    return None if hopeless else outlook.first([Advice(CallStrike(controller.number), reason)])


def mark(outlook: Outlook) -> Advice | None:
    strike = outlook.strike
    if strike and strike.controller in outlook.able and outlook.spare_actions(strike.controller):
        return _mark(outlook, strike)
    return None


def _mark(outlook: Outlook, strike: Strike) -> Advice | None:
    if strike.marked:
        return None
    reason = f"There is only one strike, and so far it has a {strike.odds:.0%} chance."
    return outlook.first([Advice(Designate(strike.controller.number), reason)])


def salvage(outlook: Outlook) -> Advice | None:
    """The Designator of a Soldier who went Down."""
    support = outlook.board.air_support
    if support is None or support.flown:
        return None
    return outlook.first(
        Advice(PickUp(soldier.number, gear.serial), f"There is no strike without {gear.name}.")
        for soldier in outlook.able
        for gear in outlook.board.slot(soldier.slot).gear
        if isinstance(gear.card, EquipmentCard) and gear.card.designator
    )
