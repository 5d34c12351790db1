"""Soldiers, their gear, Hostiles and slots, as they lie face up on the table."""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import NamedTuple, Self

from engine.cards.action_cards import ActionCard
from engine.cards.add_ons import EncounterCard, K9Card
from engine.cards.gear import Ammo, EquipmentCard, GearKeyword, SkillCard, WeaponCard
from engine.cards.hostiles import Face
from engine.cards.places import LocationCard, Place
from engine.cards.soldiers import SoldierCard
from engine.state.copying import shallow_copy

HandCard = ActionCard | LocationCard


class SoldierTag(NamedTuple):
    """How an event names a Soldier."""

    number: int
    name: str


class HostileTag(NamedTuple):
    """How an event names a Hostile: by its letter and the face that is showing."""

    letter: str
    name: str


class Bonus(NamedTuple):
    """One named part of a sum."""

    source: str
    amount: int


class Wound(NamedTuple):
    size: int
    bandaged: bool = False


@dataclass(slots=True)
class Gear:
    """A Weapon or piece of Equipment. It keeps its serial from hand to hand."""

    serial: int
    card: WeaponCard | EquipmentCard
    count: int = 1  # counters left, if it is Expended
    issued: int = 0  # how many of those came free with a Soldier
    loaded: Ammo | None = None
    spare: list[Ammo] = field(default_factory=list)
    extra_sets: int = 0
    mount: int | None = None  # the serial of the weapon that an attachment is on
    bipod: bool = False
    used: bool = False  # in this Soldier Turn
    cached: bool = False  # put down by choice, so it still counts toward the squad's Resources

    @property
    def name(self) -> str:
        return self.card.name

    @property
    def magazines(self) -> list[Ammo]:
        return [self.loaded, *self.spare] if self.loaded else self.spare

    @property
    def capacity(self) -> int:
        return self.card.ammo * (1 + self.extra_sets) if isinstance(self.card, WeaponCard) else 0

    @property
    def empty(self) -> bool:
        return self.loaded is None and self.capacity > 0

    @property
    def weight(self) -> int:
        """Each set of magazines after the gun's own weighs 1, even if only part of it is left."""
        a_set = self.card.ammo if isinstance(self.card, WeaponCard) else 0
        extra = max(0, len(self.magazines) - 1) // a_set if a_set else 0
        return self.card.weight * self.count + extra

    @property
    def worth(self) -> int:
        bought = max(0, self.count - self.issued)
        return self.card.cost * bought + self.extra_sets + self.magazines.count(Ammo.BLACK)

    def copy(self) -> Self:
        twin = shallow_copy(self)
        twin.spare = self.spare.copy()
        return twin


@dataclass(slots=True)
class Soldier:
    number: int
    card: SoldierCard
    slot: int
    gear: list[Gear] = field(default_factory=list)
    skills: list[SkillCard] = field(default_factory=list)
    hand: list[HandCard] = field(default_factory=list)
    wounds: list[Wound] = field(default_factory=list)
    hardy: dict[str, int] = field(default_factory=dict)
    actions: int = 0
    suppress: int = 0
    xp: int = 0
    discipline: int = 0  # their dog's
    moved: bool = False
    night_vision: bool = False
    down: bool = False
    kills: int = 0  # Hostile cards finished off
    callsign: str | None = None
    earned: tuple[str, ...] = ()  # Skills that came by promotion, and so cost nothing

    @property
    def name(self) -> str:
        return self.callsign or self.card.name

    @property
    def tag(self) -> SoldierTag:
        return SoldierTag(self.number, self.name)

    @property
    def health(self) -> int:
        return max(0, self.card.health - sum(wound.size for wound in self.wounds))

    @property
    def is_player(self) -> bool:
        return self.card.is_player

    @property
    def weight(self) -> int:
        return sum(gear.weight for gear in self.gear)

    @property
    def worth(self) -> int:
        free = *self.card.skills, *self.earned
        skills = sum(skill.cost for skill in self.skills if skill.id not in free)
        return self.card.cost + skills + sum(gear.worth for gear in self.gear)

    @property
    def k9(self) -> K9Card | None:
        return next((card for card in self.skills if isinstance(card, K9Card)), None)

    @property
    def equipment(self) -> list[EquipmentCard]:
        return [gear.card for gear in self.gear if isinstance(gear.card, EquipmentCard)]

    def gear_with(self, keyword: GearKeyword) -> list[Gear]:
        return [gear for gear in self.gear if keyword in gear.card.keywords]

    def copy(self) -> Self:
        twin = shallow_copy(self)
        twin.gear = [gear.copy() for gear in self.gear]
        twin.skills, twin.hand = self.skills.copy(), self.hand.copy()
        twin.wounds, twin.hardy = self.wounds.copy(), self.hardy.copy()
        return twin


class Alertness(StrEnum):
    UNAWARE = auto()
    PAUSED = auto()
    RUNNING = auto()  # Going for Alarm
    AWARE = auto()


@dataclass(slots=True)
class Hostile:
    """Holds only the face that is showing. The card beneath is among the game's secrets."""

    letter: str
    face: Face
    slot: int
    revealed: bool = False
    objective: int | None = None  # the slot of the Objective that it is part of
    alertness: Alertness = Alertness.UNAWARE
    target: int | None = None
    ekia: int = 0
    suppress: int = 0
    door_open: bool = False
    last_killer: int | None = None

    @property
    def tag(self) -> HostileTag:
        return HostileTag(self.letter, self.face.name)

    @property
    def name(self) -> str:
        return f"{self.letter} {self.face.name}"

    @property
    def standing(self) -> int:
        return self.face.reticles - self.ekia

    @property
    def open_reticles(self) -> int:
        return self.standing - self.suppress

    @property
    def unsuspecting(self) -> bool:
        return self.alertness in (Alertness.UNAWARE, Alertness.PAUSED)

    @property
    def cover(self) -> int:
        door = self.face.door
        return door.open_cover if door and self.door_open else self.face.cover

    @property
    def entrance_penalty(self) -> int:
        if not (self.face.entrance and self.open_reticles):
            return 0
        return self.face.entrance[self.face.column(self.open_reticles)]


@dataclass(slots=True)
class Countdown:
    """A counter on the Going for Alarm track. It outlasts a Hostile that is Evaded."""

    runner: HostileTag
    left: int


class Charge(NamedTuple):
    """A Triggered weapon laid as a Distraction."""

    weapon: WeaponCard
    soldier: int


@dataclass(slots=True)
class Slot:
    number: int
    card: Place | None = None
    mobilized: bool = False
    lock_successes: int = 0
    encounter: EncounterCard | None = None
    charges: list[Charge] = field(default_factory=list)
    gear: list[Gear] = field(default_factory=list)

    @property
    def name(self) -> str:
        return self.card.name if self.card else f"slot {self.number}"

    @property
    def locked(self) -> bool:
        lock = self.card.lock if self.card else None
        return lock is not None and self.lock_successes < lock.successes

    def copy(self) -> Self:
        twin = shallow_copy(self)
        twin.charges, twin.gear = self.charges.copy(), [gear.copy() for gear in self.gear]
        return twin


@dataclass(slots=True)
class Lasting:
    """An Action card whose modifiers stay until the Soldier Turn ends, or longer if Retained."""

    card: ActionCard
    owner: int
    soldier: int
    upgunned: bool
    paid: bool = False
