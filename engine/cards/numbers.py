"""The numbers printed on the board and its counters."""

from bisect import bisect_right
from collections.abc import Iterator
from enum import StrEnum, auto

from pydantic import Field

from engine.cards.base import (
    Adjustment,
    Checked,
    Count,
    Data,
    Positive,
)
from engine.cards.gear import Ammo


class NoiseBand(Data):
    """A d10 up to `run` sends a Hostile for the alarm. Above that, up to `pause`, it Pauses."""

    start: Count
    run: Count
    pause: Count


class Sight(StrEnum):
    """What an Unaware Target counter shows."""

    BONUS = auto()
    KILL_NO_RELOAD = auto()
    KILL_FOR_XP = auto()
    KILL_WITH_WITNESS = auto()
    NO_SHOT = auto()


class TargetCounter(Data):
    sight: Sight = Sight.BONUS
    attack: Count = 0
    cover: Count = 0

    def __hash__(self) -> int:
        """Quicker than pydantic's, and the whole cup is hashed whenever odds are looked up."""
        return 16 * self.attack + self.cover

    @property
    def free_kill(self) -> bool:
        return self.sight not in (Sight.BONUS, Sight.NO_SHOT)


class Numbers(Checked):
    alarm_at: Positive
    noise_bands: tuple[NoiseBand, ...] = Field(min_length=1)
    ammo_noise: dict[Ammo, Count] = Field(min_length=len(Ammo))
    explosion_noise: Count
    subsonic_cover: Adjustment
    tiers: tuple[Count, ...]  # the fewest Resource Points of each tier
    counters: tuple[TargetCounter, ...] = Field(min_length=1)

    def band(self, noise: int) -> NoiseBand:
        return next(band for band in reversed(self.noise_bands) if noise >= band.start)

    def tier(self, resources: int, extra: int = 0) -> int:
        """Counted from 0. Twists may add or take some, but not beyond those that there are."""
        return min(max(0, bisect_right(self.tiers, resources) - 1 + extra), len(self.tiers) - 1)

    def faults(self) -> Iterator[tuple[str, str]]:
        tracks = {"tiers": list(self.tiers), "noise_bands": [b.start for b in self.noise_bands]}
        for name, starts in tracks.items():
            if starts[:1] != [0] or starts != sorted(set(starts)):
                yield name, "must start at 0 and rise"
