"""What a table keeps beside its game. It names seats, never users."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from pydantic import BaseModel, Field

from engine.cards.scenarios import Orders, Squad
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


class Lobby(BaseModel):
    """The mission as chosen."""

    format: Literal[1] = 1
    scenario: str | None  # None when the four cards were picked one by one
    orders: Orders
    squad: Squad
    ready_made: bool = True  # the squad is swapped to suit the number of players
    assigned: bool = False  # the players have shared out the Soldiers themselves
    jam: bool = False
    tutorial: bool = False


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


class Floor(BaseModel):
    """Whose say it is. Every question gets a new number, so no control answers a later one."""

    format: Literal[1] = 1
    questions: int = 0
    decision: int = 0  # the number of the game's pending decision
    asked_at: datetime | None = None
    request: Request | None = None
    habits: list[Habit] = Field(default_factory=list)

    def next_question(self) -> int:
        self.questions += 1
        return self.questions
