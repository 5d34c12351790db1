"""Every table: one at a time in each channel, and one transaction for each visit."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from datetime import datetime
from weakref import WeakValueDictionary

from bot.store.missions import MissionStore
from bot.store.records import Changes, Mission, Post, PostKind, Status
from bot.tables import seating
from bot.tables.packs import FrozenPack
from bot.tables.state import Denied, Floor, Lobby, User
from bot.tables.table import Table
from engine.cards.pack import Pack
from engine.state.events import Event
from engine.state.save import EVENTS

Clock = Callable[[], datetime]

OLD_PACKS_CACHED = 16


class Room:
    def __init__(self, store: MissionStore, pack: Pack, clock: Clock) -> None:
        self.store = store
        self.clock = clock
        self.pack = pack
        self._current = FrozenPack.of(pack)
        self._old_packs: dict[str, FrozenPack] = {}
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def create(
        self,
        guild_id: int,
        channel_id: int,
        host: User,
        lobby: Lobby,
        pack: FrozenPack | None = None,
    ) -> Table:
        pack = pack or self._current
        async with self._lock(channel_id):
            latest = await self.store.load(channel_id)
            if latest and latest.status.live:
                raise Denied(
                    "This channel already has a mission. See it with `/mission status`, "
                    "end it with `/mission abandon`, or start yours in a thread."
                )
            mission = Mission(
                id=0,
                guild_id=guild_id,
                channel_id=channel_id,
                pack=pack.digest,
                status=Status.LOBBY,
                lobby=lobby.model_dump_json(),
                floor=Floor().model_dump_json(),
                snapshot=None,
                seats=[],
                post=Post(1, PostKind.BRIEFING),
            )
            table = Table(mission, pack, self.clock())
            seating.join(table, host)
            table.write_back()
            await self.store.create(mission, pack.body, table.changes)
            return table

    @asynccontextmanager
    async def visit(self, channel_id: int, mission_id: int | None = None) -> AsyncIterator[Table]:
        """Whatever is done to the table is stored whole on the way out, or not at all."""
        async with self._lock(channel_id):
            table = await self.look(channel_id, mission_id)
            yield table
            if table.changed:
                table.write_back()
            if table.changed or table.changes != Changes():
                await self.store.save(table.mission, table.changes, changed=table.changed)

    async def look(self, channel_id: int, mission_id: int | None = None) -> Table:
        """A copy that is never stored, and so need not wait its turn."""
        mission = await self.store.load(channel_id, mission_id)
        if mission is None:
            raise Denied("There is no mission in this channel. Begin one with `/mission new`.")
        return Table(mission, await self._pack(mission.pack), self.clock())

    async def story(self, table: Table, post: int) -> list[list[Event]]:
        """The events of each action that a post tells of."""
        entries = await self.store.log(table.mission.id, post)
        return [EVENTS.load(entry.events, table.pack) for entry in entries]

    def _lock(self, channel_id: int) -> asyncio.Lock:
        return self._locks.setdefault(channel_id, asyncio.Lock())

    async def _pack(self, digest: str) -> FrozenPack:
        if digest == self._current.digest:
            return self._current
        pack = self._old_packs.pop(digest, None) or FrozenPack(await self.store.pack(digest))
        self._old_packs[digest] = pack
        if len(self._old_packs) > OLD_PACKS_CACHED:
            del self._old_packs[next(iter(self._old_packs))]
        return pack
