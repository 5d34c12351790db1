"""Reading and writing missions."""

import json
from collections.abc import Iterator
from dataclasses import astuple
from datetime import UTC, datetime

from bot.store.announcements import AnnouncementStore
from bot.store.campaigns import CampaignStore, link
from bot.store.challenges import ENTRY, ChallengeStore, write_challenge
from bot.store.database import Database, Statement, Store
from bot.store.defaults import DefaultStore
from bot.store.erasure import ErasureStore
from bot.store.history import HistoryStore, write_history
from bot.store.panels import PanelStore, write_panels
from bot.store.prefs import PrefStore
from bot.store.records import Changes, Mission, Post, read_mission, read_post
from bot.store.results import ResultStore
from bot.store.reviews import ReviewStore, write_actions
from bot.store.squads import SquadStore

_MISSION = f"""
    SELECT missions.*, posts.*, (
        SELECT json_group_array(json_array(number, user_id, name, soldiers, readiness, shares))
        FROM seats WHERE mission_id = id
    ) AS seats, (
        SELECT json_group_array(
            json_array(position, number, user_id, name, role, seat, soldier, called, asked)
        ) FROM guests WHERE mission_id = id
    ) AS guests, ({ENTRY}) AS challenge
    FROM missions JOIN posts
        ON mission_id = id AND number = (SELECT max(number) FROM posts WHERE mission_id = id)
    WHERE channel_id = ?1 AND id = coalesce(?2, id) ORDER BY id DESC LIMIT 1
"""


class MissionStore(Store):
    def __init__(self, database: Database) -> None:
        super().__init__(database)
        self.announcements = AnnouncementStore(database)
        self.challenges = ChallengeStore(database)
        self.campaigns = CampaignStore(database)
        self.defaults = DefaultStore(database)
        self.erasure = ErasureStore(database)
        self.history = HistoryStore(database)
        self.panels = PanelStore(database)
        self.prefs = PrefStore(database)
        self.results = ResultStore(database)
        self.reviews = ReviewStore(database)
        self.squads = SquadStore(database)

    async def pack(self, digest: str) -> str:
        ((body,),) = await self._database.rows("SELECT body FROM packs WHERE digest = ?", digest)
        return str(body)

    async def create(self, mission: Mission, pack: str, changes: Changes) -> None:
        """Store a new mission, and set its id."""
        async with self._database.transaction() as db:
            await db.execute("INSERT OR IGNORE INTO packs VALUES (?, ?)", (mission.pack, pack))
            cursor = await db.execute(
                "INSERT INTO missions (guild_id, channel_id, pack, status, lobby, floor)"
                " VALUES (?, ?, ?, 'lobby', '', '')",
                (mission.guild_id, mission.channel_id, mission.pack),
            )
            mission.id = cursor.lastrowid or 0
            if mission.campaign:
                await link(db, mission.campaign, mission.id)
            row = _write_mission(mission, changes)
            for statement in *row, *_write_changes(mission.id, changes):
                await db.execute(*statement)

    async def load(self, channel_id: int, mission_id: int | None = None) -> Mission | None:
        """A channel's latest mission, or the one named, if it belongs to that channel."""
        if not (rows := await self._database.rows(_MISSION, channel_id, mission_id)):
            return None
        mission = read_mission(rows[0])
        if campaign_id := rows[0]["campaign_id"]:
            mission.campaign = await self.campaigns.load(campaign_id)
        return mission

    async def save(self, mission: Mission, changes: Changes, *, changed: bool) -> None:
        """Everything that one interaction did, in one transaction."""
        row = _write_mission(mission, changes) if changed else ()
        await self._database.write_all([*row, *_write_changes(mission.id, changes)])

    async def seated(self, guild_id: int, user_id: int) -> list[tuple[int, int]]:
        """The channel and id of each live mission in which a player sits."""
        rows = await self._database.rows(
            "SELECT channel_id, id FROM seats JOIN missions ON id = mission_id"
            " WHERE user_id = ? AND guild_id = ? AND status IN ('lobby', 'playing') ORDER BY id",
            user_id,
            guild_id,
        )
        return [(channel_id, mission_id) for channel_id, mission_id in rows]

    async def live_in(self, guild_id: int) -> list[tuple[int, int]]:
        """The channel and id of a server's newest live missions, the briefings first."""
        rows = await self._database.rows(
            "SELECT channel_id, id FROM missions WHERE guild_id = ?"
            " AND status IN ('lobby', 'playing') ORDER BY status, id DESC LIMIT 100",
            guild_id,
        )
        return [(channel_id, mission_id) for channel_id, mission_id in rows]

    async def channel_of(self, mission_id: int) -> int:
        rows = await self._database.rows("SELECT channel_id FROM missions WHERE id = ?", mission_id)
        return rows[0]["channel_id"] if rows else 0

    async def last_ended(self, channel_id: int) -> int | None:
        """The channel's latest mission that was started, and is over."""
        ((mission_id,),) = await self._database.rows(
            "SELECT max(id) FROM missions WHERE channel_id = ? AND snapshot IS NOT NULL"
            " AND status IN ('finished', 'abandoned')",
            channel_id,
        )
        return int(mission_id) if mission_id else None

    async def next_due(self) -> tuple[datetime, int, int] | None:
        """When the next reminder or deadline falls, and in which channel and mission."""
        rows = await self._database.rows(
            "SELECT due_at, channel_id, id FROM missions WHERE due_at IS NOT NULL"
            " ORDER BY due_at LIMIT 1"
        )
        return (datetime.fromtimestamp(rows[0][0], UTC), rows[0][1], rows[0][2]) if rows else None

    async def postpone(self, mission_id: int, until: datetime) -> None:
        statement = "UPDATE missions SET due_at = ? WHERE id = ?"
        await self._database.write(statement, until.timestamp(), mission_id)

    async def channels_live(self) -> list[int]:
        rows = await self._database.rows(
            "SELECT channel_id FROM missions WHERE status IN ('lobby', 'playing')"
        )
        return [channel_id for (channel_id,) in rows]

    async def channels_due(self) -> list[int]:
        """Those with a reminder or a deadline to come."""
        rows = await self._database.rows(
            "SELECT channel_id FROM missions WHERE due_at IS NOT NULL AND status = 'playing'"
        )
        return [channel_id for (channel_id,) in rows]

    async def channels_owed(self) -> list[int]:
        rows = await self._database.rows(
            "SELECT DISTINCT channel_id FROM posts INDEXED BY owed_posts"
            " JOIN missions ON id = mission_id WHERE shown < revision"
        )
        return [channel_id for (channel_id,) in rows]

    async def next_owed(self, channel_id: int) -> tuple[int, Post] | None:
        """The oldest post that a channel has yet to see as it now stands, and its mission."""
        rows = await self._database.rows(
            "SELECT posts.* FROM missions JOIN posts ON id = mission_id"
            " WHERE channel_id = ? AND shown < revision ORDER BY id, number LIMIT 1",
            channel_id,
        )
        return (rows[0]["mission_id"], read_post(rows[0])) if rows else None

    async def mark_shown(self, mission_id: int, post: Post, message_id: int | None) -> None:
        statement = "UPDATE posts SET shown = ?, message_id = ? WHERE mission_id = ? AND number = ?"
        await self._database.write(statement, post.revision, message_id, mission_id, post.number)

    async def archive(self, channel_id: int) -> None:
        """The channel is gone: end its mission and campaign, and owe it nothing more."""
        async with self._database.transaction() as db:
            await db.execute("DELETE FROM announcements WHERE channel_id = ?", (channel_id,))
            await db.execute(
                "UPDATE missions SET due_at = NULL WHERE channel_id = ?", (channel_id,)
            )
            await db.execute(
                "UPDATE missions SET status = 'abandoned'"
                " WHERE channel_id = ? AND status IN ('lobby', 'playing')",
                (channel_id,),
            )
            await db.execute(
                "UPDATE campaigns SET status = 'given_up' WHERE channel_id = ? AND status = 'live'",
                (channel_id,),
            )
            await db.execute(
                "UPDATE posts SET shown = revision"
                " WHERE mission_id IN (SELECT id FROM missions WHERE channel_id = ?)",
                (channel_id,),
            )


def _write_mission(mission: Mission, changes: Changes) -> Iterator[Statement]:
    due_at = mission.due_at and mission.due_at.timestamp()
    yield (
        "UPDATE missions SET status = ?, lobby = ?, floor = ?, snapshot = ?, due_at = ?"
        " WHERE id = ?",
        (mission.status, mission.lobby, mission.state, mission.snapshot, due_at, mission.id),
    )
    yield ("DELETE FROM seats WHERE mission_id = ?", (mission.id,))
    for s in mission.seats:
        seat = s.number, s.user_id, s.name, json.dumps(s.soldiers), s.readiness, s.shares
        yield "INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?, ?)", (mission.id, *seat)
    for place, guest in enumerate(mission.guests):  # none is ever dropped, so no old row is left
        yield (
            "REPLACE INTO guests VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            (mission.id, place, *astuple(guest)),
        )
    yield from write_challenge(mission, changes)


def _write_changes(mission_id: int, changes: Changes) -> Iterator[Statement]:
    for post in changes.posts.values():
        # `shown` and `message_id` are the publisher's, and may have moved on since the load.
        yield (
            "INSERT INTO posts (mission_id, number, kind, turn, view, revision, called, calling)"
            " VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8)"
            " ON CONFLICT (mission_id, number)"
            " DO UPDATE SET view = ?5, revision = ?6, called = ?7, calling = ?8",
            (
                *(mission_id, post.number, post.kind, post.turn, post.view),
                *(post.revision, post.called, json.dumps(post.calling)),
            ),
        )
    yield from write_history(mission_id, changes)
    yield from write_actions(mission_id, changes)
    yield from write_panels(mission_id, changes)
    yield from changes.statements
