"""Thinking that no interaction waits for: lent Soldiers' play, and a briefing's rating."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import nullcontext, suppress
from datetime import timedelta
from typing import NamedTuple

from bot.chat.publish.failures import wind_down
from bot.chat.publish.publisher import Publisher
from bot.chat.runtime.open_panels import OpenPanels
from bot.tables import lent, ratings, turns
from bot.tables.repository import TableRepository
from bot.tables.table import Table
from bot.tables.workers import off_loop
from engine.errors import PackError, SaveError

log = logging.getLogger(__name__)

AFTER_A_FAULT = timedelta(minutes=5)


class Errand(NamedTuple):
    owed: Callable[[Table], bool]
    step: Callable[[Table], None]  # it does nothing if it is no longer owed
    holds_posts: bool = False  # until its last step, so that they all make one edit


ERRANDS = (
    Errand(turns.waits_for_lent, lent.step, holds_posts=True),
    Errand(ratings.owed, ratings.catch_up),
)


class Errands:
    """What is owed is read off the stored table, so a step that is cut short is never half done."""

    def __init__(self, tables: TableRepository, publisher: Publisher, panels: OpenPanels) -> None:
        self._tables, self._publisher, self._panels = tables, publisher, panels
        self._tasks: dict[tuple[Errand, int], asyncio.Task[None]] = {}
        self._owed: set[tuple[Errand, int]] = set()
        tables.on_change = self._look_at

    async def close(self) -> None:
        self._tables.on_change = lambda _: None
        await wind_down(self._tasks.values(), grace=0)

    def _look_at(self, table: Table) -> None:
        """An errand's own step is a change too, which is what brings on its next."""
        channel_id, mission_id = table.mission.channel_id, table.mission.id
        for errand in ERRANDS:
            with suppress(SaveError, PackError):  # a damaged mission is owed nothing
                if errand.owed(table):
                    self._owed.add(key := (errand, mission_id))
                    if key not in self._tasks:
                        running = self._run(errand, channel_id, mission_id)
                        self._tasks[key] = asyncio.create_task(running)

    async def _run(self, errand: Errand, channel_id: int, mission_id: int) -> None:
        key, news, players = (errand, mission_id), list[str](), list[int]()

        async def step(table: Table) -> Table:
            await off_loop(channel_id, errand.step, table)
            return table

        try:
            with self._publisher.holding(channel_id) if errand.holds_posts else nullcontext():
                while key in self._owed:
                    self._owed.remove(key)
                    table = await self._tables.edit_and_think(channel_id, mission_id, step)
                    news += table.news
                    players = [seat.user_id for seat in table.seats if not table.by_post]
        except Exception:
            log.exception("Could not carry on with mission %d", mission_id)
            with suppress(Exception):  # the database may be what is failing
                await self._tables.store.postpone(mission_id, self._tables.clock() + AFTER_A_FAULT)
        finally:
            del self._tasks[key]
            self._owed.discard(key)
        self._publisher.nudge(channel_id)
        await self._panels.tell(channel_id, players, news)
