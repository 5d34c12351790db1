"""What the controls of a private panel do. They are stored with the panel, under their `kind`."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Annotated, Literal

from pydantic import BaseModel, Field, ValidationError

from bot.chat.ui.squad_intents import SquadIntent
from bot.store.records import Panel, Readiness
from bot.tables.state import Draft, Order, Topic
from engine.cards.scenarios import Difficulty
from engine.state.actions import Held, Play, Tally


class Group(StrEnum):
    """Actions that share a button on the Act panel."""

    LOCATIONS = auto()
    ATTACK = auto()
    RELOAD = auto()
    CARDS = auto()
    GOGGLES = auto()
    EVADE = auto()
    USE = auto()
    GEAR = auto()


@dataclass(frozen=True, slots=True)
class Home:
    soldier: int | None = None
    kind: Literal["home"] = "home"


@dataclass(frozen=True, slots=True)
class More:
    """All that a Soldier can do. For a teammate's, all that can be suggested."""

    soldier: int
    kind: Literal["more"] = "more"


@dataclass(frozen=True, slots=True)
class Browse:
    """List a Soldier's actions of one group, or else the drafts given."""

    soldier: int | None
    group: Group | None = None
    drafts: tuple[Draft, ...] = ()
    page: int = 0
    kind: Literal["browse"] = "browse"


@dataclass(frozen=True, slots=True)
class Consider:
    """Look over an action before taking it."""

    draft: Draft
    soldier: int | None = None
    kind: Literal["review"] = "review"


Considered = Annotated[Consider, Field(alias="review")]


@dataclass(frozen=True, slots=True)
class ChooseCards:
    """Play the selected cards on a Move or an Attack."""

    considered: Considered
    choices: tuple[Play, ...]
    kind: Literal["choose_cards"] = "choose_cards"


@dataclass(frozen=True, slots=True)
class ChooseDiscards:
    considered: Considered
    choices: tuple[Held, ...]
    kind: Literal["choose_discards"] = "choose_discards"


@dataclass(frozen=True, slots=True)
class Take:
    draft: Draft
    soldier: int | None = None
    quoted: str | None = None  # a hash of the cost and odds that the player was shown
    sure: bool = False
    repeat: bool = False  # the same answer for the rest of this turn
    loses: bool = False  # the player was warned of losing the mission
    kind: Literal["take"] = "take"


@dataclass(frozen=True, slots=True)
class Adjusting:
    """Choose an adjustment, as far as it is still open."""

    soldier: int
    what: Tally | None = None
    hostile: str | None = None
    kind: Literal["adjusting"] = "adjusting"


@dataclass(frozen=True, slots=True)
class Suggest:
    draft: Draft
    soldier: int
    kind: Literal["suggest"] = "suggest"


@dataclass(frozen=True, slots=True)
class ShowTable:
    considered: Considered
    kind: Literal["show_table"] = "show_table"


@dataclass(frozen=True, slots=True)
class Ready:
    readiness: Readiness
    sure: bool = False
    loses: bool = False  # the player was warned of losing the mission
    kind: Literal["ready"] = "ready"


@dataclass(frozen=True, slots=True)
class TakeOver:
    soldier: int
    kind: Literal["take_over"] = "take_over"


@dataclass(frozen=True, slots=True)
class Share:
    shares: bool
    ask: bool = False
    kind: Literal["share"] = "share"


@dataclass(frozen=True, slots=True)
class ChooseMission:
    """Take the selected card as one part of the mission, or deal all four."""

    part: Literal["scenario", "insertion", "mission", "objective", "extraction", "random"]
    difficulty: Difficulty = Difficulty.NORMAL  # of a deal
    kind: Literal["choose_mission"] = "choose_mission"


@dataclass(frozen=True, slots=True)
class BrowseMissions:
    """Turn to another page of the cards that a mission can be made of."""

    page: int
    kind: Literal["browse_missions"] = "browse_missions"


@dataclass(frozen=True, slots=True)
class SetJam:
    jam: bool
    kind: Literal["set_jam"] = "set_jam"


@dataclass(frozen=True, slots=True)
class Abandon:
    sure: bool = False
    kind: Literal["abandon"] = "abandon"


@dataclass(frozen=True, slots=True)
class Dismiss:
    kind: Literal["dismiss"] = "dismiss"


@dataclass(frozen=True, slots=True)
class Team:
    soldier: int | None = None
    kind: Literal["team"] = "team"


@dataclass(frozen=True, slots=True)
class OverTo:
    seat: int
    note: str = ""
    kind: Literal["over_to"] = "over_to"


@dataclass(frozen=True, slots=True)
class LeaveOrder:
    """Add an order, which may be to follow a leader for so many cards. With none, cancel all."""

    soldier: int
    leader: int | None = None
    cards: int = 0
    order: Order | None = None
    kind: Literal["leave_order"] = "leave_order"


@dataclass(frozen=True, slots=True)
class ShowOrders:
    soldier: int
    kind: Literal["show_orders"] = "show_orders"


@dataclass(frozen=True, slots=True)
class StandingOrders:
    """With a topic, set it to the selected stance."""

    soldier: int
    topic: Topic | None = None
    kind: Literal["standing_orders"] = "standing_orders"


@dataclass(frozen=True, slots=True)
class Lend:
    to: int | None  # a seat, or the autopilot
    kind: Literal["lend"] = "lend"


@dataclass(frozen=True, slots=True)
class Reclaim:
    kind: Literal["reclaim"] = "reclaim"


@dataclass(frozen=True, slots=True)
class Undo:
    entry: int | None = None  # the action that the player was looking at
    kind: Literal["undo"] = "undo"


TeamIntent = Team | OverTo | LeaveOrder | ShowOrders | StandingOrders | Lend | Reclaim | Undo
Intent = Annotated[
    Home
    | More
    | Browse
    | Consider
    | ChooseCards
    | ChooseDiscards
    | Take
    | Adjusting
    | Suggest
    | ShowTable
    | Ready
    | TakeOver
    | Share
    | ChooseMission
    | BrowseMissions
    | SetJam
    | Abandon
    | SquadIntent
    | TeamIntent
    | Dismiss,
    Field(discriminator="kind"),
]


class _Stored(BaseModel):
    format: Literal[1]
    body: list[Intent]


def dump(intents: list[Intent]) -> str:
    return _Stored(format=1, body=intents).model_dump_json(by_alias=True)


def offered(panel: Panel | None) -> list[Intent]:
    """A panel that is gone, or that this version cannot read, offers nothing."""
    try:
        return _Stored.model_validate_json(panel.intents).body if panel else []
    except ValidationError:
        return []
