"""The actions that a mission's Review is made from, and the Review once it has been made."""

from collections.abc import Iterator

from bot.store.database import Statement, Store
from bot.store.records import Changes, KeptAction

_FIRST = "(SELECT position FROM actions WHERE mission_id = ?1 ORDER BY entry LIMIT 1)"


class ReviewStore(Store):
    async def actions(self, mission_id: int, *, skip: int = 0, most: int = -1) -> list[KeptAction]:
        rows = await self._database.rows(
            f"SELECT entry, seat, action, inflate(position, {_FIRST}) FROM actions"
            " WHERE mission_id = ?1 ORDER BY entry LIMIT ?2 OFFSET ?3",
            mission_id,
            most,
            skip,
        )
        return [KeptAction(*row) for row in rows]

    async def of(self, mission_id: int) -> str | None:
        query = "SELECT body FROM reviews WHERE mission_id = ?"
        rows = await self._database.rows(query, mission_id)
        return rows[0]["body"] if rows else None

    async def put(self, mission_id: int, body: str) -> None:
        """Unless the mission has been deleted meanwhile."""
        statement = "REPLACE INTO reviews SELECT id, ? FROM missions WHERE id = ?"
        await self._database.write(statement, body, mission_id)


def write_actions(mission_id: int, changes: Changes) -> Iterator[Statement]:
    if changes.undone_from is not None:
        yield (
            "DELETE FROM actions WHERE mission_id = ? AND entry >= ?",
            (mission_id, changes.undone_from),
        )
    for kept in changes.actions:
        yield (
            f"INSERT INTO actions VALUES (?1, ?2, ?3, ?4, deflate(?5, {_FIRST}))",
            (mission_id, *kept),
        )
