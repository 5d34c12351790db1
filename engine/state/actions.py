"""All that players can do. Soldiers go by number, Hostiles by letter and gear by serial."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Annotated, Literal, NamedTuple, TypeVar, dataclass_transform

from pydantic import Field

from engine.cards.gear import Ammo

T = TypeVar("T")


@dataclass_transform(frozen_default=True)
def _action(cls: type[T]) -> type[T]:
    """Frozen only to the type checker: listing builds many, and freezing triples their cost."""
    return dataclass(slots=True, unsafe_hash=True)(cls)


class Held(NamedTuple):
    """A card, by its id, in a Soldier's hand."""

    owner: int
    card: str


class Play(NamedTuple):
    """An Action card, by its id, played from a Soldier's hand."""

    owner: int
    card: str
    upgun: bool = False


@dataclass(frozen=True, slots=True)
class Payment:
    """How to meet an action's cost. The engine proposes whatever is left out."""

    discards: tuple[Held, ...] | None = None
    payers: tuple[int, ...] = ()  # Soldiers to draw on first
    withheld: tuple[int, ...] = ()  # Soldiers whose cards and XP are not on offer
    any_copy: bool = False  # the discards were only named, so the nearest copy of each will do


class Spend(StrEnum):
    """What pays for the Goggles."""

    CARD = auto()
    XP = auto()
    ACTION = auto()


class Hardship(StrEnum):
    HARDY = auto()
    SUPPRESS = auto()
    WOUND = auto()


class Tally(StrEnum):
    """What players may Adjust."""

    NOISE = auto()
    WOUNDS = auto()
    SUPPRESS = auto()
    KILLS = auto()
    CARDS = auto()
    XP = auto()
    ACTIONS = auto()


@_action
class Move:
    soldier: int
    slot: int
    cards: tuple[Play, ...] = ()
    goggles: Spend | None = None  # lowered first, for a card or XP
    kind: Literal["move"] = "move"


@_action
class Attack:
    """With no weapon, a Squad Soldier fires their own and anyone else fights unarmed.

    A Fire Mode given here fires straight through a plain bonus counter.
    """

    soldier: int
    hostile: str
    weapon: int | None = None
    cards: tuple[Play, ...] = ()
    mode: int | None = None
    door: bool = False
    kind: Literal["attack"] = "attack"


@_action
class Reload:
    soldier: int
    weapon: int
    ammo: Ammo
    kind: Literal["reload"] = "reload"


@_action
class Draw:
    soldier: int
    discards: tuple[str, ...] = ()
    kind: Literal["draw"] = "draw"


@_action
class Recover:
    soldier: int
    kind: Literal["recover"] = "recover"


@_action
class Goggles:
    """Reveal a Hostile or, with none named, cancel night entrance costs for the turn."""

    soldier: int
    spend: Spend
    hostile: str | None = None
    kind: Literal["goggles"] = "goggles"


@_action
class PlayCard:
    play: Play
    soldier: int  # who benefits: the owner, unless it is a Support card
    hostile: str | None = None
    kind: Literal["play_card"] = "play_card"


@_action
class PlayLocation:
    location: Held
    kind: Literal["play_location"] = "play_location"


@_action
class Activate:
    kind: Literal["activate"] = "activate"


@_action
class Evade:
    hostile: str
    kind: Literal["evade"] = "evade"


@_action
class Retain:
    soldier: int
    card: str
    kind: Literal["retain"] = "retain"


@_action
class DeployBipod:
    soldier: int
    weapon: int
    kind: Literal["deploy_bipod"] = "deploy_bipod"


@_action
class FirstAid:
    soldier: int
    patient: int
    wound: int  # its place among the patient's Wound counters
    kind: Literal["first_aid"] = "first_aid"


@_action
class OpenLock:
    """Pick or Hack the Location that the Soldier is in, or Pick a Hostile's Door."""

    soldier: int
    hostile: str | None = None
    kind: Literal["open_lock"] = "open_lock"


@_action
class Give:
    soldier: int
    gear: int
    to: int
    count: int | None = None  # of a stack of counters, or all of them
    kind: Literal["give"] = "give"


@_action
class GiveAmmo:
    soldier: int
    weapon: int
    ammo: Ammo
    to: int
    kind: Literal["give_ammo"] = "give_ammo"


@_action
class TakeAmmo:
    """One magazine, from a gun that is lying in the Soldier's Location."""

    soldier: int
    weapon: int
    ammo: Ammo
    kind: Literal["take_ammo"] = "take_ammo"


@_action
class Drop:
    soldier: int
    gear: int
    count: int | None = None
    kind: Literal["drop"] = "drop"


@_action
class PickUp:
    soldier: int
    gear: int
    count: int | None = None
    kind: Literal["pick_up"] = "pick_up"


@_action
class Lighten:
    soldier: int
    gear: int
    count: int | None = None
    kind: Literal["lighten"] = "lighten"


@_action
class LayDistraction:
    soldier: int
    weapon: int
    kind: Literal["lay_distraction"] = "lay_distraction"


@_action
class Trigger:
    slot: int
    kind: Literal["trigger"] = "trigger"


@_action
class Designate:
    soldier: int
    kind: Literal["designate"] = "designate"


@_action
class CallStrike:
    soldier: int
    kind: Literal["call_strike"] = "call_strike"


@_action
class EndTurn:
    kind: Literal["end_turn"] = "end_turn"


@_action
class Adjust:
    """Apply a card's own text. The Soldier suffers it, gains it, makes the Noise or the kill."""

    soldier: int
    what: Tally
    amount: int  # negative for less
    hostile: str | None = None  # who takes the kills, or the Suppress in the Soldier's place
    card: str | None = None  # the one to discard, if it is not lost at random
    kind: Literal["adjust"] = "adjust"


# Answers to a pending decision.


@_action
class Fire:
    mode: int
    kind: Literal["fire"] = "fire"


@_action
class HoldFire:
    kind: Literal["hold_fire"] = "hold_fire"


@_action
class SelfDefense:
    weapon: int
    kind: Literal["self_defense"] = "self_defense"


@_action
class Defend:
    play: Play
    kind: Literal["defend"] = "defend"


@_action
class Brace:
    kind: Literal["brace"] = "brace"


@_action
class Endure:
    hardship: Hardship
    kind: Literal["endure"] = "endure"


@_action
class LetPass:
    kind: Literal["let_pass"] = "let_pass"


@_action
class Sniff:
    discipline: int
    kind: Literal["sniff"] = "sniff"


@_action
class Deploy:
    slot: int
    kind: Literal["deploy"] = "deploy"


SoldierAction = (
    Move | Attack | Reload | Draw | Recover | Goggles | Retain | DeployBipod | FirstAid | OpenLock
    | Give | GiveAmmo | TakeAmmo | Drop | PickUp | Lighten | LayDistraction | Designate | CallStrike
)  # fmt: skip
TeamAction = PlayCard | PlayLocation | Activate | Evade | Trigger | EndTurn
Answer = Fire | HoldFire | SelfDefense | Defend | Brace | Endure | LetPass | Sniff | Deploy
Action = Annotated[SoldierAction | TeamAction | Answer | Adjust, Field(discriminator="kind")]


def actor(action: Action) -> int | None:
    """The Soldier whose action this is, or None if it is the team's or an answer."""
    if isinstance(action, PlayCard):
        return action.play.owner
    return action.soldier if isinstance(action, SoldierAction) else None
