"""The cards that Soldiers stand on, and the four that make a mission."""

from collections.abc import Iterator
from enum import StrEnum, auto
from itertools import pairwise
from typing import Annotated, Literal

from pydantic import Field

from engine.cards.add_ons import Airborne, Sense
from engine.cards.base import (
    Adjustment,
    CardId,
    Count,
    Data,
    Few,
    GameCard,
    Label,
    Picture,
    Positive,
    PrintedSpan,
    Several,
    is_empty,
    not_covered_once,
)
from engine.cards.effects import (
    SENSES,
    Consequences,
    Modifiers,
    Price,
    Stat,
)
from engine.cards.soldiers import SoldierKind


class PlaceKeyword(StrEnum):
    ALWAYS_REINFORCE = auto()
    OBSTRUCTED = auto()


class Environment(Data):
    name: Label
    need: Positive


class Lock(Data):
    """A roll that a card offers for an Action: a Pick, a Hack, or a search by a K9."""

    skill: Literal[Stat.PICK, Stat.HACK] | Sense
    need: Positive
    successes: Positive = 1
    reward: Consequences = ()
    failure: Consequences = ()


class Place(GameCard):
    """Any card that fills a slot of the route."""

    scene: Annotated[CardId, Picture] = "field"
    entrance: Count = 0
    night: Count = 0
    reinforce: PrintedSpan | None = None
    hostiles: tuple[Count, ...] = ()  # Hostile value by Resource tier
    engage: Positive = 2
    keywords: tuple[PlaceKeyword, ...] = ()
    modifiers: Modifiers = ()  # for Soldiers who stand here
    environment: Environment | None = None
    distraction: Positive | None = None
    lock: Lock | None = None
    on_entry: Consequences = Field(default=(), exclude_if=is_empty)  # for each Soldier who Moves in


class LocationCard(Place):
    price: Price = Price()
    copies: Positive = 1


class Terms(GameCard):
    """What any of a mission's cards can do to the mission as a whole."""

    time: int = Field(default=0, ge=-30, le=30)
    resources: Adjustment = 0
    loadout: Adjustment = 0
    start_noise: Count = 0
    max_soldiers: int = Field(default=8, ge=1, le=8)
    needs: dict[SoldierKind, Several] = Field(default_factory=dict)
    followers: Few = 0  # the fewest Non-Player and Squad Soldiers together
    free_gear: tuple[CardId, ...] = ()  # one of each costs the squad nothing but Loadout
    team_modifiers: Modifiers = ()
    bars: tuple[CardId, ...] = ()


class TwistCard(Terms):
    """Laid beside a mission's own cards by a level, a weekly challenge or a campaign."""

    tier: int = Field(default=0, ge=-5, le=5)  # added to the one that the squad's Resources give
    level: Several | None = None  # the first level that has it as a hardship
    weekly: bool = False


class NoiseLimit(Data):
    noise: Count
    turns: Positive


class InsertionCard(Terms):
    noise_limit: NoiseLimit | None = None
    airborne: Airborne | None = None


class RouteName(StrEnum):
    STANDARD = auto()
    ESCAPE = auto()  # set by the Objective
    RAID = auto()
    HOLDING_ACTION = auto()
    HOLD_THE_LINE = auto()


class MissionCard(Place, Terms):
    objective_slot: int = Field(ge=3, le=12)
    earlier_objectives: tuple[Positive, ...] = ()  # the slots of any others
    route: RouteName = RouteName.STANDARD
    confusion: Count
    activity: dict[PrintedSpan, Count]  # by the furthest slot placed

    @property
    def objective_slots(self) -> tuple[int, ...]:
        return *self.earlier_objectives, self.objective_slot

    def activity_at(self, slot: int) -> int:
        return next(value for slots, value in self.activity.items() if slots.covers(slot))

    def faults(self) -> Iterator[tuple[str, str]]:
        if slots := not_covered_once(self.activity, self.objective_slot):
            yield "activity", f"needs exactly one band for slot {slots}"
        if self.route is RouteName.ESCAPE:
            yield "route", "it is the Objective's goal that makes a mission an escape"
        if self.earlier_objectives and self.route not in (RouteName.STANDARD, RouteName.RAID):
            yield "earlier_objectives", "a defence has only one Objective"
        if any(later - slot < 2 for slot, later in pairwise((1, *self.objective_slots))):
            yield "earlier_objectives", "Objectives go in rising order, with a Location before each"


class Goal(StrEnum):
    ELIMINATE_HOSTILES = auto()
    ELIMINATE_TARGET = auto()
    DESTROY = auto()
    KEEP_CLEAR = auto()
    OPEN_LOCK = auto()
    AIR_STRIKE = auto()
    ESCAPE = auto()
    HOLD_POSITION = auto()
    HOLD_FLANK = auto()


class Failure(StrEnum):
    ALARM = auto()
    SOLDIER_DOWN = auto()


class ObjectiveCard(Place, Terms):
    goal: Goal
    turns: Positive = 1  # to Keep Clear
    embedded: CardId | None = None
    fails_on: tuple[Failure, ...] = ()
    approach: CardId | None = None  # the Location that must lie in the slot before it
    k9: bool = False

    @property
    def holds(self) -> RouteName | None:
        """The defence that this position is for."""
        routes = {
            Goal.HOLD_POSITION: RouteName.HOLDING_ACTION,
            Goal.HOLD_FLANK: RouteName.HOLD_THE_LINE,
        }
        return routes.get(self.goal)

    def faults(self) -> Iterator[tuple[str, str]]:
        targeted = self.goal in (Goal.ELIMINATE_TARGET, Goal.DESTROY, Goal.AIR_STRIKE)
        if targeted != bool(self.embedded):
            yield "embedded", "eliminate_target, destroy and air_strike name one, and no other goal"
        if self.approach and (self.holds or self.goal is Goal.ESCAPE):
            yield "approach", "the squad starts on this Objective, so it can have no approach"
        if self.lock and self.lock.skill in SENSES and not self.k9:
            yield "lock.skill", "only a K9 Objective can ask for a dog's sense"
        if self.goal is Goal.OPEN_LOCK and not self.lock:
            yield "lock", "open_lock needs a lock"
        if self.goal is Goal.ELIMINATE_HOSTILES and not (self.hostiles and all(self.hostiles)):
            yield "hostiles", "eliminate_hostiles needs a Hostile value in every tier"


class ExtractionCard(Place, Terms):
    """Its Hostiles, if it has any, are drawn when the Objective is complete."""

    clear: bool = False  # no Hostile may be here
    hold: Count = 0  # Soldier Turns that the whole squad must end here
    max_noise: Count | None = None
