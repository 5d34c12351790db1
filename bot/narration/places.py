"""The rules of Locations and of a mission's four cards, as lines of plain text."""

from collections.abc import Iterator
from typing import assert_never

from bot.narration import effects
from bot.narration.text_cards import own_text
from engine.cards.add_ons import Airborne
from engine.cards.effects import SENSES, Text
from engine.cards.hostiles import Face
from engine.cards.places import (
    ExtractionCard,
    Failure,
    Goal,
    InsertionCard,
    LocationCard,
    MissionCard,
    ObjectiveCard,
    Place,
    PlaceKeyword,
    Terms,
    TwistCard,
)
from engine.queries import KIND_NAMES, count, listed

_KEYWORDS = {
    PlaceKeyword.ALWAYS_REINFORCE: "Always Reinforce: rolls even with no Soldier here",
    PlaceKeyword.OBSTRUCTED: "Obstructed: no attack passes through it",
}

_FAILURES = {Failure.ALARM: "the alarm sounds", Failure.SOLDIER_DOWN: "a Soldier goes Down"}


def summary(card: Place, tier: int) -> str:
    night = f" + {card.night} night" if card.night else ""
    guards = card.hostiles[tier] if card.hostiles else 0
    parts = [f"enter {card.entrance}{night}", f"Hostile value {guards}" if guards else "no guards"]
    if isinstance(card, LocationCard):
        parts.insert(0, f"{effects.price(card.price)} to play")
    return ", ".join(parts)


def place(card: Place, tier: int) -> Iterator[str]:
    line = summary(card, tier)
    yield line[0].upper() + line[1:]
    if card.reinforce:
        yield f"Reinforcements arrive if a d10 plus their value is {card.reinforce}"
    yield from features(card)


def features(card: Place) -> Iterator[str]:
    """What sets a Location apart from a plain one."""
    yield from (_KEYWORDS[keyword] for keyword in card.keywords)
    if card.modifiers:
        yield f"Soldiers here: {effects.modifiers(card.modifiers)}"
    if card.on_entry:
        yield f"Each Soldier who Moves in: {effects.each(card.on_entry)}"
    if card.environment:
        name, need = card.environment.name, card.environment.need
        yield f"Environment ({name}): roll {need}+ each turn, or take a Suppress or a Wound"
    if card.distraction:
        yield f"Distraction {card.distraction}: a Triggered weapon laid here can kill that many"
    if card.engage != Place.model_fields["engage"].default:
        yield f"Hand-to-hand here costs {count(card.engage, 'Action')}"
    if lock := card.lock:
        times = f", {lock.successes} times" if lock.successes > 1 else ""
        reward = f". Success: {effects.text(Text(effects=lock.reward))}" if lock.reward else ""
        failure = f". Failure: {effects.text(Text(effects=lock.failure))}" if lock.failure else ""
        sense = f" with a dog's {lock.skill.title()}" if lock.skill in SENSES else ""
        yield f"{effects.verb(lock.skill)}{sense} on {lock.need}+{times}{reward}{failure}"
    if not isinstance(card, Terms):  # whose text is among their terms
        yield from own_text(card)


def goal(card: ObjectiveCard, target: Face | None) -> str:
    quarry = target.name if target else "target"
    match card.goal:
        case Goal.ELIMINATE_HOSTILES:
            return f"Eliminate the Hostiles at {card.name}"
        case Goal.ELIMINATE_TARGET:
            return f"Eliminate {quarry} at {card.name}"
        case Goal.DESTROY:
            return f"Destroy the {quarry} at {card.name}"
        case Goal.KEEP_CLEAR:
            return f"Keep {card.name} clear for {count(card.turns, 'turn')}"
        case Goal.OPEN_LOCK:
            return f"{effects.verb(card.lock.skill) if card.lock else 'Open'} {card.name}"
        case Goal.AIR_STRIKE:
            return f"Call an air strike on the {quarry} at {card.name}"
        case Goal.ESCAPE:
            return f"Escape from {card.name}"
        case Goal.HOLD_POSITION:
            return f"End every turn with no Hostile in {card.name}"
        case Goal.HOLD_FLANK:
            return "End every turn with no Hostile anywhere"
        case _:
            assert_never(card.goal)


def way_out(card: ExtractionCard) -> str:
    needs = []
    if card.lock:
        needs.append(f"{card.lock.skill.title()} it")
    if card.clear:
        needs.append("clear it of Hostiles")
    if card.hold:
        needs.append(f"end {count(card.hold, 'turn')} there")
    if card.max_noise is not None:
        needs.append(f"have the Noise at {card.max_noise} or less")
    return listed([f"Get everyone to {card.name}", *needs])


def terms(card: Terms) -> Iterator[str]:
    """What a card does to the mission as a whole."""
    if isinstance(card, MissionCard):
        activity = ", ".join(f"{value} in slots {slots}" for slots, value in card.activity.items())
        yield f"Activity {activity} · Confusion {card.confusion}"
    else:
        yield from (
            f"{amount:+} {name}"
            for name, amount in (("Time", card.time), ("Resource Points", card.resources))
            if amount
        )
    if isinstance(card, TwistCard) and card.tier:
        yield f"{card.tier:+} Hostile tier"
    if card.loadout:
        yield f"{card.loadout:+} Loadout"
    if card.start_noise:
        yield f"Noise starts {card.start_noise} higher"
    if card.max_soldiers != Terms.model_fields["max_soldiers"].default:
        yield f"At most {count(card.max_soldiers, 'Soldier')}"
    yield from (f"Needs {count(fewest, KIND_NAMES[kind])}" for kind, fewest in card.needs.items())
    if card.followers:
        yield f"Needs {count(card.followers, 'Non-Player or Squad Soldier')}"
    yield from (f"One {effects.card_name(name)} costs no RP" for name in card.free_gear)
    if isinstance(card, InsertionCard) and card.airborne:
        yield from _drop(card.airborne)
    if isinstance(card, ObjectiveCard) and card.approach:
        yield f"{effects.card_name(card.approach)} must lie before it, and starts in a hand"
    if isinstance(card, ObjectiveCard) and card.k9:
        yield "Needs a Handler and a K9"
    if card.team_modifiers:
        yield f"Every Soldier: {effects.modifiers(card.team_modifiers)}"
    if isinstance(card, InsertionCard) and (limit := card.noise_limit):
        yield f"Lost if the Noise passes {limit.noise} in the first {count(limit.turns, 'turn')}"
    if isinstance(card, ObjectiveCard) and card.fails_on:
        yield f"Lost if {listed([_FAILURES[failure] for failure in card.fails_on], 'or')} first"
    if isinstance(card, ExtractionCard) and any(card.hostiles):
        yield "Hostiles are waiting there once the Objective is complete"
    yield from own_text(card)


def _drop(drop: Airborne) -> Iterator[str]:
    yield "Airborne"
    if drop.landing_zones:
        yield f"The Landing Zone is {listed(list(map(effects.card_name, drop.landing_zones)))}"
    if drop.draws > 1:
        yield f"{drop.draws} Enemy Lines cards a turn"
    for skill, cards in drop.ignores.items():
        yield f"{effects.card_name(skill)} ignores {listed(list(map(effects.card_name, cards)))}"
