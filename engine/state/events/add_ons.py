"""What happens on Airborne, K9 and JTAC missions."""

from dataclasses import dataclass
from typing import Literal

from engine.cards.add_ons import DropCard, EncounterCard, PlatformCard
from engine.state.events.soldiers import Roll
from engine.state.pieces import SoldierTag


@dataclass(frozen=True, slots=True)
class Landed:
    soldiers: tuple[SoldierTag, ...]
    gear: str
    roll: Roll
    need: int
    kind: Literal["landed"] = "landed"


@dataclass(frozen=True, slots=True)
class DropCardDrawn:
    card: DropCard
    landing_zone: bool  # or else Enemy Lines
    soldiers: tuple[SoldierTag, ...]
    spared: tuple[SoldierTag, ...]  # by a Skill
    kind: Literal["drop_card_drawn"] = "drop_card_drawn"


@dataclass(frozen=True, slots=True)
class EncounterFound:
    card: EncounterCard
    place: str
    kind: Literal["encounter_found"] = "encounter_found"


@dataclass(frozen=True, slots=True)
class EncounterMet:
    soldier: SoldierTag
    card: EncounterCard
    roll: Roll | None  # None when it was not the dog that came first
    succeeded: bool
    kind: Literal["encounter_met"] = "encounter_met"


@dataclass(frozen=True, slots=True)
class Designated:
    soldier: SoldierTag
    roll: Roll
    before: int
    after: int
    kind: Literal["designated"] = "designated"


@dataclass(frozen=True, slots=True)
class StrikeFlown:
    soldier: SoldierTag
    platform: PlatformCard
    rolls: tuple[int, ...]
    guidance: int
    damage: int
    kind: Literal["strike_flown"] = "strike_flown"


@dataclass(frozen=True, slots=True)
class BlastRolled:
    soldier: SoldierTag
    roll: int
    downed_on: int
    kind: Literal["blast_rolled"] = "blast_rolled"


AddOnEvent = (
    Landed | DropCardDrawn | EncounterFound | EncounterMet | Designated | StrikeFlown | BlastRolled
)
