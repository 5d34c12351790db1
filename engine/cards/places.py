"""The cards that Soldiers stand on, and the four that make a mission."""

from enum import StrEnum, auto
from typing import Literal, Self

from pydantic import Field, model_validator

from engine.cards.base import Adjustment, Card, CardId, Count, Data, Name, Positive, PrintedSpan
from engine.cards.effects import (
    AIMED_AT_A_HOSTILE,
    EFFECTS_BY_WINDOW,
    Effect,
    Modifier,
    Price,
    Stat,
    Window,
)
from engine.cards.soldiers import SoldierKind


class PlaceKeyword(StrEnum):
    ALWAYS_REINFORCE = auto()
    OBSTRUCTED = auto()


class Environment(Data):
    name: Name
    need: Positive


class Lock(Data):
    """A Pick or Hack roll that a card offers."""

    skill: Literal[Stat.PICK, Stat.HACK]
    need: Positive
    successes: Positive = 1
    reward: tuple[Effect, ...] = ()
    failure: tuple[Effect, ...] = ()

    @model_validator(mode="after")
    def _needs_no_target(self) -> Self:
        for effect in self.reward + self.failure:
            if effect.do not in EFFECTS_BY_WINDOW[Window.TURN] - AIMED_AT_A_HOSTILE:
                raise ValueError(f"a lock cannot have the effect {effect.do}")
        return self


class Place(Card):
    """Any card that fills a slot of the route."""

    scene: CardId = "field"
    entrance: Count = 0
    night: Count = 0
    reinforce: PrintedSpan | None = None
    hostiles: tuple[Count, ...] = ()  # Hostile value by Resource tier
    engage: Positive = 2
    keywords: tuple[PlaceKeyword, ...] = ()
    modifiers: tuple[Modifier, ...] = ()  # for Soldiers who stand here
    environment: Environment | None = None
    distraction: Positive | None = None
    lock: Lock | None = None


class LocationCard(Place):
    price: Price = Price()
    copies: Positive = 1


class Terms(Card):
    """What any of a mission's four cards can do to the mission as a whole."""

    time: Adjustment = 0
    resources: Adjustment = 0
    loadout: Adjustment = 0
    start_noise: Count = 0
    max_soldiers: int = Field(default=8, ge=1, le=8)
    needs: dict[SoldierKind, Positive] = Field(default_factory=dict)
    team_modifiers: tuple[Modifier, ...] = ()
    bars: tuple[CardId, ...] = ()


class NoiseLimit(Data):
    noise: Count
    turns: Positive


class InsertionCard(Terms):
    noise_limit: NoiseLimit | None = None


class MissionCard(Place, Terms):
    objective_slot: int = Field(ge=3, le=12)
    confusion: Count
    activity: dict[PrintedSpan, Count]  # by the furthest slot placed

    def activity_at(self, slot: int) -> int:
        return next(value for slots, value in self.activity.items() if slots.covers(slot))

    @model_validator(mode="after")
    def _activity_covers_the_route(self) -> Self:
        for slot in range(1, self.objective_slot + 1):
            if sum(slots.covers(slot) for slots in self.activity) != 1:
                raise ValueError(f"activity needs exactly one band for slot {slot}")
        return self


class Goal(StrEnum):
    ELIMINATE_HOSTILES = auto()
    ELIMINATE_TARGET = auto()
    DESTROY = auto()
    KEEP_CLEAR = auto()
    OPEN_LOCK = auto()


class Failure(StrEnum):
    ALARM = auto()
    SOLDIER_DOWN = auto()


class ObjectiveCard(Place, Terms):
    goal: Goal
    turns: Positive = 1  # to Keep Clear
    embedded: CardId | None = None
    fails_on: tuple[Failure, ...] = ()

    @model_validator(mode="after")
    def _goal_can_be_met(self) -> Self:
        if (self.goal in (Goal.ELIMINATE_TARGET, Goal.DESTROY)) != bool(self.embedded):
            raise ValueError("eliminate_target and destroy, and no other goal, name an embedded")
        if self.goal is Goal.OPEN_LOCK and not self.lock:
            raise ValueError("open_lock needs a lock")
        if self.goal is Goal.ELIMINATE_HOSTILES and not (self.hostiles and all(self.hostiles)):
            raise ValueError("eliminate_hostiles needs a Hostile value in every tier")
        return self


class ExtractionCard(Place, Terms):
    """Its Hostiles, if it has any, are drawn when the Objective is complete."""

    clear: bool = False  # no Hostile may be here
    hold: Count = 0  # Soldier Turns that the whole squad must end here
    max_noise: Count | None = None
