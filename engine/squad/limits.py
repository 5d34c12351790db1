"""What a mission's four cards allow a squad to be."""

from collections import Counter
from collections.abc import Iterator
from itertools import permutations
from typing import NamedTuple

from engine.cards.pack import Pack
from engine.cards.places import ExtractionCard, Goal, InsertionCard, MissionCard, ObjectiveCard
from engine.cards.scenarios import Orders
from engine.cards.soldiers import SoldierKind
from engine.errors import Refusal, Rule
from engine.rules.modifiers import trained
from engine.rules.wording import count
from engine.squad.equip import look_up
from engine.state.pieces import Soldier

KIND_NAMES = {
    SoldierKind.PLAYER: "Player Soldier",
    SoldierKind.NON_PLAYER: "Non-Player Soldier",
    SoldierKind.SQUAD: "Squad Soldier",
}


class Briefing(NamedTuple):
    """A mission's four cards, and their terms added up."""

    insertion: InsertionCard
    mission: MissionCard
    objective: ObjectiveCard
    extraction: ExtractionCard

    @property
    def time(self) -> int:
        return sum(card.time for card in self)

    @property
    def resources(self) -> int:
        return sum(card.resources for card in self)

    @property
    def loadout(self) -> int:
        return sum(card.loadout for card in self)

    @property
    def start_noise(self) -> int:
        return sum(card.start_noise for card in self)

    @property
    def max_soldiers(self) -> int:
        return min(card.max_soldiers for card in self)


def brief(pack: Pack, orders: Orders) -> Briefing:
    briefing = Briefing(
        look_up(pack.insertions, orders.insertion, "Insertion"),
        look_up(pack.missions, orders.mission, "Mission"),
        look_up(pack.objectives, orders.objective, "Objective"),
        look_up(pack.extractions, orders.extraction, "Extraction"),
    )
    for card, other in permutations(briefing, 2):
        if other.id in card.bars:
            raise Refusal(Rule.SET_UP, f"{card.name} cannot be used with {other.name}.")
    if briefing.time < 1:
        raise Refusal(Rule.SET_UP, "These cards leave the mission no Time at all.")
    return briefing


def excesses(briefing: Briefing, soldiers: list[Soldier]) -> Iterator[Refusal]:
    """Limits that the squad is over. No further purchase can mend these."""
    if len(soldiers) > briefing.max_soldiers:
        most = count(briefing.max_soldiers, "Soldier")
        yield Refusal(Rule.SQUAD, f"This mission takes at most {most}, not {len(soldiers)}.")
    for card, copies in Counter(soldier.card for soldier in soldiers).items():
        if copies > 1:
            yield Refusal(Rule.SQUAD, f"{card.name} is already in the squad.")
    for soldier in soldiers:
        if over := overloaded(soldier, briefing.loadout):
            yield over
    if (spent := sum(soldier.worth for soldier in soldiers)) > briefing.resources:
        yield Refusal(
            Rule.RESOURCES,
            f"The squad would cost {spent} Resource Points, and the mission "
            f"gives {briefing.resources}.",
        )


def shortfalls(briefing: Briefing, soldiers: list[Soldier]) -> Iterator[Refusal]:
    """What the squad still needs before it can set out."""
    kinds = Counter(soldier.card.kind for soldier in soldiers)
    if not kinds[SoldierKind.PLAYER]:
        yield Refusal(Rule.SQUAD, "A squad needs a Player Soldier: only they draw Locations.")
    for card in briefing:
        for kind, fewest in card.needs.items():
            if kinds[kind] < fewest:
                yield Refusal(Rule.SQUAD, f"{card.name} needs {count(fewest, KIND_NAMES[kind])}.")
    must_open: list[ObjectiveCard | ExtractionCard] = [briefing.extraction]
    if briefing.objective.goal is Goal.OPEN_LOCK:
        must_open.append(briefing.objective)
    for place in must_open:
        if place.lock and not any(trained(soldier, place.lock.skill) for soldier in soldiers):
            skill = place.lock.skill.title()
            yield Refusal(Rule.PICK_AND_HACK, f"{place.name} needs a Soldier who can {skill}.")


def overloaded(soldier: Soldier, modifier: int, extra: int = 0) -> Refusal | None:
    weight, limit = soldier.weight + extra, soldier.card.loadout + modifier
    if soldier.is_player and weight > limit:
        return Refusal(
            Rule.LOADOUT, f"{soldier.name} would carry {weight}, and has a Loadout of {limit}."
        )
    return None
