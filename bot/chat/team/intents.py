"""What the controls of the Team and standing-order panels do."""

from dataclasses import dataclass
from typing import Literal

from bot.tables.state import Topic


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
    """With no leader, cancel the order."""

    soldier: int
    leader: int | None = None
    cards: int = 0
    kind: Literal["leave_order"] = "leave_order"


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


TeamIntent = Team | OverTo | LeaveOrder | StandingOrders | Lend | Reclaim | Undo
