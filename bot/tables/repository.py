"""Every table: one at a time in each channel, and one transaction for each edit."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from datetime import datetime, timedelta
from typing import TypeVar
from weakref import WeakValueDictionary

from cachetools import LRUCache

from bot.narration.chronicle import StoryEntry
from bot.processes import Thinkers
from bot.store.campaigns import CampaignRow
from bot.store.missions import MissionStore
from bot.store.records import Changes, Mission, Post, PostKind, Status
from bot.tables import (
    abandoning,
    ending,
    game_night,
    joining,
    journal,
    schedule,
    seat_news,
    seating,
    sharing,
    silence,
    turns,
)
from bot.tables.campaign import briefings, results
from bot.tables.challenge import attempts
from bot.tables.packs import FrozenPack, PackCache
from bot.tables.schedule import Prefs
from bot.tables.state import Defaults, Denied, Lobby, TableState, User
from bot.tables.table import LoadedGame, Table
from bot.tables.thinking import FULL_EFFORT, Answers, Efforts, Thinking, Unanswered
from bot.tables.workers import off_loop
from engine.cards.pack import Pack
from engine.errors import SaveError

T = TypeVar("T")
Clock = Callable[[], datetime]

POSITIONS_CACHED = 128  # missions, at about 40 KB each
LOOK_AGAIN = timedelta(seconds=10)  # at lent Soldiers' play, in case a restart has cut it short


class TableRepository:
    def __init__(
        self, store: MissionStore, pack: Pack, clock: Clock, efforts: Efforts = FULL_EFFORT
    ) -> None:
        self.store = store
        self.clock = clock
        self.pack = pack
        self.on_due: Callable[[], None] = lambda: None  # told whenever a due time changes
        self.on_change: Callable[[Table], None] = lambda _: None  # once it is stored
        self._current = FrozenPack.of(pack)
        self.pack_cache = PackCache()
        self.thinkers = Thinkers()
        self.thinking = Thinking(self.thinkers, efforts)
        # The games stored last, so that a board or a keystroke need not parse them.
        self._positions: LRUCache[tuple[int, str], LoadedGame] = LRUCache(POSITIONS_CACHED)
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def create(
        self,
        guild_id: int,
        channel_id: int,
        host: User,
        lobby: Lobby,
        pack: FrozenPack | None = None,
        after: Table | None = None,
        start: Callable[[Table], None] | None = None,
        campaign: CampaignRow | None = None,
    ) -> Table:
        """`after` is a mission whose players are to be offered their seats again.

        With `start`, it is never stored as a briefing that could be changed.
        """
        pack = pack or self._current
        async with self._lock(channel_id):
            if campaign:
                campaign = await briefings.current(self.store, channel_id, campaign, lobby)
            stale = await self._stale_briefing(channel_id)
            mission = Mission(
                id=0,
                guild_id=guild_id,
                channel_id=channel_id,
                pack=pack.digest,
                status=Status.LOBBY,
                lobby=lobby.model_dump_json(),
                state=TableState().model_dump_json(),
                snapshot=None,
                seats=[],
                post=Post(1, PostKind.BRIEFING),
                campaign=campaign,
                challenge=await attempts.entry_for(self.store.challenges, lobby),
            )
            table = Table(mission, pack, self.clock())
            await off_loop(channel_id, seating.join, table, host)
            if after:
                joining.offer_seats(table, after)
            if start:
                await off_loop(channel_id, start, table)
                await attempts.admit(self.store.challenges, table, set())
            mission.due_at = await self._keep_time(table)
            table.write_back()
            if stale:
                abandoning.close(stale, host)
                stale.mission.due_at = None
                await self.store.save(stale.mission, stale.changes, changed=True)
            await self.store.create(mission, pack.body, table.changes)
            if mission.due_at:
                self.on_due()
            self.on_change(table)
            return table

    async def check_vacant(self, channel_id: int) -> None:
        """Refuses now what `create` would, to spare a long wait for nothing."""
        await self._stale_briefing(channel_id)

    @asynccontextmanager
    async def edit(self, channel_id: int, mission_id: int | None = None) -> AsyncIterator[Table]:
        """Whatever is done to the table is stored whole on the way out, or not at all."""
        async with self._lock(channel_id):
            table = await self.load(channel_id, mission_id)
            was_due, was = table.mission.due_at, table.status
            involved = attempts.involved(table)
            yield table
            if table.changed:
                await attempts.admit(
                    self.store.challenges, table, involved, briefed=was is Status.LOBBY
                )
                if sharing.any_open(table):
                    await off_loop(channel_id, sharing.drop_spoilt, table)
                table.debrief_if_finished()
                if table.mission.campaign and table.status is not was:
                    await off_loop(channel_id, results.follow, table)
                if was.live and table.status is Status.FINISHED:
                    await ending.settle(self.store, table)
                if was is Status.PLAYING and not table.status.live:
                    schedule.call_for_the_end(table)
                table.mission.due_at = await self._keep_time(table)
                table.write_back()
            if table.changed or table.changes != Changes():
                await self.store.save(table.mission, table.changes, changed=table.changed)
            if table.shown:
                self._cache(table.mission, table.shown)
            if table.mission.due_at != was_due:
                self.on_due()
            if table.changed:
                self.on_change(table)

    async def edit_and_think(
        self,
        channel_id: int,
        mission_id: int | None,
        change: Callable[[Table], Awaitable[T]],
        say: Callable[[str], Awaitable[None]] | None = None,
    ) -> T:
        """An edit that may ask `table.answers`. It starts again after each unanswered question."""
        answers = Answers(self.thinking.efforts)
        while True:
            try:
                async with self.edit(channel_id, mission_id) as table:
                    table.answers, mission_id = answers, table.mission.id
                    return await change(table)
            except Unanswered as unanswered:
                question = unanswered.question
            if say and question.meanwhile and not self.thinking.knows(question):
                await say(question.meanwhile)
            answers.found[question.key] = await self.thinking.answer(question)

    async def load(self, channel_id: int, mission_id: int | None = None) -> Table:
        """A copy that is never stored, and so need not wait its turn."""
        mission = await self.store.load(channel_id, mission_id)
        if mission is None:
            raise Denied("There is no mission in this channel. Begin one with `/mission new`.")
        return Table(mission, await self.frozen_pack(mission.pack), self.clock())

    async def load_cached(self, channel_id: int, mission_id: int | None = None) -> Table:
        """A quicker `load`. Its game may be shared with other readers, so leave it as it is."""
        table = await self.load(channel_id, mission_id)
        position = self._positions.get((table.mission.id, table.mission.pack))
        if position and position.snapshot == table.mission.snapshot:
            table.share(position)
        return table

    async def archive(self, channel_id: int) -> None:
        """The channel is gone. This waits its turn, or an edit might write the mission back."""
        async with self._lock(channel_id):
            await self.store.archive(channel_id)
        self.on_due()

    async def entries(
        self, table: Table, *, post: int | None = None, since: int = 0, until: int | None = None
    ) -> list[StoryEntry]:
        rows = await self.store.history.log(table.mission.id, post=post, since=since, until=until)
        return await off_loop(table.mission.channel_id, journal.read, table, rows)

    async def frozen_pack(self, digest: str) -> FrozenPack:
        if digest == self._current.digest:
            return self._current
        if not (frozen := self.pack_cache.get(digest)):
            frozen = await self.pack_cache.thaw(await self.store.pack(digest))
        return frozen

    async def prefs_of(self, *user_ids: int) -> list[Prefs]:
        stored = await self.store.prefs.of(user_ids)
        return [Prefs.model_validate_json(stored.get(user, "{}")) for user in user_ids]

    async def prefs_by_seat(self, table: Table) -> dict[int, Prefs]:
        prefs = await self.prefs_of(*(seat.user_id for seat in table.seats))
        return {seat.number: each for seat, each in zip(table.seats, prefs, strict=True)}

    async def set_prefs(self, user_id: int, prefs: Prefs) -> None:
        await self.store.prefs.put(user_id, prefs.model_dump_json(), self.clock())
        self.on_due()

    async def defaults_of(self, guild_id: int) -> Defaults:
        return Defaults.model_validate_json(await self.store.defaults.of(guild_id) or "{}")

    async def set_defaults(self, guild_id: int, defaults: Defaults) -> None:
        await self.store.defaults.put(guild_id, defaults.model_dump_json())

    async def _stale_briefing(self, channel_id: int) -> Table | None:
        """What a new mission would replace. Anything else that is live stands in its way."""
        latest = await self.store.load(channel_id)
        if not (latest and latest.status.live):
            return None
        if game_night.is_stale(table := await self.load(channel_id)):
            return table
        raise Denied(
            "This channel already has a mission. See it with `/mission status`, "
            "end it with `/mission abandon`, or start yours with `thread:True`."
            + " Anyone may replace a briefing that is left for a day."
            * (not latest.snapshot)
        )

    async def _keep_time(self, table: Table) -> datetime | None:
        """Do what has fallen due at the table, and say when to look again."""
        if not table.status.live:
            with suppress(SaveError):  # a damaged mission can still be abandoned
                return schedule.next_due(table, await self.prefs_by_seat(table))
            return None
        due = [
            joining.call_invited(table, guest, *await self.prefs_of(guest.user_id))
            for guest in joining.uncalled(table)
        ]
        if table.status is Status.LOBBY:
            game_night.watch(table)
            due.append(game_night.next_due(table))
        else:
            due.append(joining.lapse_requests(table))
            silence.watch(table)
            seat_news.drop_answered(table)
            schedule.refresh_reminders(table)
            prefs = await self.prefs_by_seat(table) if table.state.reminders else {}
            due += schedule.next_due(table, prefs), silence.next_due(table)
            due.append(table.now + LOOK_AGAIN if turns.waits_for_lent(table) else None)
        return min(filter(None, due), default=None)

    def _cache(self, mission: Mission, position: LoadedGame) -> None:
        """A game holds on to its pack, so it is kept only as long as its pack is."""
        self._positions[mission.id, mission.pack] = position
        for mission_id, digest in list(self._positions):
            if digest != self._current.digest and digest not in self.pack_cache:
                del self._positions[mission_id, digest]

    def _lock(self, channel_id: int) -> asyncio.Lock:
        return self._locks.setdefault(channel_id, asyncio.Lock())
