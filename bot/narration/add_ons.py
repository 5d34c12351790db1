"""Airborne, K9 and JTAC in words: their cards, their events and their dice."""

from collections.abc import Iterator
from typing import assert_never

from bot.narration import effects
from bot.narration.phrases import article, dice, rolled
from bot.narration.text import added, bold, named
from bot.narration.text_cards import own_text
from engine.cards.add_ons import DropCard, EncounterCard, K9Card, PlatformCard, Whom
from engine.cards.gear import EquipmentCard, KitCard
from engine.queries import count, listed
from engine.state.events import add_ons

_WHOM = {
    Whom.EVERYONE: "Every Soldier",
    Whom.SOMEONE: "A Soldier at random",
    Whom.LEADER: "The front-most Soldier",
}


def kit_card(card: KitCard) -> Iterator[str]:
    """Plain text."""
    if isinstance(card, K9Card):
        yield f"K9, for {effects.card_name(card.handler)} only · Move {card.move}"
        yield f"{card.discipline} Discipline · the Handler pays the dog's entrance costs too"
    if isinstance(card, PlatformCard):
        attacks = f"{count(card.attacks, 'attack')} that hit on {card.hit}+ with Guidance"
        yield f"Attack Platform: {attacks}, for {card.damage} damage each"
    if isinstance(card, EquipmentCard) and (landing := card.landing):
        kind = "Parachute" if landing.seats == 1 else f"Glider for {landing.seats}"
        yield f"{kind}: land on {landing.need}+, or else {effects.each(landing.failure)}"
    if isinstance(card, EquipmentCard) and (designator := card.designator):
        rolls = listed([f"{need}+" for need in designator.guidance])
        yield (
            f"Target Designator, Range {designator.range}: an Action rolls for a Guidance Point "
            f"at each of {rolls}, up to {designator.most}"
        )
        for distance, worst in enumerate(designator.danger):
            yield f"The strike Downs a Soldier at Range {distance} on a d10 of {worst} or less"


def drop_card(card: DropCard) -> Iterator[str]:
    """Plain text."""
    if card.effects:
        yield f"{_WHOM[card.whom]}: {effects.each(card.effects)}"
    elif not card.rules_text:
        yield "No effect"
    yield from own_text(card)
    if card.draw_again:
        yield "Then draw another"


def encounter(card: EncounterCard) -> Iterator[str]:
    """Plain text."""
    yield f"{card.sense.title()} {card.need}+ for a dog that enters first. Anyone else fails"
    if card.discipline:
        yield f"Each Discipline counter adds {card.discipline}"
    yield f"Reward: {effects.each(card.reward)}"
    yield f"Failure: {effects.each(card.failure)}"
    yield from own_text(card)


def tell(event: add_ons.AddOnEvent) -> str | None:
    match event:
        case add_ons.Landed():
            who = listed(list(map(named, event.soldiers)))
            verb = "lands" if len(event.soldiers) == 1 else "land"
            how = "safely" if event.roll.total >= event.need else "badly"
            return f"🪂 {who} {verb} {how} {rolled(event.roll, event.need)}."
        case add_ons.DropCardDrawn():
            deck = "Landing Zone" if event.landing_zone else "Enemy Lines"
            spared = listed(list(map(named, event.spared)))
            return f"{deck}: {bold(event.card.name)}.{f' No trouble for {spared}.' * bool(spared)}"
        case add_ons.EncounterFound():
            return f"🐕 Something is there: {bold(event.card.name)}. Send the dog in first."
        case add_ons.EncounterMet():
            who, what = named(event.soldier), bold(event.card.name)
            if event.roll is None:
                return f"🐕 With no dog to warn them, {who} blunders into {what}."
            verb = "deal with" if event.succeeded else "misjudge"
            return f"🐕 {who} and the dog {verb} {what} {rolled(event.roll, event.card.need)}."
        case add_ons.Designated():
            gained = f"Guidance {event.before}→{event.after}"
            result = gained if event.after > event.before else "no lock"
            return f"{named(event.soldier)} marks the target (🎲 {event.roll.die}): {result}."
        case add_ons.StrikeFlown():
            name, roll = event.platform.name, dice(event.rolls, event.platform.hit - event.guidance)
            call = f"{named(event.soldier)} calls in {article(name)}{bold(name)}"
            return f"💥 {call} {roll}: {event.damage} damage."
        case add_ons.BlastRolled():
            verb = "is caught in" if event.roll <= event.downed_on else "rides out"
            roll = dice([event.roll], event.downed_on + 1)
            return f"{named(event.soldier)} {verb} the blast {roll}."
        case _:
            assert_never(event)


def workings(event: add_ons.AddOnEvent) -> str | None:
    """Plain text."""
    match event:
        case add_ons.Landed():
            roll = f"d10 {event.roll.die}{added(event.roll.bonuses)} against {event.need}"
            return f"Landing by {event.gear}: {roll}"
        case add_ons.DropCardDrawn():
            return ". ".join(drop_card(event.card))
        case add_ons.EncounterMet(roll=roll) if roll:
            sense = event.card.sense.title()
            return f"{sense}: d10 {roll.die}{added(roll.bonuses)} against {event.card.need}"
        case add_ons.Designated():
            return f"Guidance: d10 {event.roll.die}{added(event.roll.bonuses)}"
        case add_ons.StrikeFlown():
            dice = ", ".join(map(str, event.rolls))
            return f"Strike: d10 {dice} +{event.guidance} Guidance against {event.platform.hit}"
        case add_ons.BlastRolled():
            return f"Blast: d10 {event.roll}, Down on {event.downed_on} or less"
    return None
