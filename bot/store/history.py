"""What a mission leaves behind it: its log, its posts and the snapshots that undo returns to."""

from collections.abc import Iterator
from dataclasses import asdict
from datetime import datetime

from bot.store.database import Statement, Store
from bot.store.records import Changes, LogEntry, Post, read_post


class HistoryStore(Store):
    async def log(
        self, mission_id: int, *, post: int | None = None, since: int = 0, until: int | None = None
    ) -> list[LogEntry]:
        rows = await self._database.rows(
            "SELECT number, post, seat, at, events, note FROM log"
            " WHERE mission_id = ?1 AND post = coalesce(?2, post) AND number >= ?3"
            " AND (?4 IS NULL OR number < ?4) ORDER BY number",
            mission_id,
            post,
            since,
            until,
        )
        return [LogEntry(**{**row, "at": datetime.fromisoformat(row["at"])}) for row in rows]

    async def posts(self, mission_id: int) -> list[Post]:
        query = "SELECT * FROM posts WHERE mission_id = ? ORDER BY number"
        return list(map(read_post, await self._database.rows(query, mission_id)))

    async def snapshot_before(self, mission_id: int, entry: int) -> str:
        ((snapshot,),) = await self._database.rows(
            "SELECT snapshot FROM undo WHERE mission_id = ? AND entry = ?", mission_id, entry
        )
        return str(snapshot)


def unquote(mission_id: int, seat: int) -> Statement:
    """Blank the words that a seat's player typed. Once they have left it, nothing says whose."""
    return (
        "UPDATE log SET note = json_set(note, '$.text', '') WHERE mission_id = ?"
        " AND json_valid(note) AND json_extract(note, '$.kind') = 'over_to'"
        " AND json_extract(note, '$.seats[0]') = ?",
        (mission_id, seat),
    )


def write_history(mission_id: int, changes: Changes) -> Iterator[Statement]:
    for seat in changes.unquoted:
        yield unquote(mission_id, seat)
    for entry in changes.log:
        yield (
            "INSERT INTO log VALUES (:mission, :number, :post, :seat, :at, :events, :note)",
            asdict(entry) | {"mission": mission_id, "at": entry.at.isoformat()},
        )
    if changes.forget_from is not None:
        yield (
            "DELETE FROM undo WHERE mission_id = ? AND entry >= ?",
            (mission_id, changes.forget_from),
        )
    for number, snapshot in changes.snapshots.items():
        yield ("INSERT INTO undo VALUES (?, ?, ?)", (mission_id, number, snapshot))
