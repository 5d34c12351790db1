"""Soldier cards."""

from enum import StrEnum, auto
from typing import Self

from pydantic import model_validator

from engine.cards.base import Card, CardId, Count, Name, Positive
from engine.cards.effects import Modifier


class SoldierKind(StrEnum):
    PLAYER = auto()
    NON_PLAYER = auto()
    SQUAD = auto()


class SoldierCard(Card):
    kind: SoldierKind = SoldierKind.PLAYER
    nation: Name | None = None
    airborne: bool = False
    cost: Count
    health: Positive
    cover: Count
    move: Count
    shadows: Positive
    loadout: Count = 0
    gear: tuple[CardId, ...] = ()
    skills: tuple[CardId, ...] = ()
    modifiers: tuple[Modifier, ...] = ()
    # The two tables have a row for each point of Health, from full Health down.
    actions: tuple[Count, ...] = ()
    kill: tuple[tuple[Positive, ...], ...] = ()  # a Squad Soldier's Kill numbers, by Range
    noise: Count = 0  # of a Squad Soldier's attack

    def actions_at(self, health: int) -> int:
        return self.actions[self.health - health] if self.actions else 2

    def kill_at(self, health: int) -> tuple[int, ...]:
        return self.kill[self.health - health]

    @model_validator(mode="after")
    def _tables_cover_every_health(self) -> Self:
        if self.actions and len(self.actions) != self.health:
            raise ValueError(f"actions needs {self.health} entries, one for each point of Health")
        rows = self.health if self.kind is SoldierKind.SQUAD else 0
        if len(self.kill) != rows:
            raise ValueError(f"kill needs {rows} rows: only Squad Soldiers have one per Health")
        return self
