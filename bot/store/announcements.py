"""The channels in which each new weekly challenge is announced."""

from datetime import UTC, date, datetime
from typing import NamedTuple

from bot.store.database import Store


class Announcement(NamedTuple):
    channel_id: int
    guild_id: int
    due_at: datetime
    week: date | None  # the last that was announced there


class AnnouncementStore(Store):
    async def turn_on(self, guild_id: int, channel_id: int, now: datetime) -> None:
        await self._database.write(
            "INSERT INTO announcements VALUES (?1, ?2, ?3, NULL)"
            " ON CONFLICT (channel_id) DO UPDATE SET due_at = ?3",
            *(channel_id, guild_id, now.timestamp()),
        )

    async def turn_off(self, channel_id: int) -> bool:
        """Whether they were on. The row stays, so that no week is announced there twice."""
        statement = "UPDATE announcements SET due_at = NULL WHERE channel_id = ? AND due_at NOTNULL"
        return await self._database.write(statement, channel_id) > 0

    async def channels(self, guild_id: int) -> list[int]:
        query = "SELECT channel_id FROM announcements WHERE guild_id = ? AND due_at NOTNULL"
        return [channel_id for (channel_id,) in await self._database.rows(query, guild_id)]

    async def announced(self, channel_id: int, week: date) -> bool:
        query = "SELECT 1 FROM announcements WHERE channel_id = ? AND week = ?"
        return bool(await self._database.rows(query, channel_id, str(week)))

    async def next_due(self) -> Announcement | None:
        rows = await self._database.rows(
            "SELECT * FROM announcements WHERE due_at IS NOT NULL ORDER BY due_at LIMIT 1"
        )
        for channel_id, guild_id, due_at, week in rows:
            due = datetime.fromtimestamp(due_at, UTC)
            return Announcement(channel_id, guild_id, due, week and date.fromisoformat(week))
        return None

    async def plan(self, channel_id: int, due_at: datetime, announced: date | None) -> bool:
        """False if they have been turned off meanwhile."""
        statement = (
            "UPDATE announcements SET due_at = ?, week = ? WHERE channel_id = ? AND due_at NOTNULL"
        )
        week = announced and str(announced)
        return await self._database.write(statement, due_at.timestamp(), week, channel_id) > 0
