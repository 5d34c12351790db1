"""The rows of the database."""

import json
import sqlite3
from dataclasses import dataclass, field
from datetime import UTC, date, datetime
from enum import StrEnum, auto
from typing import NamedTuple

from bot.store.campaigns import CampaignRow
from bot.store.database import Statement

VACANT = 0  # the user id of a seat that nobody is in
FIRST_GUEST = 101  # guests are numbered apart from seats, so that one number can name either


class Status(StrEnum):
    LOBBY = auto()
    PLAYING = auto()
    FINISHED = auto()
    ABANDONED = auto()

    @property
    def live(self) -> bool:
        return self in (Status.LOBBY, Status.PLAYING)


class Readiness(StrEnum):
    ACTING = auto()
    WAITING = auto()
    DONE = auto()


@dataclass(slots=True)
class Seat:
    number: int
    user_id: int
    name: str
    soldiers: list[int] = field(default_factory=list)
    readiness: Readiness = Readiness.ACTING
    shares: bool = True  # teammates may spend its cards and XP

    @property
    def vacant(self) -> bool:
        return self.user_id == VACANT

    @property
    def idle(self) -> bool:
        return self.readiness is not Readiness.ACTING


class Role(StrEnum):
    NONE = auto()  # only named in the story
    INVITED = auto()
    ASKING = auto()  # to join a mission in play
    WAITING = auto()  # for a seat at a scheduled briefing
    REFUSED = auto()  # and may not ask again
    REMOVED = auto()  # and stays out until invited
    ENDED = auto()  # abandoned the mission, or voted to
    GAVE_UP = auto()  # its campaign


@dataclass(slots=True)
class Guest:
    """Someone whom a mission knows apart from any seat that they have."""

    number: int
    user_id: int
    name: str
    role: Role = Role.NONE
    seat: int | None = None  # that they are invited to take over
    soldier: int | None = None  # that they would like
    called: bool = False  # they have been pinged with an invitation
    asked: bool = False  # the host has been pinged with their request

    @property
    def erased(self) -> bool:
        return self.user_id == VACANT


class PostKind(StrEnum):
    BRIEFING = auto()
    SOLDIER_TURN = auto()
    HOSTILE_TURN = auto()
    DEBRIEF = auto()
    ABANDONED = auto()
    AFTERMATH = auto()  # what it did to its campaign. Its turn says which mission of that it was
    GIVEN_UP = auto()  # its campaign


@dataclass(slots=True)
class Post:
    """A public message. The table raises `revision`, and the publisher brings `shown` up to it."""

    number: int
    kind: PostKind
    turn: int = 0
    view: str | None = None
    revision: int = 1
    called: int = 0  # the revision that last asked for a ping
    calling: list[int] = field(default_factory=list)  # the seats and guests to ping
    shown: int = 0
    message_id: int | None = None

    @property
    def pings(self) -> list[int]:
        return self.calling if self.called > self.shown else []


@dataclass(frozen=True, slots=True)
class LogEntry:
    number: int
    post: int
    seat: int | None
    at: datetime
    events: str | None = None
    note: str | None = None


class KeptAction(NamedTuple):
    entry: int  # where its events begin in the log
    seat: int | None
    action: str  # with its payment
    position: str  # before it


@dataclass(frozen=True, slots=True)
class Panel:
    token: str
    user_id: int
    intents: str


@dataclass(slots=True)
class ChallengeEntry:
    """What makes a mission a game of a week's challenge."""

    week: date  # its Monday
    seed: int = field(repr=False)
    practice: bool = False  # it is not on the standings
    repeaters: list[int] = field(default_factory=list)  # seated users who have played it elsewhere


@dataclass(slots=True)
class Mission:
    id: int
    guild_id: int
    channel_id: int
    pack: str
    status: Status
    lobby: str
    state: str
    snapshot: str | None
    seats: list[Seat]
    post: Post  # the newest
    due_at: datetime | None = None
    guests: list[Guest] = field(default_factory=list)
    campaign: CampaignRow | None = None
    challenge: ChallengeEntry | None = None


@dataclass(slots=True)
class Changes:
    """What one interaction adds to a mission, beyond the mission's own row and seats."""

    posts: dict[int, Post] = field(default_factory=dict)
    log: list[LogEntry] = field(default_factory=list)
    snapshots: dict[int, str] = field(default_factory=dict)  # for undo, by log entry
    forget_from: int | None = None  # the first entry whose snapshot is no longer needed
    actions: list[KeptAction] = field(default_factory=list)  # for the Review
    undone_from: int | None = None  # the first entry that no longer counts
    unquoted: set[int] = field(default_factory=set)  # seats whose typed notes are to be blanked
    new_panel: Panel | None = None
    used_panel: str | None = None
    void_panels: bool = False
    attempts: list[int] = field(default_factory=list)  # users who now see a challenge's deal
    statements: list[Statement] = field(default_factory=list)  # for what outlasts the mission


def read_mission(row: sqlite3.Row) -> Mission:
    """A mission's columns, its newest post's, and its seats and guests as JSON arrays."""
    return Mission(
        id=row["id"],
        guild_id=row["guild_id"],
        channel_id=row["channel_id"],
        pack=row["pack"],
        status=Status(row["status"]),
        lobby=row["lobby"],
        state=row["floor"],
        snapshot=row["snapshot"],
        seats=[
            Seat(number, user_id, name, json.loads(soldiers), Readiness(readiness), bool(shares))
            for number, user_id, name, soldiers, readiness, shares in sorted(
                json.loads(row["seats"])
            )
        ],
        post=read_post(row),
        due_at=row["due_at"] and datetime.fromtimestamp(row["due_at"], UTC),
        guests=[
            Guest(number, user_id, name, Role(role), seat, soldier, bool(called), bool(asked))
            for _, number, user_id, name, role, seat, soldier, called, asked in sorted(
                json.loads(row["guests"])
            )
        ],
        challenge=row["challenge"] and _read_challenge(*json.loads(row["challenge"])),
    )


def _read_challenge(week: str, seed: int, practice: int, repeaters: list[int]) -> ChallengeEntry:
    return ChallengeEntry(date.fromisoformat(week), seed, bool(practice), repeaters)


def read_post(row: sqlite3.Row) -> Post:
    return Post(
        number=row["number"],
        kind=PostKind(row["kind"]),
        turn=row["turn"],
        view=row["view"],
        revision=row["revision"],
        called=row["called"],
        calling=json.loads(row["calling"]),
        shown=row["shown"],
        message_id=row["message_id"],
    )
