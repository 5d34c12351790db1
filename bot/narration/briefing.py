"""A mission before it starts."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from bot.narration import effects, places, status
from bot.narration.text import bold, plain
from engine.cards.pack import Pack
from engine.cards.places import TwistCard
from engine.cards.scenarios import Scenario
from engine.queries import Briefing, count, gear_view, listed
from engine.state.pieces import Soldier

_DIFFERENCES = {
    "escape": (
        "**Escape.** You start on the Objective, and its guards appear after your first turn. "
        "Lay Locations backwards. You win when every living Soldier is in slot 1."
    ),
    "raid": (
        "**Raid.** There is no Extraction. Complete the Objective, then walk back the way you "
        "came. You win when every living Soldier is in slot 1, where Mobilization begins."
    ),
    "holding-action": (
        "**Holding Action.** The alarm has sounded. Each turn a Hostile appears in every Location "
        "and presses toward you. You win if no turn ends with one in the Objective."
    ),
    "hold-the-line": (
        "**Hold the Line.** Deploy anywhere between the flanks. Reinforcements can come to every "
        "slot. You win if no turn ends with a Hostile anywhere on the board."
    ),
    "multiple-objectives": (
        "**Multiple Objectives.** Activate each as you reach it, and complete them in any order. "
        "The way home opens only after the last."
    ),
    "airborne": (
        "**Airborne.** Everyone rolls to land, and meets a Landing Zone card. From turn 2, an "
        "Enemy Lines card starts every turn."
    ),
    "k9": (
        "**K9.** Each new Location holds an Encounter. Send the Handler in first: anyone else "
        "fails it. The Handler pays the dog's entrance costs too."
    ),
    "jtac": (
        "**JTAC.** Only an air strike can destroy the target, and you get one. Activate the "
        "Objective, mark it for Guidance, stand clear, and call the strike. It sounds the alarm."
    ),
}


def pitch(scenario: Scenario) -> str:
    """Plain text."""
    players = f"{scenario.players} player{'s' * (scenario.players.high > 1)}"
    return f"{scenario.difficulty.title()} · {players} · about {scenario.minutes} minutes"


def orders(pack: Pack, briefing: Briefing) -> Iterator[str]:
    insertion, mission, extraction = briefing.insertion, briefing.mission, briefing.extraction
    route = f"{mission.name}: {count(briefing.time, 'turn')}"
    parts = [
        ("Insertion", [insertion.name, *places.terms(insertion)]),
        ("Mission", [route, *places.terms(mission)]),
    ]
    for card, slot in zip(briefing.objectives, mission.objective_slots, strict=True):
        task = places.goal(card, pack.embedded.get(card.embedded or ""))
        parts.append((f"Objective, slot {slot}", [task, *places.terms(card)]))
    if extraction:
        parts.append(("Extraction", [places.way_out(extraction), *places.terms(extraction)]))
    for title, facts in parts:
        yield f"**{title}** · {plain('. '.join(facts))}."
    if briefing.twists:
        title = "Twists" if briefing.twists[1:] else "Twist"
        yield f"**{title}** · {plain(twists(briefing.twists, briefing.defence))}"
    yield from (f"> {_DIFFERENCES[kind]}" for kind in briefing.types if kind in _DIFFERENCES)


def twists(cards: Sequence[TwistCard], defence: bool = False) -> str:
    """Plain text. In a defence, Time is told as the turns that it adds or saves."""

    def told(card: TwistCard, copies: int) -> str:
        apart = {"team_modifiers": (), "time": 0 if defence else card.time}
        facts = [*places.terms(card.model_copy(update=apart))]
        if card.team_modifiers:
            facts.append(f"every Soldier has {effects.modifiers(card.team_modifiers)}")
        if defence and card.time:
            more = "fewer" if card.time > 0 else "more"
            facts.insert(0, f"{count(abs(card.time), 'turn')} {more} to hold")
        return f"{card.name}{f' ({copies} times over)' * (copies > 1)}: {', '.join(facts)}."

    return " ".join(told(card, copies) for card, copies in Counter(cards).items())


def squad(soldiers: Sequence[Soldier], players: Mapping[int, str]) -> Iterator[str]:
    """`players` holds, for each Soldier, Markdown that names who runs them."""
    for soldier in soldiers:
        kit = [status.gear(gear_view(gear)).partition(" (")[0] for gear in soldier.gear]
        kit += [skill.name for skill in soldier.skills if skill.id not in soldier.earned]
        player = f" ({players[soldier.number]})" if soldier.number in players else ""
        line = f"- {bold(soldier.name)}{player}: {plain(', '.join(kit)) or 'their own rifle'}"
        yield " · ".join([line, *brought(soldier)])


def brought(soldier: Soldier) -> Iterator[str]:
    """What a Soldier of a campaign has from its earlier missions."""
    if earned := [skill.name for skill in soldier.skills if skill.id in soldier.earned]:
        yield f"⭐ earned {plain(listed(earned))}"
    if soldier.wounds:
        yield f"🩹 wounded, Health {soldier.health} of {soldier.card.health}"
