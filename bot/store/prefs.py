"""Each player's own settings, which follow them from server to server."""

from collections.abc import Collection
from datetime import datetime

from bot.store.database import Store


class PrefStore(Store):
    async def of(self, user_ids: Collection[int]) -> dict[int, str]:
        marks = ", ".join("?" * len(user_ids))
        query = f"SELECT user_id, body FROM prefs WHERE user_id IN ({marks})"
        return {row["user_id"]: row["body"] for row in await self._database.rows(query, *user_ids)}

    async def put(self, user_id: int, body: str, now: datetime) -> None:
        """The player's missions fall due, so that their reminders are planned afresh."""
        async with self._database.transaction() as db:
            await db.execute("REPLACE INTO prefs VALUES (?, ?)", (user_id, body))
            await db.execute(
                "UPDATE missions SET due_at = ? WHERE (status = 'playing' OR due_at IS NOT NULL)"
                " AND id IN (SELECT mission_id FROM seats WHERE user_id = ?)",
                (now.timestamp(), user_id),
            )
