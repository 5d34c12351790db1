"""Deleting all that is kept about a player, or about a server that the bot has left."""

from collections.abc import Set
from datetime import datetime

from bot.store.database import Store
from bot.store.history import unquote
from bot.store.records import VACANT, Role

# Deleting a mission takes its seats, guests, posts, log, actions, Review and all else with it.
BY_USER = "attempts", "campaign_players", "panels", "prefs", "squads"
BY_SERVER = (
    "missions",
    "campaigns",
    "squads",
    "server_packs",
    "server_defaults",
    "announcements",
    "departures",
)

# A mission needs its pack while it or its campaign is live, once it has a story, and while it is
# owed a post. A week's challenge keeps its own for good.
_UNUSED = """digest NOT IN (SELECT pack FROM weeks) AND digest NOT IN (
    SELECT pack FROM missions WHERE status != 'abandoned' OR snapshot IS NOT NULL
    OR id IN (SELECT mission_id FROM posts WHERE shown < revision)
    OR campaign_id IN (SELECT id FROM campaigns WHERE status = 'live')
)"""


class ErasureStore(Store):
    async def missions_of(self, user_id: int) -> list[tuple[int, int]]:
        """The channel and id of each mission, live or over, that knows a player."""
        rows = await self._database.rows(
            "SELECT channel_id, id FROM missions WHERE id IN (SELECT mission_id FROM seats"
            " WHERE user_id = ?1 UNION SELECT mission_id FROM guests WHERE user_id = ?1)",
            user_id,
        )
        return [(channel_id, mission_id) for channel_id, mission_id in rows]

    async def vacate(self, mission_id: int, user_id: int) -> None:
        """Empty a player's seat without reading the mission, which may be over or damaged."""
        async with self._database.transaction() as db:
            await db.execute(
                "UPDATE guests SET user_id = ?, name = '', role = ?"
                " WHERE mission_id = ? AND user_id = ?",
                (VACANT, Role.NONE, mission_id, user_id),
            )
            for (seat,) in await db.execute_fetchall(
                "SELECT number FROM seats WHERE mission_id = ? AND user_id = ?",
                (mission_id, user_id),
            ):
                await db.execute(
                    "UPDATE seats SET user_id = ?, name = '' WHERE mission_id = ? AND number = ?",
                    (VACANT, mission_id, seat),
                )
                await db.execute(*unquote(mission_id, seat))
                await db.execute(
                    "UPDATE missions SET floor ="
                    " iif(json_valid(floor), json_remove(floor, '$.summons', '$.plan'), '')"
                    " WHERE id = ?",
                    (mission_id,),
                )

    async def forget(self, user_id: int) -> None:
        """All but their seats."""
        async with self._database.transaction() as db:
            for table in BY_USER:
                await db.execute(f"DELETE FROM {table} WHERE user_id = ?", (user_id,))
        await self.scrub()

    async def scrub(self) -> None:
        """Take what has been deleted off the disk too, unless something is in the way for now."""
        await self._database.checkpoint()

    async def servers(self) -> set[int]:
        query = " UNION ".join(f"SELECT guild_id FROM {table}" for table in BY_SERVER)
        return {guild_id for (guild_id,) in await self._database.rows(query)}

    async def left(self, guild_ids: Set[int], now: datetime) -> None:
        """A departure that is known already keeps its date."""
        async with self._database.transaction() as db:
            await db.executemany(
                "INSERT OR IGNORE INTO departures VALUES (?, ?)",
                [(guild_id, now.timestamp()) for guild_id in guild_ids],
            )

    async def returned(self, guild_ids: Set[int]) -> None:
        async with self._database.transaction() as db:
            await db.executemany(
                "DELETE FROM departures WHERE guild_id = ?", [(each,) for each in guild_ids]
            )

    async def has_left(self, guild_id: int) -> bool:
        query = "SELECT 1 FROM departures WHERE guild_id = ?"
        return bool(await self._database.rows(query, guild_id))

    async def left_by(self, moment: datetime) -> list[int]:
        query = "SELECT guild_id FROM departures WHERE left_at <= ?"
        return [guild_id for (guild_id,) in await self._database.rows(query, moment.timestamp())]

    async def purge(self, guild_id: int) -> None:
        """A mission at a time, so that a big server holds up nobody's action."""
        database = self._database
        for (mission_id,) in await database.rows(
            "SELECT id FROM missions WHERE guild_id = ?", guild_id
        ):
            await database.write("DELETE FROM missions WHERE id = ?", mission_id)
        async with database.transaction() as db:
            for table in BY_SERVER:
                await db.execute(f"DELETE FROM {table} WHERE guild_id = ?", (guild_id,))
            await db.execute(
                "DELETE FROM packs WHERE digest NOT IN"
                " (SELECT pack FROM missions UNION SELECT pack FROM weeks)"
            )

    async def drop_abandoned_actions(self) -> None:
        """An abandoned mission has no debrief, and so no Review."""
        for (mission_id,) in await self._database.rows(
            "SELECT id FROM missions WHERE status = 'abandoned'"
            " AND EXISTS (SELECT 1 FROM actions WHERE mission_id = id)"
        ):
            await self._database.write("DELETE FROM actions WHERE mission_id = ?", mission_id)

    async def drop_unused_packs(self) -> None:
        """A pack that was never played goes, with the abandoned briefings that named it."""
        for (digest,) in await self._database.rows(f"SELECT digest FROM packs WHERE {_UNUSED}"):
            async with self._database.transaction() as db:
                query = f"SELECT 1 FROM packs WHERE digest = ? AND {_UNUSED}"
                if await db.execute_fetchall(query, (digest,)):  # it may have been briefed since
                    await db.execute("DELETE FROM missions WHERE pack = ?", (digest,))
                    await db.execute("DELETE FROM campaigns WHERE pack = ?", (digest,))
                    await db.execute("DELETE FROM packs WHERE digest = ?", (digest,))
