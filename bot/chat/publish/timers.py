"""Reminders and deadlines. One task sleeps until the next is due, and ends when none is."""

import asyncio
import logging
from datetime import datetime, timedelta

import discord

from bot.chat.publish import pings
from bot.chat.publish.failures import SendFailure, wind_down
from bot.chat.publish.publisher import Publisher
from bot.tables import schedule
from bot.tables.repository import TableRepository
from bot.tables.schedule import Prefs
from bot.tables.state import Reminder
from bot.tables.table import Table
from bot.tables.workers import off_loop

log = logging.getLogger(__name__)

AFTER_A_FAULT = timedelta(hours=1)
WHILE_FAILING = 300  # seconds


class Timers:
    def __init__(
        self, client: discord.Client, tables: TableRepository, publisher: Publisher
    ) -> None:
        self._client, self._tables, self._publisher = client, tables, publisher
        self._task: asyncio.Task[None] | None = None
        self._pings: set[asyncio.Task[None]] = set()
        self._sleeping = self._news = self._closing = False
        tables.on_due = self.wake

    def wake(self) -> None:
        """The stored due times have changed."""
        self._news = True
        if self._task and self._sleeping:
            self._task.cancel()
            self._task, self._sleeping = None, False
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._run(), name="timers")

    async def close(self, grace: float = 2) -> None:
        """A ping counts as sent once it is stored, so one that has got that far is waited for."""
        self._tables.on_due, self._closing = lambda: None, True
        if self._task:
            await wind_down([self._task], 0 if self._sleeping else grace)
        await wind_down(self._pings, grace)

    async def _run(self) -> None:
        while not self._closing:
            self._news = False
            try:
                upcoming = await self._tables.store.next_due()
                if self._news:
                    continue
                if upcoming is None:
                    return
                await self._see_to(*upcoming)
            except Exception:
                log.exception("The database is failing, as on a full disk, so every timer waits")
                await asyncio.sleep(WHILE_FAILING)

    async def _see_to(self, due: datetime, channel_id: int, mission_id: int) -> None:
        if (wait := (due - self._tables.clock()).total_seconds()) > 0:
            self._sleeping = True
            await asyncio.sleep(wait)
            self._sleeping = False
            return
        try:
            await self._attend(channel_id, mission_id)
        except Exception:
            log.exception("Could not attend to the timers of mission %d", mission_id)
            await self._tables.store.postpone(mission_id, self._tables.clock() + AFTER_A_FAULT)

    async def _attend(self, channel_id: int, mission_id: int) -> None:
        tables = self._tables
        async with tables.edit(channel_id, mission_id) as table:
            await off_loop(channel_id, schedule.enforce_deadline, table)
            table.changed = True  # if only to plan the next time
        # A ping points at the board, so the board goes first. A stuck channel holds up no other.
        await asyncio.wait([self._publisher.nudge(channel_id)], timeout=pings.BOARD_FIRST)
        async with tables.edit(channel_id, mission_id) as table:
            prefs = await tables.prefs_by_seat(table)
            sending = schedule.collect_pings(table, prefs) if table.status.live else {}
            table.changed = True
        # A DM would still get through, about a mission that nobody can play.
        if sending and not await tables.store.erasure.has_left(table.mission.guild_id):
            self._pings.add(task := asyncio.create_task(self._ping(table, sending, prefs)))
            task.add_done_callback(self._pings.discard)

    async def _ping(
        self, table: Table, sending: dict[int, Reminder], prefs: dict[int, Prefs]
    ) -> None:
        try:
            if await pings.send(self._client, table, sending, prefs) is SendFailure.GONE:
                await self._tables.archive(table.mission.channel_id)
        except Exception:
            log.exception("Could not ping the players of mission %d", table.mission.id)
