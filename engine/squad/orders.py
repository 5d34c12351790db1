"""A mission's cards: which go together, and what their terms add up to."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import permutations

from engine.cards.pack import Pack
from engine.cards.places import (
    ExtractionCard,
    Goal,
    InsertionCard,
    MissionCard,
    ObjectiveCard,
    Place,
    RouteName,
    Terms,
    TwistCard,
)
from engine.cards.scenarios import MissionCards, Squad
from engine.errors import Refusal, Rule, count, listed
from engine.squad.equip import equip, look_up
from engine.state.board import AddOnName
from engine.state.pieces import Soldier

DEFENCES = (RouteName.HOLDING_ACTION, RouteName.HOLD_THE_LINE)


@dataclass(frozen=True, slots=True)
class Briefing:
    insertion: InsertionCard
    mission: MissionCard
    objectives: tuple[ObjectiveCard, ...]
    extraction: ExtractionCard | None
    twists: tuple[TwistCard, ...] = ()

    def __iter__(self) -> Iterator[Terms]:
        yield from (self.insertion, self.mission, *self.objectives)
        if self.extraction:
            yield self.extraction
        yield from self.twists

    @property
    def route(self) -> RouteName:
        return route_for(self.mission, self.objectives)

    @property
    def defence(self) -> bool:
        return self.route in DEFENCES

    @property
    def add_ons(self) -> tuple[AddOnName, ...]:
        called_for = {
            AddOnName.AIRBORNE: self.insertion.airborne is not None,
            AddOnName.K9: any(card.k9 for card in self.objectives),
            AddOnName.JTAC: any(card.goal is Goal.AIR_STRIKE for card in self.objectives),
        }
        return tuple(name for name, needed in called_for.items() if needed)

    @property
    def types(self) -> tuple[str, ...]:
        """Every mission type in play, by the id of its rule page."""
        route = [] if self.route is RouteName.STANDARD else [self.route.replace("_", "-")]
        several = ["multiple-objectives"] if len(self.objectives) > 1 else []
        return (*self.add_ons, *route, *several) or ("standard",)

    @property
    def time(self) -> int:
        """A defender wants the night to be short, so there extra Time comes off instead.

        A Twist that takes Time is meant to hurt, so it makes a defence longer.
        """
        extra = [card for card in self if card is not self.mission]
        if not self.defence:
            return self.mission.time + sum(card.time for card in extra)
        off = (card.time if isinstance(card, TwistCard) else abs(card.time) for card in extra)
        return self.mission.time - sum(off)

    @property
    def extra_tiers(self) -> int:
        return sum(card.tier for card in self.twists)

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

    @property
    def free_gear(self) -> list[str]:
        return [name for card in self for name in card.free_gear]

    @property
    def locked(self) -> list[Place]:
        """The cards whose lock, if they have one, the squad has to open."""
        cards: list[Place] = [card for card in self.objectives if card.goal is Goal.OPEN_LOCK]
        return [*cards, self.extraction] if self.extraction else cards

    def equip(self, pack: Pack, squad: Squad) -> list[Soldier]:
        """The squad's Soldiers, with any purchase that these cards make free."""
        return equip(pack, squad, self.free_gear)


def brief(pack: Pack, orders: MissionCards) -> Briefing:
    """Look the cards up, or refuse with the reason why they cannot go together."""
    briefing = Briefing(
        look_up(pack.insertions, orders.insertion, "Insertion"),
        look_up(pack.missions, orders.mission, "Mission"),
        tuple(look_up(pack.objectives, name, "Objective") for name in orders.objectives),
        look_up(pack.extractions, orders.extraction, "Extraction") if orders.extraction else None,
        tuple(look_up(pack.twists, name, "Twist") for name in orders.twists),
    )
    for refusal in *_misfits(briefing), *_shortages(pack, briefing):
        raise refusal
    return briefing


def route_for(mission: MissionCard, objectives: tuple[ObjectiveCard, ...]) -> RouteName:
    escaping = any(card.goal is Goal.ESCAPE for card in objectives)
    return RouteName.ESCAPE if escaping else mission.route


def misfit(mission: MissionCard, card: ObjectiveCard) -> Refusal | None:
    if card.goal is Goal.ESCAPE and mission.route is RouteName.RAID:
        return Refusal(
            Rule.RAID, f"{mission.name} is a Raid, so its Objective cannot be an Escape."
        )
    if card.goal is Goal.ESCAPE and mission.earlier_objectives:
        return Refusal(Rule.ESCAPE, f"{card.name} is an Escape, and has to be the only Objective.")
    if card.holds is not (mission.route if mission.route in DEFENCES else None):
        rule = Rule((card.holds or mission.route).replace("_", "-"))
        return Refusal(
            rule,
            f"{card.name} does not go with {mission.name}: a defence takes a "
            "Mission and a position that were made for each other.",
        )
    return None


def _misfits(briefing: Briefing) -> Iterator[Refusal]:
    mission, objectives = briefing.mission, briefing.objectives
    yield from filter(None, (misfit(mission, card) for card in objectives))
    if len(set(objectives)) != len(objectives) or len(objectives) != len(mission.objective_slots):
        wanted = count(len(mission.objective_slots), "Objective")
        different = ", all different" if mission.earlier_objectives else ""
        yield Refusal(Rule.MULTIPLE_OBJECTIVES, f"{mission.name} takes {wanted}{different}.")
    if briefing.route is RouteName.STANDARD and not briefing.extraction:
        yield Refusal(Rule.EXTRACTION, f"{mission.name} needs an Extraction.")
    if briefing.route is not RouteName.STANDARD and briefing.extraction:
        yield Refusal(
            Rule.EXTRACTION, f"This kind of mission has no use for {briefing.extraction.name}."
        )
    for card, other in permutations(briefing, 2):
        if other.id in card.bars:
            yield Refusal(Rule.SET_UP, f"{card.name} cannot be used with {other.name}.")
    if sum(card.goal is Goal.AIR_STRIKE for card in objectives) > 1:
        yield Refusal(Rule.JTAC, "A mission has one air strike, so only one Objective can need it.")
    if any(n > 1 for name, n in Counter(card.approach for card in objectives).items() if name):
        yield Refusal(
            Rule.MULTIPLE_OBJECTIVES, "Two Objectives need the same Location before them."
        )
    if briefing.time < 1:
        yield Refusal(Rule.SET_UP, "These cards leave the mission no Time at all.")


def _shortages(pack: Pack, briefing: Briefing) -> Iterator[Refusal]:
    """What the mission needs and the pack does not have."""
    mission = briefing.mission
    line = briefing.route is RouteName.HOLD_THE_LINE
    held = sum(card.copies for card in pack.locations.values() if card.reinforce or not line)
    if held < (slots := mission.objective_slot - 1 - len(briefing.objectives)):
        wanted = count(slots, "Location") + " with a Reinforce range" * line
        yield Refusal(Rule.SET_UP, f"{mission.name} takes {wanted}, and this pack has {held}.")

    equipment = pack.equipment.values()
    supplies: dict[AddOnName, dict[str, object]] = {
        AddOnName.AIRBORNE: {
            "Airborne Soldiers": any(card.airborne for card in pack.soldiers.values()),
            "parachutes or gliders": any(card.landing for card in equipment),
            "Landing Zones": pack.landing_zones,
            "Enemy Lines cards": pack.enemy_lines,
        },
        AddOnName.K9: {"K9s": pack.k9s, "K9 Encounters": pack.encounters},
        AddOnName.JTAC: {
            "Target Designators": any(card.designator for card in equipment),
            "Attack Platforms": pack.platforms,
        },
    }
    for add_on in briefing.add_ons:
        if lacking := [name for name, there in supplies[add_on].items() if not there]:
            yield Refusal(
                Rule(add_on), f"This mission needs {listed(lacking)}, and this pack has none."
            )
