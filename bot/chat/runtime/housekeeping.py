"""The chores of a bot that is left running. Tests and the demo do without them."""

import asyncio
import ctypes
import logging
import sys
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

from bot.chat.runtime.base_client import BaseClient
from bot.store.files import Pulse
from bot.tables import privacy, service_record

log = logging.getLogger(__name__)

BETWEEN_BEATS, BETWEEN_TRIMS, BETWEEN_SWEEPS = 5.0, 30.0, 3600.0  # seconds


@asynccontextmanager
async def housekeeping(
    client: BaseClient, while_connected: Callable[[], Awaitable[None]]
) -> AsyncIterator[None]:
    work = _beat(client), _repeat(client, while_connected), _trim(), _sweep(client)
    chores = [asyncio.create_task(chore) for chore in work]
    try:
        yield
    finally:
        for chore in chores:
            chore.cancel()
        await asyncio.gather(*chores, return_exceptions=True)


async def _beat(client: BaseClient) -> None:
    pulse = Pulse(client.database.path)
    try:
        while True:
            pulse.record(alive=client.connected)
            await asyncio.sleep(BETWEEN_BEATS)
    finally:
        pulse.record(alive=False)


async def _repeat(client: BaseClient, chore: Callable[[], Awaitable[None]]) -> None:
    while True:
        pause = BETWEEN_BEATS
        try:
            if client.connected:
                await chore()
        except Exception:
            log.exception("The database is failing, as on a full disk, so every timer waits")
            pause = BETWEEN_TRIMS
        await asyncio.sleep(pause)


async def _trim() -> None:
    """Return freed memory to the system. Only the GNU C library has a call for that.

    It holds on to freed memory that lies below anything still in use. Pictures and saves of every
    size pass through a bot, so left alone it grows by about 0.5 MB in 1,000 actions.
    """
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        while True:
            await asyncio.sleep(BETWEEN_TRIMS)
            trim(ctypes.c_size_t(0))


async def _sweep(client: BaseClient) -> None:
    while True:
        if not client.connected:  # only then is the list of servers whole and current
            await asyncio.sleep(BETWEEN_BEATS)
            continue
        try:
            await privacy.sweep(client.tables, {guild.id for guild in client.guilds})
        except Exception:
            log.exception("Could not look for the data of servers that removed the bot")
        try:
            await service_record.catch_up(client.tables)
        except Exception:
            log.exception("Could not look for missions that the service record lacks")
        await asyncio.sleep(BETWEEN_SWEEPS)
