"""Hostile cards and their two faces."""

import re
from collections.abc import Iterator
from enum import StrEnum, auto
from typing import Annotated, NamedTuple

from pydantic import BeforeValidator, Field

from engine.cards.base import (
    PRINTED,
    TEXT_OR_NUMBER,
    Adjustment,
    CardId,
    Count,
    D10Span,
    Data,
    GameCard,
    Positive,
    PrintedSpan,
    not_covered_once,
)


class HostileKeyword(StrEnum):
    FEARLESS = auto()
    INSPIRE = auto()
    STRUCTURE = auto()
    VEHICLE = auto()
    AIRCRAFT = auto()
    INANIMATE = auto()
    VULNERABLE = auto()


_HARD_TARGETS = frozenset(
    {
        HostileKeyword.STRUCTURE,
        HostileKeyword.VEHICLE,
        HostileKeyword.AIRCRAFT,
        HostileKeyword.INANIMATE,
    }
)


class Harm(NamedTuple):
    """One cell of an attack table: "miss", "1", "2 again" or "1 all"."""

    wounds: int = 0
    all: bool = False
    again: bool = False

    def __str__(self) -> str:
        return f"{self.wounds}{' all' * self.all}{' again' * self.again}" if self.wounds else "miss"


def _read_harm(printed: object) -> Harm:
    if str(printed) == "miss":
        return Harm()
    match = re.fullmatch(r"([1-9]\d?)( all)?( again)?", str(printed))
    if not match:
        raise ValueError(f'write "miss" or wounds, such as "1" or "2 all again", not {printed!r}')
    return Harm(int(match[1]), bool(match[2]), bool(match[3]))


PrintedHarm = Annotated[Harm, BeforeValidator(_read_harm), PRINTED, TEXT_OR_NUMBER]


class Entry(StrEnum):
    """Where the Place keyword puts a Hostile."""

    FRONT = auto()
    REAR = auto()
    BEHIND = auto()
    BEYOND = auto()
    OBJECTIVE = auto()


class Placement(Data):
    where: Entry
    slots: Positive = 1


class Door(Data):
    cover: Count  # of the Door itself
    pick: Positive
    open_cover: Count  # of the Hostile, once the Door is open


class Face(GameCard):
    """One side of a Hostile card. A Revealed side with no reticles was only shadows."""

    value: Count
    cover: Count = 0
    reticles: int = Field(ge=0, le=8)
    alarm: Positive = 5
    evade: Count | None = None
    search: tuple[Count, Count, Count] = (0, 0, 0)
    stays: D10Span | None = None  # the d10 rolls on which it stays put; Stationary if left out
    range: Count = 0
    columns: tuple[Positive, ...] = Field(default=(1,), min_length=1)  # fewest open reticles
    entrance: tuple[Count, ...] = ()
    attack: dict[D10Span, tuple[PrintedHarm, ...]] = Field(default_factory=dict)
    keywords: tuple[HostileKeyword, ...] = ()
    penetration: Count = 0
    size: Adjustment = 0
    maintain: Count | None = None
    screened_by: PrintedSpan | None = None
    place: Placement | None = None
    door: Door | None = None

    @property
    def ignores_suppress(self) -> bool:
        return HostileKeyword.FEARLESS in self.keywords or self._hard_target

    @property
    def draws_counter(self) -> bool:
        return HostileKeyword.VULNERABLE in self.keywords or not self._hard_target

    @property
    def _hard_target(self) -> bool:
        return not _HARD_TARGETS.isdisjoint(self.keywords)

    def column(self, open_reticles: int) -> int:
        """The column of its tables that a Hostile with an open reticle reads."""
        return next(i for i, fewest in enumerate(self.columns) if open_reticles >= fewest)

    def harm(self, roll: int, open_reticles: int) -> Harm:
        row = next(row for rolls, row in self.attack.items() if rolls.covers(roll))
        return row[self.column(open_reticles)]

    def faults(self) -> Iterator[tuple[str, str]]:
        if list(self.columns) != sorted(set(self.columns), reverse=True) or self.columns[-1] != 1:
            yield "columns", "must count down to 1, such as 3, 1"
        width = f"an entry for each of the card's columns, which are {list(self.columns)}"
        if self.entrance and len(self.entrance) != len(self.columns):
            yield "entrance", f"needs {width}"
        for row, cells in self.attack.items():
            if len(cells) != len(self.columns):
                yield "attack", f"the row {row} needs {width}"
        if self.attack and (rolls := not_covered_once(self.attack, 10)):
            yield "attack", f"needs exactly one row for a roll of {rolls}"


class HostileCard(Face):
    """A card of the Hostile deck: its Revealed side, and the Unrevealed face that hides it."""

    unrevealed: CardId
    copies: Positive = 1


class ReactionForceCard(Face):
    copies: Positive = 1
