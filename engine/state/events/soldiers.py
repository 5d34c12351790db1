"""What Soldiers do and suffer."""

from dataclasses import dataclass
from typing import Literal

from engine.cards.action_cards import ActionCard
from engine.cards.effects import Do, Stat
from engine.cards.gear import Ammo, FireMode
from engine.cards.numbers import TargetCounter
from engine.state.decisions import AttackProfile
from engine.state.pieces import Bonus, HandCard, HostileTag, SoldierTag


@dataclass(frozen=True, slots=True)
class Roll:
    """A d10 and its modifiers."""

    die: int
    bonuses: tuple[Bonus, ...] = ()

    @property
    def total(self) -> int:
        return self.die + sum(bonus.amount for bonus in self.bonuses)


@dataclass(frozen=True, slots=True)
class Paid:
    """A Soldier appears once for each Action or XP that they spent."""

    actions: tuple[SoldierTag, ...]
    xp: tuple[SoldierTag, ...]
    discards: tuple[tuple[SoldierTag, HandCard], ...]
    by: SoldierTag | None = None  # whose deed it paid for, unless it was the squad's
    kind: Literal["paid"] = "paid"


@dataclass(frozen=True, slots=True)
class CardPlayed:
    soldier: SoldierTag  # whose card it was
    card: ActionCard
    upgunned: bool
    by: SoldierTag | None = None  # who had the use of it
    kind: Literal["card_played"] = "card_played"


@dataclass(frozen=True, slots=True)
class CardsDrawn:
    soldier: SoldierTag
    cards: tuple[HandCard, ...]
    kind: Literal["cards_drawn"] = "cards_drawn"


@dataclass(frozen=True, slots=True)
class CardLasted:
    """A lasting card was Retained, or ran out."""

    soldier: SoldierTag
    card: ActionCard
    retained: bool
    kind: Literal["card_lasted"] = "card_lasted"


@dataclass(frozen=True, slots=True)
class Gained:
    soldier: SoldierTag
    what: Literal[Do.GAIN_ACTION, Do.GAIN_XP, Do.GAIN_TIME]
    amount: int  # Time can be negative
    kind: Literal["gained"] = "gained"


@dataclass(frozen=True, slots=True)
class Moved:
    soldier: SoldierTag
    slot: int
    place: str
    costs: tuple[Bonus, ...]
    movement: tuple[Bonus, ...]
    shadows: Roll
    need: int
    origin: int | None = None  # the slot left
    kind: Literal["moved"] = "moved"


@dataclass(frozen=True, slots=True)
class GogglesLowered:
    soldier: SoldierTag
    kind: Literal["goggles_lowered"] = "goggles_lowered"


@dataclass(frozen=True, slots=True)
class CounterDrawn:
    soldier: SoldierTag
    hostile: HostileTag
    counter: TargetCounter
    kind: Literal["counter_drawn"] = "counter_drawn"


@dataclass(frozen=True, slots=True)
class FireHeld:
    soldier: SoldierTag
    kind: Literal["fire_held"] = "fire_held"


@dataclass(frozen=True, slots=True)
class Fired:
    """The profile includes the counter's bonuses. A free kill has no Defeat Cover roll."""

    soldier: SoldierTag
    hostile: HostileTag
    door: bool
    profile: AttackProfile
    mode: FireMode
    rolls: tuple[int, ...]
    cover_roll: int | None
    kills: int
    suppressed: bool
    missed: bool
    emptied: bool
    rerolls: tuple[int, ...] = ()  # of dice that missed
    kind: Literal["fired"] = "fired"


@dataclass(frozen=True, slots=True)
class TakenDown:
    """Kills that no attack made."""

    soldier: SoldierTag
    hostile: HostileTag
    kills: int
    standing: int  # reticles left
    kind: Literal["taken_down"] = "taken_down"


@dataclass(frozen=True, slots=True)
class Resupplied:
    soldier: SoldierTag
    weapon: str
    magazines: int
    kind: Literal["resupplied"] = "resupplied"


@dataclass(frozen=True, slots=True)
class Reloaded:
    soldier: SoldierTag
    weapon: str
    ammo: Ammo
    kind: Literal["reloaded"] = "reloaded"


@dataclass(frozen=True, slots=True)
class SuppressChanged:
    soldier: SoldierTag
    before: int
    after: int
    kind: Literal["suppress_changed"] = "suppress_changed"


@dataclass(frozen=True, slots=True)
class Wounded:
    soldier: SoldierTag
    wounds: int
    health: int  # Down at 0
    kind: Literal["wounded"] = "wounded"


@dataclass(frozen=True, slots=True)
class Healed:
    """By a card, and not by first aid."""

    soldier: SoldierTag
    wounds: int
    health: int
    kind: Literal["healed"] = "healed"


@dataclass(frozen=True, slots=True)
class Treated:
    soldier: SoldierTag
    patient: SoldierTag
    roll: Roll
    healed: int
    left: int
    kind: Literal["treated"] = "treated"


@dataclass(frozen=True, slots=True)
class LockTried:
    soldier: SoldierTag
    skill: Stat
    lock: str
    roll: Roll
    need: int
    opened: bool
    kind: Literal["lock_tried"] = "lock_tried"


@dataclass(frozen=True, slots=True)
class GearHandled:
    soldier: SoldierTag
    how: Literal["gave", "dropped", "picked_up", "discarded", "bipod", "laid", "triggered"]
    gear: str
    to: SoldierTag | None = None
    ammo: Ammo | None = None  # when only a magazine changed hands
    count: int | None = None  # out of a stack of several
    kind: Literal["gear_handled"] = "gear_handled"


@dataclass(frozen=True, slots=True)
class EnvironmentRolled:
    soldier: SoldierTag
    environment: str
    roll: Roll
    need: int
    kind: Literal["environment_rolled"] = "environment_rolled"


@dataclass(frozen=True, slots=True)
class HardySpent:
    soldier: SoldierTag
    environment: str
    kind: Literal["hardy_spent"] = "hardy_spent"


@dataclass(frozen=True, slots=True)
class Deployed:
    soldier: SoldierTag
    place: str
    kind: Literal["deployed"] = "deployed"


@dataclass(frozen=True, slots=True)
class CardsLost:
    soldier: SoldierTag
    cards: tuple[HandCard, ...]
    kind: Literal["cards_lost"] = "cards_lost"


@dataclass(frozen=True, slots=True)
class LocationPassed:
    """From a Soldier who went Down, since the route needs it."""

    soldier: SoldierTag
    location: str
    to: SoldierTag
    kind: Literal["location_passed"] = "location_passed"


SoldierEvent = (
    Paid | CardPlayed | CardsDrawn | CardLasted | Gained | Moved | GogglesLowered | CounterDrawn
    | FireHeld | Fired | Reloaded | SuppressChanged | Wounded | Treated | LockTried | GearHandled
    | EnvironmentRolled | HardySpent | Deployed | CardsLost | LocationPassed | Healed
    | TakenDown | Resupplied
)  # fmt: skip
