"""Weapons, Equipment and Skills."""

from collections.abc import Iterator
from enum import StrEnum, auto
from functools import cached_property

from pydantic import Field

from engine.cards.base import (
    Adjustment,
    Count,
    Data,
    Few,
    GameCard,
    Label,
    Name,
    Positive,
    PrintedSpan,
)
from engine.cards.effects import AttackType, Consequences, Modifiers

MOST_DICE = 10


class Ammo(StrEnum):
    """Best first."""

    BLACK = auto()
    SUBSONIC = auto()
    REGULAR = auto()


class GearKeyword(StrEnum):
    SILENCED = auto()  # printed as Suppressed, which is not the Suppress counter
    SELF_DEFENSE = auto()
    SPRAY = auto()
    EXPENDED = auto()
    TRIGGERED = auto()
    BIPOD = auto()
    GOGGLES = auto()
    BANDAGE = auto()
    ATTACHMENT = auto()
    ANY_SOLDIER = auto()  # Non-Player and Squad Soldiers may buy it too


class KitCard(GameCard):
    """Something bought for a Soldier."""

    cost: Count
    nation: Label | None = None
    modifiers: Modifiers = ()
    keywords: tuple[GearKeyword, ...] = ()
    xp: Few = 0
    hardy: dict[Label, Positive] = Field(default_factory=dict)


class SkillCard(KitCard):
    pass


class GearCard(KitCard):
    loadout: Count | None = None

    @cached_property
    def weight(self) -> int:
        return self.cost if self.loadout is None else self.loadout

    @property
    def expended(self) -> bool:
        return GearKeyword.EXPENDED in self.keywords or GearKeyword.BANDAGE in self.keywords


class Armour(Data):
    cover: Positive
    roll: PrintedSpan  # on a d20


class Landing(Data):
    """A parachute or, with more seats, a glider."""

    need: Positive
    seats: Positive = 1
    failure: Consequences = ()


class Designator(Data):
    range: Count
    guidance: tuple[Positive, ...] = Field(min_length=1)  # a point for each that a roll reaches
    most: Positive
    danger: tuple[Count, ...] = ()  # by Range from the strike, the highest d10 that Downs

    def points(self, roll: int) -> int:
        return sum(roll >= need for need in self.guidance)


class EquipmentCard(GearCard):
    armour: Armour | None = None
    landing: Landing | None = None
    designator: Designator | None = None


class FireMode(Data):
    name: Name
    dice: int = Field(ge=1, le=MOST_DICE)
    explosion: bool = False


class WeaponCard(GearCard):
    attack_type: AttackType = AttackType.RANGED
    kill: tuple[Positive, ...] = Field(min_length=1)  # by Range
    modes: tuple[FireMode, ...] = Field(
        default=(FireMode(name="Strike", dice=1),), min_length=1, max_length=4
    )
    reload: Count = 0
    ammo: Few = 0
    calibre: Label | None = None  # weapons of one calibre share ammo
    noise: Adjustment = 0
    penetration: Count = 0

    def faults(self) -> Iterator[tuple[str, str]]:
        needs_ammo = not self.expended and self.attack_type is not AttackType.HAND_TO_HAND
        if needs_ammo and not self.ammo:
            yield "ammo", "a weapon needs ammo, unless it is expended or hand-to-hand"
        if self.ammo and not needs_ammo:
            yield "ammo", "an expended or hand-to-hand weapon has no ammo"
        if GearKeyword.TRIGGERED in self.keywords and not self.expended:
            yield "keywords", "a triggered weapon must be expended too"
