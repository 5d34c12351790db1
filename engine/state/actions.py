"""All that players can do. Soldiers go by number, Hostiles by letter and gear by serial."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from engine.cards.gear import Ammo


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


class Spend(StrEnum):
    """What pays for the Goggles."""

    CARD = auto()
    XP = auto()
    ACTION = auto()


class Hardship(StrEnum):
    HARDY = auto()
    SUPPRESS = auto()
    WOUND = auto()


@dataclass(frozen=True, slots=True)
class Move:
    soldier: int
    slot: int
    cards: tuple[Play, ...] = ()
    goggles: Spend | None = None  # lowered first, for a card or XP
    kind: Literal["move"] = "move"


@dataclass(frozen=True, slots=True)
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


@dataclass(frozen=True, slots=True)
class Reload:
    soldier: int
    weapon: int
    ammo: Ammo
    kind: Literal["reload"] = "reload"


@dataclass(frozen=True, slots=True)
class Draw:
    soldier: int
    discards: tuple[str, ...] = ()
    kind: Literal["draw"] = "draw"


@dataclass(frozen=True, slots=True)
class Recover:
    soldier: int
    kind: Literal["recover"] = "recover"


@dataclass(frozen=True, slots=True)
class Goggles:
    """Reveal a Hostile or, with none named, cancel night entrance costs for the turn."""

    soldier: int
    spend: Spend
    hostile: str | None = None
    kind: Literal["goggles"] = "goggles"


@dataclass(frozen=True, slots=True)
class PlayCard:
    play: Play
    soldier: int  # who benefits: the owner, unless it is a Support card
    hostile: str | None = None
    kind: Literal["play_card"] = "play_card"


@dataclass(frozen=True, slots=True)
class PlayLocation:
    location: Held
    kind: Literal["play_location"] = "play_location"


@dataclass(frozen=True, slots=True)
class Activate:
    kind: Literal["activate"] = "activate"


@dataclass(frozen=True, slots=True)
class Evade:
    hostile: str
    kind: Literal["evade"] = "evade"


@dataclass(frozen=True, slots=True)
class Retain:
    soldier: int
    card: str
    kind: Literal["retain"] = "retain"


@dataclass(frozen=True, slots=True)
class DeployBipod:
    soldier: int
    weapon: int
    kind: Literal["deploy_bipod"] = "deploy_bipod"


@dataclass(frozen=True, slots=True)
class FirstAid:
    soldier: int
    patient: int
    wound: int  # its place among the patient's Wound counters
    kind: Literal["first_aid"] = "first_aid"


@dataclass(frozen=True, slots=True)
class OpenLock:
    """Pick or Hack the Location that the Soldier is in, or Pick a Hostile's Door."""

    soldier: int
    hostile: str | None = None
    kind: Literal["open_lock"] = "open_lock"


@dataclass(frozen=True, slots=True)
class Give:
    soldier: int
    gear: int
    to: int
    kind: Literal["give"] = "give"


@dataclass(frozen=True, slots=True)
class GiveAmmo:
    soldier: int
    weapon: int
    ammo: Ammo
    to: int
    kind: Literal["give_ammo"] = "give_ammo"


@dataclass(frozen=True, slots=True)
class Drop:
    soldier: int
    gear: int
    kind: Literal["drop"] = "drop"


@dataclass(frozen=True, slots=True)
class PickUp:
    soldier: int
    gear: int
    kind: Literal["pick_up"] = "pick_up"


@dataclass(frozen=True, slots=True)
class Lighten:
    soldier: int
    gear: int
    kind: Literal["lighten"] = "lighten"


@dataclass(frozen=True, slots=True)
class LayDistraction:
    soldier: int
    weapon: int
    kind: Literal["lay_distraction"] = "lay_distraction"


@dataclass(frozen=True, slots=True)
class Trigger:
    slot: int
    kind: Literal["trigger"] = "trigger"


@dataclass(frozen=True, slots=True)
class Designate:
    soldier: int
    kind: Literal["designate"] = "designate"


@dataclass(frozen=True, slots=True)
class CallStrike:
    soldier: int
    kind: Literal["call_strike"] = "call_strike"


@dataclass(frozen=True, slots=True)
class EndTurn:
    kind: Literal["end_turn"] = "end_turn"


# Answers to a pending decision.


@dataclass(frozen=True, slots=True)
class Fire:
    mode: int
    kind: Literal["fire"] = "fire"


@dataclass(frozen=True, slots=True)
class HoldFire:
    kind: Literal["hold_fire"] = "hold_fire"


@dataclass(frozen=True, slots=True)
class SelfDefense:
    weapon: int
    kind: Literal["self_defense"] = "self_defense"


@dataclass(frozen=True, slots=True)
class Defend:
    play: Play
    kind: Literal["defend"] = "defend"


@dataclass(frozen=True, slots=True)
class Brace:
    kind: Literal["brace"] = "brace"


@dataclass(frozen=True, slots=True)
class Endure:
    hardship: Hardship
    kind: Literal["endure"] = "endure"


@dataclass(frozen=True, slots=True)
class LetPass:
    kind: Literal["let_pass"] = "let_pass"


@dataclass(frozen=True, slots=True)
class Sniff:
    discipline: int
    kind: Literal["sniff"] = "sniff"


@dataclass(frozen=True, slots=True)
class Deploy:
    slot: int
    kind: Literal["deploy"] = "deploy"


SoldierAction = (
    Move | Attack | Reload | Draw | Recover | Goggles | Retain | DeployBipod | FirstAid | OpenLock
    | Give | GiveAmmo | Drop | PickUp | Lighten | LayDistraction | Designate | CallStrike
)  # fmt: skip
TeamAction = PlayCard | PlayLocation | Activate | Evade | Trigger | EndTurn
Answer = Fire | HoldFire | SelfDefense | Defend | Brace | Endure | LetPass | Sniff | Deploy
Action = Annotated[SoldierAction | TeamAction | Answer, Field(discriminator="kind")]


def actor(action: Action) -> int | None:
    """The Soldier whose action this is, or None if it is the team's or an answer."""
    if isinstance(action, PlayCard):
        return action.play.owner
    return action.soldier if isinstance(action, SoldierAction) else None
