"""What a table keeps beside its game. It names seats, never users."""

from dataclasses import dataclass
from datetime import date, datetime
from enum import StrEnum, auto
from hashlib import sha256
from typing import Annotated, Literal, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from bot.narration.chronicle import Note
from bot.store.records import Guest, Seat
from engine.cards.scenarios import Difficulty, MissionCards, Setup, Squad, Veteran
from engine.state.actions import Action, Held

RATINGS_KEPT = 8  # so that a builder who puts something back sees the old rating at once


class Denied(Exception):
    """The table, rather than the rules, does not allow this. Nothing has changed."""


@dataclass(frozen=True, slots=True)
class User:
    id: int
    name: str
    moderator: bool = False  # can manage the channel

    @classmethod
    def of(cls, person: Seat | Guest) -> Self:
        return cls(person.user_id, person.name)


@dataclass(frozen=True, slots=True)
class Draft:
    """An action, and the discards that pay for it if the player chose them."""

    action: Action
    discards: tuple[Held, ...] | None = None
    aim: bool = False  # stop at the counter and ask, whatever the standing orders


class Pace(StrEnum):
    LIVE = auto()
    POST = auto()


class Access(StrEnum):
    ASK = auto()  # anyone joins the briefing, and after the start it takes a player's yes
    OPEN = auto()
    INVITE = auto()


class Defaults(BaseModel):
    """A server's choices for the options that /mission new is not given."""

    format: Literal[1] = 1
    pace: Pace = Pace.LIVE
    thread: bool = False
    access: Access = Access.ASK
    pack: str = ""  # its name


class Practice(BaseModel):
    """A mission that began at a moment of an earlier one. It counts for no record."""

    mission: int
    action: int  # the place in its record of the first to be retried
    turn: int
    crews: list[list[int]]  # the Soldiers that each of its seats ran


class Weekly(BaseModel):
    """A mission that is a week's challenge. Its shuffle is kept apart, with the week."""

    week: date
    squads: tuple[Squad, ...]  # the ready ones


class Leg(BaseModel):
    """Which of its campaign's missions this is. The campaign is named by the mission's row."""

    chapter: str
    number: int  # how many were played before it


class Rated(BaseModel):
    chance: float  # the autopilot's
    difficulty: Difficulty  # the nearest band
    within: bool  # that band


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
    practice: Practice | None = None
    challenge: Weekly | None = None
    campaign: Leg | None = None
    veterans: tuple[Veteran, ...] = ()
    pace: Pace = Pace.LIVE
    deadline_hours: int | None = None
    access: Access = Access.ASK
    starts_at: datetime | None = None
    ratings: dict[str, Rated] = Field(default_factory=dict)  # by a hash of what was rated

    @property
    def setup(self) -> Setup:
        return Setup(orders=self.orders, squad=self.squad, jam=self.jam, veterans=self.veterans)

    @property
    def soldier_ids(self) -> list[str]:
        return [recruit.soldier for recruit in self.squad.soldiers]

    @property
    def rating(self) -> Rated | None:
        """Only ever of the cards, squad and rules as they are now."""
        return self.ratings.get(_digest(self.setup)) if self.ratings else None

    def keep_rating(self, rated: Rated) -> None:
        newest = [*self.ratings.items(), (_digest(self.setup), rated)]
        self.ratings = dict(newest[-RATINGS_KEPT:])


def _digest(setup: Setup) -> str:
    return sha256(setup.model_dump_json().encode()).hexdigest()[:16]


class Request(BaseModel):
    """An action that would spend teammates' Actions, XP or cards, and waits for their taps."""

    number: int
    seat: int
    draft: Draft
    actions: tuple[int, ...]
    waiting_on: list[int]
    xp: tuple[int, ...] = ()
    cards: tuple[Held, ...] = ()
    decision: int | None = None  # the question that it answers, if it answers one
    risk: str | None = None  # what its player was warned of, and accepted


class Suggestion(BaseModel):
    """An action that a player has put together for a teammate's Soldier."""

    number: int
    seat: int
    soldier: int
    draft: Draft


class TeamPlan(BaseModel):
    seat: int  # who last edited it
    text: str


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


@dataclass(frozen=True, slots=True)
class Order:
    """Something for a Soldier to do, once it can be done safely, while their player is away."""

    do: Literal["follow", "move", "attack", "reload", "draw", "exactly"] = "follow"
    leader: int | None = None  # to follow
    cards: int = 0  # the most that it may cost
    hostile: str | None = None  # to attack
    draft: Draft | None = None  # to do exactly, and only at the cost and odds in `quoted`
    quoted: str | None = None


# Format 1 stored one order by itself.
Orders = Annotated[list[Order], BeforeValidator(lambda v: [v] if isinstance(v, dict) else v)]


class Reminder(BaseModel):
    """A seat that a mission by post is waiting for."""

    model_config = ConfigDict(serialize_by_alias=True)

    since: datetime  # when it was called, last pinged or last seen
    announced: bool = False  # it has had its first ping, so any more are repeats
    repeats: int = Field(default=0, alias="reminders")
    note: str = ""
    snoozed_until: datetime | None = None
    news: str = ""  # ours, and sent once, even to a seat that is not waited for
    retry_at: datetime | None = None  # a ping is on its way, and is sent again if it is not by then
    ending: bool = False  # the news is that the mission is over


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


class Wait(BaseModel):
    """How long the table has waited for a seat, with no sign of its player."""

    since: datetime
    held_up: datetime | None = None  # by a teammate's decision, since then
    question: int = 0  # its number, once the table has been told


class Vote(BaseModel):
    """To abandon the mission."""

    number: int
    turn: int
    seats: set[int] = Field(default_factory=set)
    vetoed: bool = False


class Restored(BaseModel):
    """The post that was the newest when a backup was restored, and its revision then."""

    post: int
    revision: int


class TableState(BaseModel):
    """Whose say it is. Every question gets a new number, so no control answers a later one."""

    model_config = ConfigDict(serialize_by_alias=True)

    format: Literal[1] = 1
    questions: int = 0
    decision: int = 0  # the number of the game's pending decision
    asked_at: datetime | None = None
    request: Request | None = None
    later_requests: list[Request] = Field(default_factory=list)  # one is asked at a time
    suggestions: list[Suggestion] = Field(default_factory=list)
    plan: TeamPlan | None = None
    loss_accepted: int | None = None  # the turn that a player chose to end, though it may lose
    asks_owners: bool = False  # before their cards and XP are spent; missions of format 1 do not
    habits: list[Habit] = Field(default_factory=list)
    host: int = 1
    lent_steps: int = 0  # the actions that lent Soldiers have taken this turn
    assisted: bool = False  # by a hint, or by the autopilot playing a lent Soldier
    hurried_in: int | None = None  # the last turn in which they had no time to look ahead

    entries: int = 0  # in the log
    moves: int = 0  # how many of those were the game's
    undoable: list[Undoable] = Field(default_factory=list)
    sealed_at: int | None = None  # the entry in this turn that last showed something hidden
    undo_request: UndoRequest | None = None

    # By Soldier.
    standing: dict[int, dict[Topic, Stance]] = Field(default_factory=dict)
    orders: dict[int, Orders] = Field(default_factory=dict, alias="following")
    loans: dict[int, int] = Field(default_factory=dict)  # the seat that lent them

    # By seat.
    autopilot: set[int] = Field(default_factory=set)
    lent_done: dict[int, int] = Field(default_factory=dict)  # `entries` when it found nothing to do
    always_allow: set[int] = Field(default_factory=set)  # teammates may spend without asking
    reminders: dict[int, Reminder] = Field(default_factory=dict, alias="summons")
    seen: dict[int, Seen] = Field(default_factory=dict)
    vacated: dict[int, int] = Field(default_factory=dict)  # `entries` when its last player went
    handed_off: dict[int, int] = Field(default_factory=dict)  # `moves` at its last hand-off

    deadline: datetime | None = None
    given_back_until: datetime | None = None  # the end of the last outage that was made up for
    timed_out: int | None = None  # the last turn in which a deadline passed
    acted: bool = True  # somebody has, since the last deadline
    asleep: bool = False
    restored: Restored | None = None

    news: Note | None = None  # the last thing that anyone did at the briefing
    briefed_at: datetime | None = None
    reminded: bool = False  # of a scheduled briefing's time
    vote: Vote | None = None
    waits: dict[int, Wait] = Field(default_factory=dict)  # by seat
    asking_since: dict[int, datetime] = Field(default_factory=dict)  # by guest, to join
    kept_out: set[int] = Field(default_factory=set)  # removed guests, whose invitation is open

    @property
    def away(self) -> set[int]:
        """The seats that have lent their Soldiers, to a teammate or to the autopilot."""
        return {*self.autopilot, *self.loans.values()}

    def next_question(self) -> int:
        self.questions += 1
        return self.questions
