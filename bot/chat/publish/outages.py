"""Making up for the time in which nobody could play, and for a database that was put back."""

import logging
from collections.abc import Callable, Iterable
from datetime import datetime, timedelta

from bot.store.database import Database
from bot.store.files import RESTORED
from bot.tables import presence
from bot.tables.repository import TableRepository
from bot.tables.state import Restored
from bot.tables.table import Table

log = logging.getLogger(__name__)

LAST_UP, REPOSTED = "last_up", "reposted"  # settings
BETWEEN_RECORDS = timedelta(minutes=1)
SHORTEST_OUTAGE = timedelta(minutes=2)
LOST_QUESTIONS = 10_000  # more than any stretch of lost play can have asked


class Uptime:
    """When the bot could last hear Discord. A gap is a stop, a lost connection or a host asleep."""

    def __init__(
        self, database: Database, tables: TableRepository, nudge: Callable[[int], object]
    ) -> None:
        self._database, self._tables, self._nudge = database, tables, nudge
        self._recorded: datetime | None = None

    @property
    def current(self) -> bool:
        """There is no outage whose time has yet to be given back."""
        last = self._recorded
        return last is not None and abs(self._tables.clock() - last) < SHORTEST_OUTAGE

    async def record(self) -> None:
        now = self._tables.clock()
        if self._recorded and abs(now - self._recorded) < BETWEEN_RECORDS:
            return
        stored = await self._database.setting(LAST_UP)
        if stored and now - (since := datetime.fromisoformat(stored)) >= SHORTEST_OUTAGE:
            channels = await self._tables.store.channels_due()
            await _in_each(self._tables, channels, lambda table: presence.give_back(table, since))
            for channel_id in await self._tables.store.channels_owed():
                self._nudge(channel_id)
        now = self._tables.clock()
        await self._database.set_setting(LAST_UP, now.isoformat())
        self._recorded = now


async def repost_if_restored(database: Database, tables: TableRepository) -> str:
    """Owe every live mission a fresh post. Returns what tells this restore from any other."""
    restored = await database.setting(RESTORED) or ""
    if restored and restored != await database.setting(REPOSTED):
        await _in_each(tables, await tables.store.channels_live(), _mark_restored)
        await database.set_setting(REPOSTED, restored)
    return restored


def _mark_restored(table: Table) -> None:
    table.touch()
    table.state.restored = Restored(post=table.post.number, revision=table.post.revision)
    table.state.questions += LOST_QUESTIONS  # or a lost post's button could answer a new one
    table.changes.void_panels = True


async def _in_each(
    tables: TableRepository, channels: Iterable[int], change: Callable[[Table], None]
) -> None:
    for channel_id in channels:
        try:
            async with tables.edit(channel_id) as table:
                change(table)
        except Exception:
            log.exception("Could not bring the mission in channel %d up to date", channel_id)
