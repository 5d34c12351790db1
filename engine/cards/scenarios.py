"""Squads and missions as they are written down before play."""

from collections.abc import Iterable
from enum import StrEnum, auto
from typing import Self

from pydantic import Field

from engine.cards.base import (
    Card,
    CardId,
    Count,
    Data,
    Few,
    Name,
    Positive,
    PrintedSpan,
    Several,
    is_empty,
)
from engine.cards.gear import Ammo


class Purchase(Data):
    """One Weapon or piece of Equipment. Ammo that is neither black nor regular is subsonic."""

    card: CardId
    count: Positive = 1  # counters of something Expended
    black: Count = 0
    regular: Count = 0
    extra_sets: Few = 0
    loaded: Ammo | None = None  # the best kind carried, if left out
    attachments: tuple[CardId, ...] = ()


class Recruit(Data):
    """A Soldier and what was bought for them. Listing their free gear only sets its ammo."""

    soldier: CardId
    gear: tuple[Purchase, ...] = ()
    skills: tuple[CardId, ...] = ()


class Squad(Data):
    name: Name = "Squad"
    soldiers: tuple[Recruit, ...] = ()


class MissionCards(Data):
    """The cards that define a mission. Only the standard route has an Extraction."""

    insertion: CardId
    mission: CardId
    objective: CardId
    others: tuple[CardId, ...] = ()  # further Objectives, along the route
    extraction: CardId | None = None
    twists: tuple[CardId, ...] = Field(default=(), exclude_if=is_empty)

    @property
    def objectives(self) -> tuple[str, ...]:
        return self.objective, *self.others

    def twisted(self, *twists: str) -> Self:
        return self.model_copy(update={"twists": (*self.twists, *twists)})


class Veteran(Data):
    """What a Soldier brings from earlier missions. None of it costs Resource Points."""

    soldier: CardId
    callsign: Name | None = None
    skills: tuple[CardId, ...] = ()
    wounds: Few = 0


class Setup(Data):
    """All that is chosen before the first card is dealt."""

    orders: MissionCards
    squad: Squad
    jam: bool = False
    veterans: tuple[Veteran, ...] = ()


class Difficulty(StrEnum):
    EASY = auto()
    NORMAL = auto()
    HARD = auto()


class Scenario(Card):
    """A ready-made mission. Its flavor is the briefing."""

    difficulty: Difficulty
    players: PrintedSpan
    minutes: Positive
    orders: MissionCards
    squads: tuple[Squad, ...] = Field(min_length=1)
    # How many go unless there are more players, and a Twist for each Soldier beyond those.
    soldiers: Several = Field(default=1, exclude_if=lambda soldiers: soldiers == 1)
    extra_soldier: CardId | None = Field(default=None, exclude_if=is_empty)

    def setup(self, players: int = 1) -> Setup:
        return self.setup_with(squad_for(self.squads, max(players, self.soldiers)))

    def setup_with(self, squad: Squad) -> Setup:
        extra = [self.extra_soldier] if self.extra_soldier else []
        orders = self.orders.twisted(*extra * (len(squad.soldiers) - self.soldiers))
        return Setup(orders=orders, squad=squad)

    def squad_of(self, soldiers: int) -> Squad | None:
        return next((squad for squad in self.squads if len(squad.soldiers) == soldiers), None)


def squad_for(squads: Iterable[Squad], players: int) -> Squad:
    """The smallest that has a Soldier for everyone, or else the largest."""
    by_size = sorted(squads, key=lambda squad: len(squad.soldiers))
    return next((squad for squad in by_size if len(squad.soldiers) >= players), by_size[-1])
