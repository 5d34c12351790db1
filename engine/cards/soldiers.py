"""Soldier cards."""

from collections.abc import Iterator
from enum import StrEnum, auto
from functools import cached_property

from pydantic import Field

from engine.cards.base import (
    CardId,
    Count,
    Few,
    GameCard,
    Label,
    Positive,
)
from engine.cards.effects import Modifiers


class SoldierKind(StrEnum):
    PLAYER = auto()
    NON_PLAYER = auto()
    SQUAD = auto()


class SoldierCard(GameCard):
    kind: SoldierKind = SoldierKind.PLAYER
    nation: Label | None = None
    airborne: bool = False
    cost: Count
    health: int = Field(ge=1, le=12)
    cover: Count
    move: Count
    shadows: Positive
    loadout: Count = 0
    gear: tuple[CardId, ...] = ()
    skills: tuple[CardId, ...] = ()
    modifiers: Modifiers = ()
    # The two tables have a row for each point of Health, from full Health down.
    actions: tuple[Few, ...] = ()
    kill: tuple[tuple[Positive, ...], ...] = ()  # a Squad Soldier's Kill numbers, by Range
    noise: Count = 0  # of a Squad Soldier's attack

    @cached_property
    def is_player(self) -> bool:
        return self.kind is SoldierKind.PLAYER

    def actions_at(self, health: int) -> int:
        return self.actions[self.health - health] if self.actions else 2

    def kill_at(self, health: int) -> tuple[int, ...]:
        return self.kill[self.health - health]

    def faults(self) -> Iterator[tuple[str, str]]:
        if self.actions and len(self.actions) != self.health:
            yield "actions", f"needs {self.health} entries, one for each point of Health"
        rows = self.health if self.kind is SoldierKind.SQUAD else 0
        if not all(self.kill):
            yield "kill", "needs a number for Range 0 in every row"
        if len(self.kill) != rows:
            yield "kill", f"needs {rows} rows: only Squad Soldiers have one per Health"
