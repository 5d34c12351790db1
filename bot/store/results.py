"""What each finished mission came to."""

import json
import sqlite3
from collections.abc import Collection
from datetime import UTC, datetime
from typing import NamedTuple

from bot.store.database import Statement, Store
from bot.store.records import VACANT

_FOUND = f"""
    SELECT results.*, channel_id, campaign_id,
    id IN (SELECT mission_id FROM challenges) AS weekly, (
        SELECT json_group_array(json_array(number, user_id, name))
        FROM seats WHERE mission_id = id AND user_id != {VACANT}
    ) AS players
    FROM results JOIN missions ON id = mission_id WHERE guild_id = ?1
"""
_UNRECORDED = "status = 'finished' AND id NOT IN (SELECT mission_id FROM results)"


class ResultRow(NamedTuple):
    mission_id: int
    ended_at: datetime
    title: str
    scenario: str | None
    counts: bool
    assisted: bool
    body: str


class Found(NamedTuple):
    row: ResultRow
    channel_id: int
    weekly: bool  # a game of the weekly challenge
    players: dict[int, str]  # by id, in the order of their seats
    campaign_id: int | None


class ResultStore(Store):
    async def of_mission(self, guild_id: int, mission_id: int) -> Found | None:
        rows = await self._database.rows(f"{_FOUND} AND id = ?2", guild_id, mission_id)
        return _read(rows[0]) if rows else None

    async def of(self, guild_id: int, user_id: int | None) -> list[Found]:
        """A server's, or one player's there, oldest first."""
        rows = await self._database.rows(
            f"{_FOUND} AND (?2 IS NULL OR id IN (SELECT mission_id FROM seats WHERE user_id = ?2))"
            " ORDER BY ended_at, id",
            guild_id,
            user_id,
        )
        return list(map(_read, rows))

    async def of_scenario(self, guild_id: int, scenario: str, users: Collection[int]) -> list[str]:
        """The bodies of those that count, in which any of these players sat."""
        rows = await self._database.rows(
            "SELECT body FROM seats JOIN results USING (mission_id)"
            " JOIN missions ON id = mission_id WHERE guild_id = ? AND scenario = ? AND counts"
            " AND user_id IN (SELECT value FROM json_each(?))",
            guild_id,
            scenario,
            json.dumps(list(users)),
        )
        return [body for (body,) in rows]

    async def unrecorded(self) -> list[tuple[int, int]]:
        """The channel and id of each finished mission that has no result, newest first."""
        query = f"SELECT channel_id, id FROM missions WHERE {_UNRECORDED} ORDER BY id DESC"
        return [(channel_id, mission) for channel_id, mission in await self._database.rows(query)]

    async def count_unrecorded(self, guild_id: int, user_id: int | None) -> int:
        ((number,),) = await self._database.rows(
            f"SELECT count(*) FROM missions WHERE guild_id = ?1 AND {_UNRECORDED}"
            " AND (?2 IS NULL OR id IN (SELECT mission_id FROM seats WHERE user_id = ?2))",
            guild_id,
            user_id,
        )
        return int(number)

    async def add(self, row: ResultRow) -> None:
        await self._database.write_all([write_result(row)])


def write_result(row: ResultRow) -> Statement:
    """A mission has one result, however often it is written, and none once it is deleted."""
    return (
        "INSERT OR IGNORE INTO results"
        " SELECT id, ?2, ?3, ?4, ?5, ?6, ?7 FROM missions WHERE id = ?1",
        (row.mission_id, row.ended_at.timestamp(), *row[2:]),
    )


def _read(found: sqlite3.Row) -> Found:
    row = ResultRow(
        mission_id=found["mission_id"],
        ended_at=datetime.fromtimestamp(found["ended_at"], UTC),
        title=found["title"],
        scenario=found["scenario"],
        counts=bool(found["counts"]),
        assisted=bool(found["assisted"]),
        body=found["body"],
    )
    players = {user_id: name for _, user_id, name in sorted(json.loads(found["players"]))}
    return Found(row, found["channel_id"], bool(found["weekly"]), players, found["campaign_id"])
