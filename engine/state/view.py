"""What players may know, frozen and with the rules' sums done, for words and pictures."""

from dataclasses import dataclass

from engine.cards.action_cards import ActionCard
from engine.cards.add_ons import EncounterCard, PlatformCard
from engine.cards.gear import Ammo, EquipmentCard, SkillCard, WeaponCard
from engine.cards.hostiles import Face
from engine.cards.numbers import NoiseBand
from engine.cards.places import (
    ExtractionCard,
    InsertionCard,
    MissionCard,
    ObjectiveCard,
    Place,
    RouteName,
    TwistCard,
)
from engine.cards.soldiers import SoldierCard
from engine.state.board import Outcome, Stage
from engine.state.decisions import Decision
from engine.state.pieces import Alertness, Bonus, HandCard, HostileTag, Wound


@dataclass(frozen=True, slots=True)
class GearView:
    serial: int
    card: WeaponCard | EquipmentCard
    count: int  # counters left, if it is Expended
    loaded: Ammo | None
    spare: tuple[Ammo, ...]
    empty: bool
    bipod: bool
    mount: int | None


@dataclass(frozen=True, slots=True)
class SoldierView:
    number: int
    name: str
    card: SoldierCard
    slot: int
    down: bool
    health: int
    wounds: tuple[Wound, ...]
    actions: int
    full_actions: int
    suppress: int
    move: int
    moved: bool
    night_vision: bool
    xp: int
    hand: tuple[HandCard, ...]
    gear: tuple[GearView, ...]
    skills: tuple[SkillCard, ...]
    hardy: tuple[Bonus, ...]
    discipline: int = 0


@dataclass(frozen=True, slots=True)
class HostileView:
    letter: str
    face: Face
    slot: int
    revealed: bool
    objective: bool
    alertness: Alertness
    target: int | None
    ekia: int
    suppress: int
    cover: int
    entrance_penalty: int
    door_open: bool
    screened_by: tuple[str, ...] = ()  # the letters of those who Screen it now
    will_fire: bool = False  # on its target, as things stand
    search: int = 0  # its share of the View's


@dataclass(frozen=True, slots=True)
class RunnerView:
    hostile: HostileTag
    left: int
    held: bool  # Suppressed, so Soldiers' Actions do not advance it
    evaded: bool  # off the board, and beyond stopping


@dataclass(frozen=True, slots=True)
class SlotView:
    number: int
    card: Place | None  # None until a Location is laid
    guards: int  # what its Hostiles add to the entrance cost
    mobilized: bool
    lock_successes: int
    charges: int
    gear: tuple[GearView, ...]
    encounter: EncounterCard | None = None
    checkpoint: bool = False  # no Hostile may be here when a Soldier Turn ends
    reserved_for: Place | None = None  # the one Location that may be laid here


@dataclass(frozen=True, slots=True)
class LastingView:
    card: ActionCard
    owner: int
    soldier: int
    upgunned: bool
    paid: bool


@dataclass(frozen=True, slots=True)
class ObjectiveView:
    card: ObjectiveCard
    slot: int
    stage: Stage
    target: Face | None  # the Embedded Objective
    progress: int  # toward `needed`: Hostiles killed, hits, clear turns or successful rolls
    needed: int


@dataclass(frozen=True, slots=True)
class AirSupportView:
    platform: PlatformCard
    guidance: int
    flown: bool


@dataclass(frozen=True, slots=True)
class View:
    insertion: InsertionCard
    mission: MissionCard
    objectives: tuple[ObjectiveView, ...]
    extraction: ExtractionCard | None
    turns_held: int
    turn: int
    turns_left: int  # counting this one
    hostile_turn: bool
    noise: int
    alarm_at: int
    noise_bands: tuple[NoiseBand, ...]
    on_alert: bool
    search: int  # what the Hostiles would add to Noise as things stand
    activity: int  # what is taken off that
    resources: int
    tier: int
    jam: bool
    slots: tuple[SlotView, ...]
    soldiers: tuple[SoldierView, ...]
    hostiles: tuple[HostileView, ...]
    runners: tuple[RunnerView, ...]
    lasting: tuple[LastingView, ...]
    next_hostile: Face | None
    pending: Decision | None
    outcome: Outcome | None
    route: RouteName = RouteName.STANDARD
    heading: int = 1  # the way that is ahead, as a step in slots
    air_support: AirSupportView | None = None
    twists: tuple[TwistCard, ...] = ()

    @property
    def focus(self) -> ObjectiveView:
        """The first Objective that is not complete, or else the last."""
        open_ones = (o for o in self.objectives if o.stage is not Stage.COMPLETE)
        return next(open_ones, self.objectives[-1])

    @property
    def next_objective(self) -> ObjectiveView:
        """The one that Activate means."""
        return next((o for o in self.objectives if o.stage is Stage.INACTIVE), self.focus)

    @property
    def stage(self) -> Stage:
        return self.focus.stage

    def objective_in(self, slot: int) -> ObjectiveView | None:
        return next((objective for objective in self.objectives if objective.slot == slot), None)

    @property
    def defending(self) -> bool:
        return any(slot.checkpoint for slot in self.slots)

    @property
    def intruders(self) -> list[HostileView]:
        """The Hostiles who would fail the checkpoint if the Soldier Turn ended now."""
        return [hostile for hostile in self.hostiles if self.slot(hostile.slot).checkpoint]

    @property
    def exit_slot(self) -> int | None:
        """Where the squad has to end up. A defence has no such place."""
        if self.defending:
            return None
        return len(self.slots) if self.extraction else 1

    @property
    def exit_open(self) -> bool:
        return self.stage is Stage.COMPLETE or self.route is RouteName.ESCAPE

    @property
    def noise_after_search(self) -> int:
        return min(self.alarm_at, max(0, self.noise + self.search - self.activity))

    def slot(self, number: int) -> SlotView:
        return self.slots[number - 1]

    def soldier(self, number: int) -> SoldierView:
        return self.soldiers[number - 1]

    def hostile(self, letter: str) -> HostileView:
        return next(hostile for hostile in self.hostiles if hostile.letter == letter)
