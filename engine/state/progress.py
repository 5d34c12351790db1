"""How a campaign stands between missions. It never changes: each step makes a new one."""

from enum import StrEnum, auto
from typing import Literal, NamedTuple

from engine.cards.base import Data
from engine.cards.scenarios import Veteran


class Member(Veteran):
    """A Soldier on the roster, with a tally of their deeds."""

    missions: int = 0
    wins: int = 0
    silent: int = 0  # missions with no alarm
    kills: int = 0
    merit: int = 0


class Fate(StrEnum):
    WOUNDED = auto()
    RESTED = auto()
    PROMOTED = auto()
    LOST = auto()
    REPLACEMENT = auto()  # for one who is lost


class Report(NamedTuple):
    soldier: str  # their card's id
    name: str
    fate: Fate


class Played(Data):
    chapter: str
    won: bool
    abandoned: bool
    alert_before: int
    alert_after: int
    reports: tuple[Report, ...]


class Progress(Data):
    format: Literal[1] = 1
    campaign: str
    seed: int  # for the Skills that promotions offer
    chapter: str | None  # the next, unless the team has still to choose it or all is over
    alert: int
    roster: tuple[Member, ...]
    lost: tuple[Member, ...] = ()
    played: tuple[Played, ...] = ()

    @property
    def wins(self) -> int:
        return sum(mission.won for mission in self.played)
