"""A paused game as data: the question being asked, and the steps that wait behind it."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from engine.cards.gear import FireMode
from engine.cards.numbers import TargetCounter
from engine.state.pieces import Bonus


class ModeProfile(NamedTuple):
    mode: FireMode
    noise: int


@dataclass(frozen=True, slots=True)
class AttackProfile:
    """All that the dice of one attack are compared with."""

    weapon: str
    range: int
    modes: tuple[ModeProfile, ...]
    kill: int
    reload: int
    cover: int
    attack_bonuses: tuple[Bonus, ...]
    cover_bonuses: tuple[Bonus, ...]
    silenced: bool
    spray: bool
    standing: int  # reticles without an EKIA
    suppressible: bool
    draws_counter: bool
    noise_bonuses: tuple[Bonus, ...] = ()  # for each die, and already counted in `modes`
    rerolls: int = 0  # how many attack dice that miss are rolled once more
    dice_bonuses: tuple[Bonus, ...] = ()  # already counted in `modes`
    kill_bonuses: tuple[Bonus, ...] = ()  # further reticles, if the attack kills at all


@dataclass(frozen=True, slots=True)
class Aiming:
    """The Unaware Target counter is showing: fire in some mode, or hold."""

    soldier: int
    hostile: str
    weapon: int | None
    door: bool
    profile: AttackProfile
    counter: TargetCounter | None
    ticks: int  # countdowns advance only once the attack is over
    kind: Literal["aiming"] = "aiming"


@dataclass(frozen=True, slots=True)
class UnderFire:
    """A Hostile is about to roll: use Self-Defense, play a card, or take it."""

    soldier: int
    hostile: str
    repeat: bool
    cover_bonuses: tuple[Bonus, ...] = ()
    kind: Literal["under_fire"] = "under_fire"


@dataclass(frozen=True, slots=True)
class Hit:
    """A Hostile's roll is about to wound or, with no wounds, Suppress: play a card or take it."""

    soldier: int
    hostile: str
    wounds: int
    kind: Literal["hit"] = "hit"


@dataclass(frozen=True, slots=True)
class Exposed:
    """An Environment roll failed: take a Suppress or a Wound, or spend a Hardy counter."""

    soldier: int
    environment: str
    kind: Literal["exposed"] = "exposed"


@dataclass(frozen=True, slots=True)
class InTheTrap:
    """Hostiles have come onto a Distraction: trigger it or let them be."""

    soldier: int
    slot: int
    kind: Literal["in_the_trap"] = "in_the_trap"


@dataclass(frozen=True, slots=True)
class Encountering:
    """A Handler and dog are first to an Encounter: how much Discipline to spend on it."""

    soldier: int
    slot: int
    kind: Literal["encountering"] = "encountering"


@dataclass(frozen=True, slots=True)
class Deploying:
    """Where on the line a Soldier begins."""

    soldier: int
    kind: Literal["deploying"] = "deploying"


Decision = Annotated[
    Aiming | UnderFire | Hit | Exposed | InTheTrap | Encountering | Deploying,
    Field(discriminator="kind"),
]


class StepName(StrEnum):
    BEGIN_HOSTILE_TURN = auto()
    REINFORCE = auto()
    ATTACK = auto()
    CLOSE_RANGE = auto()
    DISTRACTIONS = auto()
    PAUSES_TO_UNAWARE = auto()
    ADVANCE_RUNNERS = auto()
    SEARCH = auto()
    REMOVE_SUPPRESSES = auto()
    ALARM_SOUNDED = auto()
    ADVANCE_TIMER = auto()
    BEGIN_SOLDIER_TURN = auto()
    ARRIVALS = auto()
    ENVIRONMENT = auto()
    REFRESH_ACTIONS = auto()


@dataclass(frozen=True, slots=True)
class Phase:
    """A step of the turn sequence."""

    name: StepName
    kind: Literal["phase"] = "phase"


@dataclass(frozen=True, slots=True)
class HostileAttack:
    hostile: str
    repeat: bool = False
    kind: Literal["hostile_attack"] = "hostile_attack"


@dataclass(frozen=True, slots=True)
class EnvironmentRoll:
    soldier: int
    kind: Literal["environment_roll"] = "environment_roll"


Step = Annotated[
    Phase | HostileAttack | Hit | EnvironmentRoll | InTheTrap | Encountering | Deploying,
    Field(discriminator="kind"),
]
