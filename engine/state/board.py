"""The face-up half of a game. Checks, odds and the autopilot read this and nothing else."""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Self

from engine.cards.add_ons import PlatformCard
from engine.cards.numbers import Numbers
from engine.cards.places import (
    ExtractionCard,
    InsertionCard,
    MissionCard,
    ObjectiveCard,
    RouteName,
    Terms,
    TwistCard,
)
from engine.errors import Refusal, Rule
from engine.state.copying import shallow_copy
from engine.state.decisions import Decision
from engine.state.pieces import Countdown, Gear, Hostile, Lasting, Slot, Soldier


class Stage(StrEnum):
    """How far the Objective has come."""

    INACTIVE = auto()
    ACTIVE = auto()
    COMPLETE = auto()


class Outcome(StrEnum):
    EXTRACTED = auto()
    HELD = auto()
    OVERRUN = auto()
    ALL_DOWN = auto()
    OUT_OF_TIME = auto()
    OBJECTIVE_FAILED = auto()
    INSERTION_BLOWN = auto()

    @property
    def won(self) -> bool:
        return self in (Outcome.EXTRACTED, Outcome.HELD)


class AddOnName(StrEnum):
    AIRBORNE = auto()
    K9 = auto()
    JTAC = auto()


@dataclass(slots=True)
class Objective:
    card: ObjectiveCard
    slot: int
    stage: Stage = Stage.INACTIVE
    hostiles: int = 0  # that were part of it at activation
    turns_clear: int = 0


@dataclass(slots=True)
class AirSupport:
    platform: PlatformCard
    guidance: int = 0
    flown: bool = False


@dataclass(slots=True)
class Board:
    numbers: Numbers
    insertion: InsertionCard
    mission: MissionCard
    objectives: list[Objective]
    extraction: ExtractionCard | None
    slots: list[Slot]
    soldiers: list[Soldier]
    resources: int
    turns_left: int
    jam: bool = False
    route: RouteName = RouteName.STANDARD
    add_ons: tuple[AddOnName, ...] = ()
    twists: tuple[TwistCard, ...] = ()
    # The route sets these, and the rules read them without asking which route it is.
    origin: int = 1  # where the squad sets out from
    heading: int = 1  # the way that is ahead, as a step in slots
    defending: bool = False  # the Place keyword is ignored, and less Time is better
    open_battle: bool = False  # Hostiles enter Aware
    overrun: bool = False
    turn: int = 0
    hostile_turn: bool = False
    noise: int = 0
    alarm_turn: int | None = None
    hostiles: dict[str, Hostile] = field(default_factory=dict)
    hostiles_seen: int = 0
    countdowns: dict[str, Countdown] = field(default_factory=dict)
    lasting: list[Lasting] = field(default_factory=list)
    location_played: bool = False
    turns_held: int = 0
    air_support: AirSupport | None = None
    pending: Decision | None = None
    outcome: Outcome | None = None
    last_serial: int = 0  # so that a stack that is split never takes one that has been used
    adjustable: bool = False  # the pack has cards whose text the players apply

    @property
    def terms(self) -> list[Terms]:
        cards = [self.insertion, self.mission, *[objective.card for objective in self.objectives]]
        return [*cards, *([self.extraction] if self.extraction else ()), *self.twists]

    @property
    def focus(self) -> Objective:
        """The first Objective that is not complete, or else the last."""
        for objective in self.objectives:
            if objective.stage is not Stage.COMPLETE:
                break
        return objective

    @property
    def objective(self) -> ObjectiveCard:
        return self.focus.card

    @property
    def stage(self) -> Stage:
        """Complete only when every Objective is."""
        return self.focus.stage

    @property
    def on_alert(self) -> bool:
        return self.alarm_turn is not None

    @property
    def tier(self) -> int:
        return self.numbers.tier(self.resources, sum(card.tier for card in self.twists))

    @property
    def living(self) -> list[Soldier]:
        return [soldier for soldier in self.soldiers if not soldier.down]

    @property
    def gear(self) -> list[Gear]:
        """All of it, carried or lying on the ground."""
        carried = [gear for soldier in self.soldiers for gear in soldier.gear]
        return carried + [gear for slot in self.slots for gear in slot.gear]

    @property
    def empty_slots(self) -> list[Slot]:
        return [slot for slot in self.slots if slot.card is None]

    @property
    def loadout_modifier(self) -> int:
        return sum(card.loadout for card in self.terms)

    @property
    def objective_slot(self) -> int:
        return self.focus.slot

    @property
    def extraction_slot(self) -> int | None:
        return len(self.slots) if self.extraction else None

    def objective_in(self, slot: int) -> Objective | None:
        for objective in self.objectives:
            if objective.slot == slot:
                return objective
        return None

    def approaches(self) -> dict[int, str]:
        """The empty slots that must take a certain Location, and its id."""
        wanted = {o.slot - 1: o.card.approach for o in self.objectives if o.card.approach}
        return {slot: card for slot, card in wanted.items() if self.slot(slot).card is None}

    def slot(self, number: int) -> Slot:
        if not 1 <= number <= len(self.slots):
            raise Refusal(Rule.LOCATIONS, f"The route has slots 1 to {len(self.slots)}.")
        return self.slots[number - 1]

    def soldier(self, number: int) -> Soldier:
        """A Soldier who is still in the fight."""
        if not 1 <= number <= len(self.soldiers):
            raise Refusal(Rule.SQUAD, f"The squad has no Soldier {number}.")
        soldier = self.soldiers[number - 1]
        if soldier.down:
            raise Refusal(Rule.SOLDIER_DOWN, f"{soldier.name} is Down.")
        return soldier

    def hostile(self, letter: str) -> Hostile:
        if letter not in self.hostiles:
            raise Refusal(Rule.HOSTILES, f"No Hostile {letter} is in play.")
        return self.hostiles[letter]

    def soldiers_in(self, slot: int) -> list[Soldier]:
        return [soldier for soldier in self.soldiers if soldier.slot == slot and not soldier.down]

    def hostiles_in(self, *slots: int) -> list[Hostile]:
        return [hostile for hostile in self.hostiles.values() if hostile.slot in slots]

    def copy(self) -> Self:
        """It shares only what never changes, such as the cards."""
        twin = shallow_copy(self)
        twin.objectives = list(map(shallow_copy, self.objectives))
        twin.slots = [slot.copy() for slot in self.slots]
        twin.soldiers = [soldier.copy() for soldier in self.soldiers]
        twin.hostiles = {letter: shallow_copy(h) for letter, h in self.hostiles.items()}
        twin.countdowns = {letter: shallow_copy(c) for letter, c in self.countdowns.items()}
        twin.lasting = list(map(shallow_copy, self.lasting))
        twin.air_support = self.air_support and shallow_copy(self.air_support)
        return twin
