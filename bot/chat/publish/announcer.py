"""Announcing each new weekly challenge, in the channels where a moderator has asked for it."""

import asyncio
import logging
from datetime import date, timedelta

import discord

from bot.chat.publish import challenge
from bot.chat.publish.failures import FAILURES, SendFailure, classify, nonce, wind_down
from bot.chat.ui.layout import AddressedScreen, compose
from bot.store.announcements import Announcement
from bot.tables.challenge import dealing, weeks
from bot.tables.repository import TableRepository

log = logging.getLogger(__name__)

AFTER_AN_OUTAGE = timedelta(minutes=2)  # while Discord still knows the nonce
WHEN_BUSY = timedelta(minutes=10)
LONGEST_SLEEP = timedelta(hours=6)  # a sleep counts no time that the host spends suspended


class Announcer:
    """One channel at a time, apart from the missions' timers: a new deal can take a minute."""

    def __init__(self, client: discord.Client, tables: TableRepository) -> None:
        self._client, self._tables, self._store = client, tables, tables.store.announcements
        self._tasks: set[asyncio.Task[None]] = set()
        self._turn = asyncio.Lock()
        self._alarm: asyncio.TimerHandle | None = None
        self._closing = False

    def wake(self) -> None:
        """The stored due times have changed, or one has come."""
        if not self._closing:
            self._tasks.add(task := asyncio.create_task(self._run(), name="announcer"))
            task.add_done_callback(self._tasks.discard)

    async def close(self, grace: float = 2) -> None:
        self._closing = True
        await wind_down(self._tasks, grace)
        if self._alarm:
            self._alarm.cancel()

    async def _run(self) -> None:
        async with self._turn:
            if self._alarm:
                self._alarm.cancel()
            try:
                wait = await self._announce_what_is_due()
            except Exception:
                log.exception("Could not announce the weekly challenge")
                wait = WHEN_BUSY
            if wait is not None:
                seconds = min(wait, LONGEST_SLEEP).total_seconds()
                self._alarm = asyncio.get_running_loop().call_later(seconds, self.wake)

    async def _announce_what_is_due(self) -> timedelta | None:
        """Returns how long to wait, or None if no channel has announcements."""
        while not self._closing and (due := await self._store.next_due()):
            now = self._tables.clock()
            if due.due_at > now:
                return due.due_at - now
            week = weeks.week_of(now)
            if due.week == week or await self._tables.store.erasure.has_left(due.guild_id):
                await self._store.plan(due.channel_id, weeks.end_of(week), due.week)
            elif deal := await dealing.deal(self._tables, week):
                await self._announce(due, deal)
            else:
                return WHEN_BUSY
        return None

    async def _announce(self, due: Announcement, deal: dealing.Deal) -> None:
        """It is recorded before it is sent, so no crash can have a week announced twice."""
        channel = self._client.get_partial_messageable(due.channel_id)
        screen = await challenge.announcement(self._tables, due.guild_id, deal)
        view, _ = await compose(AddressedScreen(screen))
        if not await self._store.plan(due.channel_id, weeks.end_of(deal.week), deal.week):
            return
        try:
            await channel.send(view=view, nonce=nonce("challenge", due.channel_id, deal.week))
        except FAILURES as error:
            log.warning("Could not announce the challenge in channel %d: %s", channel.id, error)
            await self._put_off(due, deal.week, classify(error))

    async def _put_off(self, due: Announcement, week: date, failure: SendFailure) -> None:
        """Only an outage is worth another try this week."""
        if failure is SendFailure.GONE:
            await self._tables.archive(due.channel_id)
        elif failure is SendFailure.PASSING:
            await self._store.plan(due.channel_id, self._tables.clock() + AFTER_AN_OUTAGE, due.week)
        else:
            await self._store.plan(due.channel_id, weeks.end_of(week), due.week)
