"""When and how a player may be pinged."""

from datetime import UTC, datetime, timedelta
from enum import StrEnum, auto
from typing import Literal
from zoneinfo import ZoneInfo

from pydantic import BaseModel


class Via(StrEnum):
    CHANNEL = auto()
    DM = auto()
    NONE = auto()


class Prefs(BaseModel):
    format: Literal[1] = 1
    hours: int = 24  # between reminders
    zone: str = "UTC"
    quiet: tuple[int, int] | None = None  # from one hour of the day until another
    away_until: datetime | None = None
    via: Via = Via.CHANNEL

    def first_chance(self, wanted: datetime) -> datetime:
        """The first moment, from this one on, at which the player is neither away nor asleep."""
        wanted = max(wanted, self.away_until or wanted)
        if self.quiet is None:
            return wanted
        start, end = self.quiet
        local = wanted.astimezone(ZoneInfo(self.zone))
        if (local.hour - start) % 24 >= (end - start) % 24:
            return wanted
        # Arithmetic on a local time keeps to the wall clock, across a change to summer time too.
        morning = local.replace(hour=end, minute=0, second=0, microsecond=0)
        return (morning + timedelta(days=morning < local)).astimezone(UTC)
