"""Reminders and deadlines. One task sleeps until the next is due, and ends when none is."""

import asyncio
import logging
from datetime import datetime, timedelta

import discord

from bot.chat.publish import outages, pings
from bot.chat.publish.failures import FAILURES, SendFailure, classify, wind_down
from bot.chat.publish.publisher import Publisher
from bot.tables import schedule
from bot.tables.repository import TableRepository
from bot.tables.state import Reminder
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
        self._pings: dict[asyncio.Task[None], set[tuple[int, int, datetime]]] = {}
        self._uptime: outages.Uptime | None = None
        self._alarm: datetime | None = None  # when the sleeping task should wake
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

    def watch_for_outages(self, uptime: outages.Uptime) -> None:
        """From now on, timers only run while `beat` keeps being called."""
        self._uptime = uptime

    async def beat(self) -> None:
        """The bot can hear Discord. A sleep counts no time that the host spends suspended."""
        if self._uptime is None:
            return
        held = not self._uptime.current
        await self._uptime.record()
        if held or (self._sleeping and self._alarm and self._alarm <= self._tables.clock()):
            self.wake()

    async def close(self, grace: float = 2) -> None:
        """A ping that is cut short is sent again after the next start."""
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
                if upcoming is None or (self._uptime and not self._uptime.current):
                    return
                await self._see_to(*upcoming)
            except Exception:
                log.exception("The database is failing, as on a full disk, so every timer waits")
                await asyncio.sleep(WHILE_FAILING)

    async def _see_to(self, due: datetime, channel_id: int, mission_id: int) -> None:
        if (wait := (due - self._tables.clock()).total_seconds()) > 0:
            self._sleeping, self._alarm = True, due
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
        if self._publisher.stalled(
            channel_id
        ):  # the players cannot see what they would be late for
            await tables.store.postpone(mission_id, tables.clock() + schedule.RETRY_AFTER)
            return
        async with tables.edit(channel_id, mission_id) as table:
            await off_loop(channel_id, schedule.enforce_deadline, table)
            table.changed = True  # if only to plan the next time
        async with tables.edit(channel_id, mission_id) as table:
            due = schedule.collect_pings(table, await tables.prefs_by_seat(table))
            table.changed = bool(due)
        publishing = self._publisher.nudge(channel_id)
        calls = {(mission_id, seat, reminder.since) for seat, reminder in due.items()}
        if calls := calls.difference(*self._pings.values()):
            sending = {seat: due[seat] for _, seat, _ in calls}
            task = asyncio.create_task(self._ping(channel_id, mission_id, sending, publishing))
            self._pings[task] = calls
            task.add_done_callback(self._pings.pop)

    async def _ping(
        self,
        channel_id: int,
        mission_id: int,
        sending: dict[int, Reminder],
        publishing: asyncio.Task[None],
    ) -> None:
        """A ping points at the board, so the board goes first."""
        await asyncio.wait([publishing], timeout=pings.BOARD_FIRST)
        if self._publisher.stalled(channel_id):
            return
        failure = None
        try:
            await self._deliver(channel_id, mission_id, sending)
        except FAILURES as error:
            log.warning("Could not send a ping for mission %d: %s", mission_id, error)
            if (failure := classify(error)) is SendFailure.PASSING:
                return
        except Exception:
            log.exception("Could not ping the players of mission %d", mission_id)
        try:
            await self._confirm(channel_id, mission_id, sending)
            if failure is SendFailure.GONE:
                await self._tables.archive(channel_id)
        except Exception:
            log.exception("Could not record a ping for mission %d", mission_id)

    async def _deliver(self, channel_id: int, mission_id: int, due: dict[int, Reminder]) -> None:
        table = await self._tables.load_cached(channel_id, mission_id)
        # A DM would still get through, about a mission that nobody can play.
        if await self._tables.store.erasure.has_left(table.mission.guild_id):
            return
        sending, prefs = schedule.still_owed(table, due), await self._tables.prefs_by_seat(table)
        for seat in table.seats:
            reminder = sending.get(seat.number)
            if reminder and await pings.by_dm(
                self._client, table, seat, reminder, prefs[seat.number]
            ):
                await self._confirm(channel_id, mission_id, {seat.number: sending.pop(seat.number)})
        if sending:
            await pings.in_channel(self._client, table, sending, prefs)

    async def _confirm(self, channel_id: int, mission_id: int, sent: dict[int, Reminder]) -> None:
        async with self._tables.edit(channel_id, mission_id) as table:
            schedule.confirm_pings(table, sent)
