"""A mission's cards: which go together, and what their terms add up to."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import permutations, product
from typing import Literal

from engine.cards.pack import Pack
from engine.cards.places import (
    ExtractionCard,
    Goal,
    InsertionCard,
    MissionCard,
    ObjectiveCard,
    RouteName,
    Terms,
)
from engine.cards.scenarios import Orders, Squad
from engine.errors import Refusal, Rule
from engine.rules.wording import count
from engine.squad.equip import equip, look_up
from engine.state.board import AddOnName
from engine.state.dice import Dice
from engine.state.pieces import Soldier

Part = Literal["insertion", "mission", "objective", "extraction"]

DEFENCES = (RouteName.HOLDING_ACTION, RouteName.HOLD_THE_LINE)


@dataclass(frozen=True, slots=True)
class Briefing:
    insertion: InsertionCard
    mission: MissionCard
    objectives: tuple[ObjectiveCard, ...]
    extraction: ExtractionCard | None

    def __iter__(self) -> Iterator[Terms]:
        yield from (self.insertion, self.mission, *self.objectives)
        if self.extraction:
            yield self.extraction

    @property
    def route(self) -> RouteName:
        return _route(self.mission, self.objectives)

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
        """A defender wants the night to be short, so there extra Time comes off instead."""
        extra = (card.time for card in self if card is not self.mission)
        return self.mission.time + sum(-abs(n) if self.route in DEFENCES else n for n in extra)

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

    def muster(self, pack: Pack, squad: Squad) -> list[Soldier]:
        """The squad's Soldiers, with any purchase that these cards make free."""
        return equip(pack, squad, [name for card in self for name in card.free_gear])


def brief(pack: Pack, orders: Orders) -> Briefing:
    """Look the cards up, or refuse with the reason why they cannot go together."""
    briefing = Briefing(
        look_up(pack.insertions, orders.insertion, "Insertion"),
        look_up(pack.missions, orders.mission, "Mission"),
        tuple(look_up(pack.objectives, name, "Objective") for name in orders.objectives),
        look_up(pack.extractions, orders.extraction, "Extraction") if orders.extraction else None,
    )
    for refusal in _misfits(briefing):
        raise refusal
    return briefing


def deal_orders(pack: Pack, seed: int) -> Orders:
    """Shuffle the four decks, and deal until the cards go together."""
    dice = Dice(seed)
    decks = [sorted(d) for d in (pack.insertions, pack.missions, pack.objectives, pack.extractions)]
    for deck in decks:
        dice.shuffle(deck)
    for orders in _fitting(pack, *decks):
        return orders
    raise Refusal(Rule.SET_UP, "No cards of this pack can be used together.")


def swap(pack: Pack, orders: Orders, chosen: dict[Part, list[str]]) -> Orders:
    """Use the chosen cards, and change the others only as far as the shape of the mission demands.

    A Raid drops the Extraction, for instance, and a Holding Action brings a position to hold.
    """
    insertion = chosen.get("insertion", [orders.insertion])[0]
    mission = look_up(pack.missions, chosen.get("mission", [orders.mission])[0], "Mission")
    wanted = chosen.get("objective", [])
    if wanted and "mission" not in chosen:
        mission = _mission_for(
            pack, [look_up(pack.objectives, name, "Objective") for name in wanted], mission
        )
    spare = [
        pack.objectives[name] for name in dict.fromkeys([*orders.objectives, *pack.objectives])
    ]
    spare = [card for card in spare if card.id not in wanted and not _misfit(mission, card)]
    missing = max(0, len(mission.objective_slots) - len(wanted))
    cards = [look_up(pack.objectives, name, "Objective") for name in wanted] + spare[:missing]
    if not cards:
        raise Refusal(Rule.SET_UP, f"This pack has no Objective for {mission.name}.")

    extractions: list[str | None] = [None]
    if _route(mission, tuple(cards)) is RouteName.STANDARD:
        extractions = [orders.extraction] if orders.extraction else [*pack.extractions]
    first, *others = (card.id for card in cards)
    tries = [
        Orders(
            insertion=insertion, mission=mission.id, objective=first, others=others, extraction=name
        )
        for name in chosen.get("extraction") or extractions
    ]
    swapped = next((each for each in tries if _legal(pack, each)), tries[0])
    brief(pack, swapped)
    return swapped


def _mission_for(pack: Pack, objectives: list[ObjectiveCard], current: MissionCard) -> MissionCard:
    for mission in current, *pack.missions.values():
        has_room = len(objectives) <= len(mission.objective_slots)
        if has_room and not any(_misfit(mission, card) for card in objectives):
            return mission
    return current


def _fitting(
    pack: Pack, insertions: list[str], missions: list[str], objectives: list[str], exits: list[str]
) -> Iterator[Orders]:
    for name in missions:
        mission = pack.missions[name]
        suited = [card for card in objectives if not _misfit(mission, pack.objectives[card])]
        hands = permutations(suited[:8], len(mission.objective_slots))
        for (first, *others), insertion, extraction in product(hands, insertions, [*exits, None]):
            orders = Orders(
                insertion=insertion,
                mission=name,
                objective=first,
                others=others,
                extraction=extraction,
            )
            if _legal(pack, orders):
                yield orders


def _legal(pack: Pack, orders: Orders) -> bool:
    with suppress(Refusal):
        return bool(brief(pack, orders))
    return False


def _route(mission: MissionCard, objectives: tuple[ObjectiveCard, ...]) -> RouteName:
    escaping = any(card.goal is Goal.ESCAPE for card in objectives)
    return RouteName.ESCAPE if escaping else mission.route


def _misfit(mission: MissionCard, card: ObjectiveCard) -> Refusal | None:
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
    yield from filter(None, (_misfit(mission, card) for card in objectives))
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
