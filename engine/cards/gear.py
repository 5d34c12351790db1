"""Weapons, Equipment and Skills."""

from enum import StrEnum, auto
from typing import Self

from pydantic import Field, model_validator

from engine.cards.base import Adjustment, Card, Count, Data, Name, Positive, PrintedSpan
from engine.cards.effects import AttackType, Consequences, Modifier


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


class KitCard(Card):
    """Something bought for a Soldier."""

    cost: Count
    nation: Name | None = None
    modifiers: tuple[Modifier, ...] = ()
    keywords: tuple[GearKeyword, ...] = ()
    xp: Count = 0
    hardy: dict[Name, Positive] = Field(default_factory=dict)


class SkillCard(KitCard):
    pass


class GearCard(KitCard):
    loadout: Count | None = None

    @property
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
    dice: int = Field(ge=1, le=10)
    explosion: bool = False


class WeaponCard(GearCard):
    attack_type: AttackType = AttackType.RANGED
    kill: tuple[Positive, ...] = Field(min_length=1)  # by Range
    modes: tuple[FireMode, ...] = Field(
        default=(FireMode(name="Strike", dice=1),), min_length=1, max_length=4
    )
    reload: Count = 0
    ammo: Count = 0
    calibre: Name | None = None  # weapons of one calibre share ammo
    noise: Adjustment = 0
    penetration: Count = 0

    @model_validator(mode="after")
    def _has_one_kind_of_supply(self) -> Self:
        needs_ammo = not self.expended and self.attack_type is not AttackType.HAND_TO_HAND
        if needs_ammo and not self.ammo:
            raise ValueError("a weapon needs ammo, unless it is expended or hand-to-hand")
        if self.ammo and not needs_ammo:
            raise ValueError("an expended or hand-to-hand weapon has no ammo")
        if GearKeyword.TRIGGERED in self.keywords and not self.expended:
            raise ValueError("a triggered weapon must be expended too")
        return self
