"""What Hostiles do and suffer."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Literal

from engine.cards.base import PrintedSpan
from engine.cards.hostiles import PrintedHarm
from engine.state.pieces import Alertness, Bonus, HostileTag, SoldierTag


class Arrival(StrEnum):
    GUARD = auto()
    REINFORCEMENT = auto()
    REACTION_FORCE = auto()
    ASSAULT = auto()


class Departure(StrEnum):
    KILLED = auto()
    SHADOWS = auto()
    EVADED = auto()
    WANDERED_OFF = auto()


@dataclass(frozen=True, slots=True)
class HostileEntered:
    hostile: HostileTag
    slot: int
    place: str
    arrival: Arrival
    kind: Literal["hostile_entered"] = "hostile_entered"


@dataclass(frozen=True, slots=True)
class HostileLeft:
    hostile: HostileTag
    departure: Departure
    earner: SoldierTag | None = None
    xp: int = 0
    slot: int | None = None
    kind: Literal["hostile_left"] = "hostile_left"


@dataclass(frozen=True, slots=True)
class Revealed:
    was: HostileTag
    hostile: HostileTag
    kind: Literal["revealed"] = "revealed"


@dataclass(frozen=True, slots=True)
class AlertnessChanged:
    hostile: HostileTag
    alertness: Alertness
    countdown: int | None = None
    target: SoldierTag | None = None
    kind: Literal["alertness_changed"] = "alertness_changed"


@dataclass(frozen=True, slots=True)
class Calmed:
    """A card has made it Unaware again."""

    hostile: HostileTag
    kind: Literal["calmed"] = "calmed"


@dataclass(frozen=True, slots=True)
class CountdownMoved:
    hostile: HostileTag
    before: int
    after: int
    kind: Literal["countdown_moved"] = "countdown_moved"


@dataclass(frozen=True, slots=True)
class Pinned:
    """Suppress counters came or went other than by an attack."""

    hostile: HostileTag
    before: int
    after: int
    kind: Literal["pinned"] = "pinned"


@dataclass(frozen=True, slots=True)
class ReinforcementRolled:
    place: str
    face: str
    value: int
    roll: int
    arrives_on: PrintedSpan
    kind: Literal["reinforcement_rolled"] = "reinforcement_rolled"


@dataclass(frozen=True, slots=True)
class WanderRolled:
    hostile: HostileTag
    roll: int
    stays: PrintedSpan
    kind: Literal["wander_rolled"] = "wander_rolled"


@dataclass(frozen=True, slots=True)
class HostileMoved:
    hostile: HostileTag
    slot: int
    place: str
    hunting: bool
    origin: int | None = None  # the slot left
    kind: Literal["hostile_moved"] = "hostile_moved"


@dataclass(frozen=True, slots=True)
class HostileFired:
    hostile: HostileTag
    soldier: SoldierTag
    roll: int
    harm: PrintedHarm
    cover_roll: int
    penetration: int
    cover: tuple[Bonus, ...]
    armour_roll: int | None
    cover_defeated: bool
    need: int | None = None  # the d10 from which the attack table wounds, if it has one
    kind: Literal["hostile_fired"] = "hostile_fired"


@dataclass(frozen=True, slots=True)
class AttackCancelled:
    hostile: HostileTag
    soldier: SoldierTag
    weapon: str | None = None  # emptied in Self-Defense
    kind: Literal["attack_cancelled"] = "attack_cancelled"


@dataclass(frozen=True, slots=True)
class AdvanceRolled:
    hostile: HostileTag
    roll: int
    need: int
    kind: Literal["advance_rolled"] = "advance_rolled"


HostileEvent = (
    HostileEntered | HostileLeft | Revealed | AlertnessChanged | CountdownMoved | Pinned
    | ReinforcementRolled | WanderRolled | HostileMoved | HostileFired | AttackCancelled
    | AdvanceRolled | Calmed
)  # fmt: skip
