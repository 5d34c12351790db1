"""The weekly challenge: each week's deal, who has played it, and what they scored."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import UTC, date, datetime
from typing import NamedTuple

from bot.store.database import Statement, Store
from bot.store.records import Changes, Mission

# A part of the query that loads a mission. `read_mission` reads it.
ENTRY = """
    SELECT json_array(week, seed, practice, json((
        SELECT json_group_array(DISTINCT user_id)
        FROM seats JOIN attempts USING (user_id)
        JOIN challenges AS other ON other.mission_id = attempts.mission_id
        WHERE seats.mission_id = id AND other.mission_id != id AND other.week = challenges.week
    ))) FROM challenges JOIN weeks USING (week) WHERE challenges.mission_id = id
"""

_COUNTED = """
    challenges JOIN missions ON id = challenges.mission_id AND guild_id = ?1 AND NOT practice
"""


@dataclass(frozen=True, slots=True)
class WeekRow:
    week: date
    pack: str
    lobby: str
    seed: int = field(repr=False)


class Attempt(NamedTuple):
    mission_id: int
    counting: bool  # it is not practice, it is in play, and the player still has their seat


class Finished(NamedTuple):
    mission_id: int
    week: date
    ended_at: datetime
    assisted: bool
    result: str
    players: list[int]


class ChallengeStore(Store):
    async def week(self, week: date) -> WeekRow | None:
        query = "SELECT pack, lobby, seed FROM weeks WHERE week = ?"
        rows = await self._database.rows(query, str(week))
        return WeekRow(week, *rows[0]) if rows else None

    async def latest_lobbies(self, most: int) -> list[str]:
        query = "SELECT lobby FROM weeks ORDER BY week DESC LIMIT ?"
        return [lobby for (lobby,) in await self._database.rows(query, most)]

    async def add_week(self, row: WeekRow, pack: str) -> None:
        """If the week has a deal already, that one stays."""
        week = str(row.week), row.pack, row.lobby, row.seed
        await self._database.write_all(
            [
                ("INSERT OR IGNORE INTO packs VALUES (?, ?)", (row.pack, pack)),
                ("INSERT OR IGNORE INTO weeks VALUES (?, ?, ?, ?)", week),
            ]
        )

    async def attempts(self, week: date, user_id: int) -> list[Attempt]:
        """In any server."""
        rows = await self._database.rows(
            "SELECT id, NOT practice AND status = 'playing' AND EXISTS"
            " (SELECT 1 FROM seats WHERE mission_id = id AND user_id = ?2)"
            " FROM attempts JOIN challenges USING (mission_id) JOIN missions ON id = mission_id"
            " WHERE week = ?1 AND user_id = ?2",
            str(week),
            user_id,
        )
        return [Attempt(mission_id, bool(counting)) for mission_id, counting in rows]

    async def last_played_in(self, channel_id: int) -> date | None:
        """The latest week of which a game has started and ended in a channel."""
        ((week,),) = await self._database.rows(
            "SELECT max(week) FROM challenges JOIN missions ON id = mission_id"
            " WHERE channel_id = ? AND snapshot IS NOT NULL AND status != 'playing'",
            channel_id,
        )
        return date.fromisoformat(week) if week else None

    async def in_play(self, guild_id: int, week: date) -> int:
        """How many of a server's first attempts have yet to end."""
        query = f"SELECT count(*) FROM {_COUNTED} WHERE week = ?2 AND status = 'playing'"
        ((games,),) = await self._database.rows(query, guild_id, str(week))
        return int(games)

    async def finished(self, guild_id: int, weeks: int) -> list[Finished]:
        """A server's first attempts in the latest weeks that have any, as they ended."""
        rows = await self._database.rows(
            "WITH games AS (SELECT id, week, ended_at, assisted, body"
            f" FROM {_COUNTED} JOIN results ON results.mission_id = id)"
            " SELECT *, (SELECT json_group_array(user_id) FROM seats WHERE mission_id = id)"
            " FROM games WHERE week IN"
            " (SELECT DISTINCT week FROM games ORDER BY week DESC LIMIT ?2) ORDER BY ended_at, id",
            guild_id,
            weeks,
        )
        return [
            Finished(
                *(mission_id, date.fromisoformat(week), datetime.fromtimestamp(ended_at, UTC)),
                *(bool(assisted), body, json.loads(players)),
            )
            for mission_id, week, ended_at, assisted, body, players in rows
        ]


def write_challenge(mission: Mission, changes: Changes) -> Iterator[Statement]:
    """After the mission's own row and seats."""
    if not (entry := mission.challenge):
        return
    yield (
        "INSERT INTO challenges VALUES (?1, ?2, ?3)"
        " ON CONFLICT (mission_id) DO UPDATE SET practice = practice OR ?3",
        (mission.id, str(entry.week), entry.practice),
    )
    for user_id in changes.attempts:
        yield "INSERT OR IGNORE INTO attempts VALUES (?, ?)", (user_id, mission.id)
        # Two channels have two locks, so only here can two games begun at once be caught.
        yield (
            "UPDATE challenges SET practice = 1 WHERE week = ?1 AND mission_id IN ("
            " SELECT id FROM seats JOIN missions ON id = mission_id"
            " WHERE user_id = ?2 AND status = 'playing') AND 1 < ("
            " SELECT count(*) FROM attempts JOIN challenges USING (mission_id)"
            " WHERE user_id = ?2 AND week = ?1)",
            (str(entry.week), user_id),
        )
