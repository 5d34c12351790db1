"""Reminders and deadlines. One task sleeps until the next is due, and ends when none is."""

import asyncio
import logging
from datetime import timedelta

import discord

from bot.chat import pings
from bot.chat.layout import Draw
from bot.chat.publisher import Publisher
from bot.tables import deadlines, summons
from bot.tables.room import Room

log = logging.getLogger(__name__)

AFTER_A_FAULT = timedelta(hours=1)
WHILE_UNWRITABLE = 300  # seconds


class Timers:
    def __init__(
        self, client: discord.Client, room: Room, publisher: Publisher, draw: Draw
    ) -> None:
        self._client, self._room, self._publisher, self._draw = client, room, publisher, draw
        self._task: asyncio.Task[None] | None = None
        self._sleeping = self._news = False
        room.on_due = self.wake

    def wake(self) -> None:
        """The stored due times have changed."""
        self._news = True
        if self._task and self._sleeping:
            self._task.cancel()
            self._task, self._sleeping = None, False
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._run(), name="timers")

    async def close(self) -> None:
        self._room.on_due = lambda: None
        if self._task:
            self._task.cancel()
            await asyncio.gather(self._task, return_exceptions=True)

    async def _run(self) -> None:
        store = self._room.store
        while True:
            self._news = False
            upcoming = await store.next_due()
            if self._news:
                continue
            if upcoming is None:
                return
            due, channel_id, mission_id = upcoming
            if (wait := (due - self._room.clock()).total_seconds()) > 0:
                self._sleeping = True
                await asyncio.sleep(wait)
                self._sleeping = False
                continue
            try:
                await self._attend(channel_id, mission_id)
            except Exception:
                log.exception("Could not attend to the timers of mission %d", mission_id)
                await self._put_off(mission_id)

    async def _put_off(self, mission_id: int) -> None:
        try:
            await self._room.store.postpone(mission_id, self._room.clock() + AFTER_A_FAULT)
        except Exception:  # nothing can be written, as on a full disk, so every timer waits
            await asyncio.sleep(WHILE_UNWRITABLE)

    async def _attend(self, channel_id: int, mission_id: int) -> None:
        room = self._room
        async with room.visit(channel_id, mission_id) as table:
            deadlines.enforce(table)
            table.changed = True  # if only to plan the next time
        # A ping points at the board, so the board goes first. A stuck channel holds up no other.
        await asyncio.wait([self._publisher.nudge(channel_id)], timeout=pings.BOARD_FIRST)
        async with room.visit(channel_id, mission_id) as table:
            prefs = await room.prefs_by_seat(table)
            sending = summons.collect(table, prefs) if table.status.live else {}
            table.changed = True
        await pings.send(self._client, self._draw, table, sending, prefs)
