"""What a table keeps beside its game. It names seats, never users."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum, auto
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from bot.narration.chronicle import Note
from engine.cards.scenarios import MissionCards, Squad
from engine.state.actions import Action, Held


class Denied(Exception):
    """The table, rather than the rules, does not allow this. Nothing has changed."""


@dataclass(frozen=True, slots=True)
class User:
    id: int
    name: str
    moderator: bool = False  # can manage the channel


@dataclass(frozen=True, slots=True)
class Draft:
    """An action, and the discards that pay for it if the player chose them."""

    action: Action
    discards: tuple[Held, ...] | None = None


class Pace(StrEnum):
    LIVE = auto()
    POST = auto()


class Lobby(BaseModel):
    """The mission as chosen."""

    format: Literal[1] = 1
    scenario: str | None  # None when the four cards were picked one by one
    orders: MissionCards
    squad: Squad
    ready_made: bool = True  # the squad is swapped to suit the number of players
    assigned: bool = False  # the players have shared out the Soldiers themselves
    jam: bool = False
    tutorial: bool = False
    pace: Pace = Pace.LIVE
    deadline_hours: int | None = None


class Request(BaseModel):
    """An action that would spend teammates' Actions, and waits for their taps."""

    number: int
    seat: int
    draft: Draft
    actions: tuple[int, ...]
    waiting_on: list[int]


class Habit(BaseModel):
    """The same answer for the rest of this turn."""

    seat: int
    decision: str
    answer: Action


class Topic(StrEnum):
    """What a standing order can be about."""

    SELF_DEFENSE = auto()
    DEFENCE_CARDS = auto()
    ENVIRONMENT = auto()
    DISTRACTIONS = auto()
    COUNTER = auto()


class Stance(StrEnum):
    ASK = auto()
    AUTOMATIC = auto()
    NEVER = auto()


class Follow(BaseModel):
    leader: int
    cards: int  # the most that the Move may cost


class Reminder(BaseModel):
    """A seat that a mission by post is waiting for."""

    model_config = ConfigDict(serialize_by_alias=True)

    since: datetime  # when it was called, last pinged or last seen
    announced: bool = False  # it has had its first ping, so any more are repeats
    repeats: int = Field(default=0, alias="reminders")
    note: str = ""
    snoozed_until: datetime | None = None
    news: str = ""  # ours, and sent once, even to a seat that is not waited for


class Undoable(BaseModel):
    entry: int
    seat: int


class UndoRequest(BaseModel):
    number: int
    seat: int
    owner: int  # whose action it was


class Seen(BaseModel):
    """Where a player left off."""

    entry: int
    at: datetime


class TableState(BaseModel):
    """Whose say it is. Every question gets a new number, so no control answers a later one."""

    model_config = ConfigDict(serialize_by_alias=True)

    format: Literal[1] = 1
    questions: int = 0
    decision: int = 0  # the number of the game's pending decision
    asked_at: datetime | None = None
    request: Request | None = None
    habits: list[Habit] = Field(default_factory=list)
    host: int = 1

    entries: int = 0  # in the log
    moves: int = 0  # how many of those were the game's
    undoable: list[Undoable] = Field(default_factory=list)
    sealed_at: int | None = None  # the entry in this turn that last showed something hidden
    undo_request: UndoRequest | None = None

    # By Soldier.
    standing: dict[int, dict[Topic, Stance]] = Field(default_factory=dict)
    following: dict[int, Follow] = Field(default_factory=dict)
    loans: dict[int, int] = Field(default_factory=dict)  # the seat that lent them

    # By seat.
    autopilot: set[int] = Field(default_factory=set)
    reminders: dict[int, Reminder] = Field(default_factory=dict, alias="summons")
    seen: dict[int, Seen] = Field(default_factory=dict)
    vacated: dict[int, int] = Field(default_factory=dict)  # `entries` when its last player went
    handed_off: dict[int, int] = Field(default_factory=dict)  # `moves` at its last hand-off

    deadline: datetime | None = None
    timed_out: int | None = None  # the last turn in which a deadline passed
    acted: bool = True  # somebody has, since the last deadline
    asleep: bool = False

    news: Note | None = None  # the last thing that anyone did at the briefing

    def next_question(self) -> int:
        self.questions += 1
        return self.questions
