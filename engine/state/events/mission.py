"""What happens to the mission as a whole."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from engine.cards.base import GameCard
from engine.cards.effects import Stat
from engine.cards.numbers import NoiseBand
from engine.cards.places import Place
from engine.state.actions import Tally
from engine.state.board import Outcome
from engine.state.pieces import Bonus, HostileTag, SoldierTag


@dataclass(frozen=True, slots=True)
class TurnBegan:
    turn: int
    hostile_turn: bool
    turns_left: int
    kind: Literal["turn_began"] = "turn_began"


@dataclass(frozen=True, slots=True)
class LocationPlayed:
    soldier: SoldierTag
    slot: int
    card: Place
    kind: Literal["location_played"] = "location_played"


@dataclass(frozen=True, slots=True)
class ObjectiveActivated:
    card: Place
    kind: Literal["objective_activated"] = "objective_activated"


@dataclass(frozen=True, slots=True)
class GroundHeld:
    """A Soldier Turn counted toward Keep Clear or the Extraction, or the count went back to 0."""

    place: str
    turns: int
    needed: int
    kind: Literal["ground_held"] = "ground_held"


@dataclass(frozen=True, slots=True)
class ObjectiveCompleted:
    card: Place
    last: bool = True
    kind: Literal["objective_completed"] = "objective_completed"


@dataclass(frozen=True, slots=True)
class NoiseChanged:
    before: int
    after: int
    cause: Literal["soldiers", "card", "search", "confusion"]
    kind: Literal["noise_changed"] = "noise_changed"


@dataclass(frozen=True, slots=True)
class NoiseRolled:
    roll: int
    band: NoiseBand
    heard_by: HostileTag | None
    kind: Literal["noise_rolled"] = "noise_rolled"


@dataclass(frozen=True, slots=True)
class Searched:
    searchers: tuple[Bonus, ...]
    activity: int
    kind: Literal["searched"] = "searched"


@dataclass(frozen=True, slots=True)
class AlarmSounded:
    runner: HostileTag | None  # None when it was the Noise or a blast
    blast: bool = False
    kind: Literal["alarm_sounded"] = "alarm_sounded"


@dataclass(frozen=True, slots=True)
class Mobilized:
    slot: int
    place: str
    kind: Literal["mobilized"] = "mobilized"


@dataclass(frozen=True, slots=True)
class ResourcesRecounted:
    before: int
    after: int
    tiers_dropped: int
    kind: Literal["resources_recounted"] = "resources_recounted"


class DeadEnd(NamedTuple):
    """What a place needs and no living Soldier can give it."""

    lack: Stat | None  # None is a Location to lay there
    place: str


@dataclass(frozen=True, slots=True)
class MissionEnded:
    outcome: Outcome
    dead_end: DeadEnd | None = None
    kind: Literal["mission_ended"] = "mission_ended"


@dataclass(frozen=True, slots=True)
class CheckpointReached:
    intruders: tuple[HostileTag, ...]
    kind: Literal["checkpoint_reached"] = "checkpoint_reached"


@dataclass(frozen=True, slots=True)
class TextShown:
    """A card with text of its own was played, or came into play."""

    card: GameCard
    kind: Literal["text_shown"] = "text_shown"


@dataclass(frozen=True, slots=True)
class Adjusted:
    """What comes of it follows, as it would from any card."""

    soldier: SoldierTag
    what: Tally
    amount: int
    hostile: HostileTag | None = None
    kind: Literal["adjusted"] = "adjusted"


MissionEvent = (
    TurnBegan | LocationPlayed | ObjectiveActivated | GroundHeld | ObjectiveCompleted
    | NoiseChanged | NoiseRolled | Searched | AlarmSounded | Mobilized | ResourcesRecounted
    | MissionEnded | CheckpointReached | TextShown | Adjusted
)  # fmt: skip
