"""What a failed request to Discord means, and waiting out the failures that pass."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Collection
from enum import Enum, auto
from hashlib import sha256
from itertools import chain, repeat

import aiohttp
import discord

from bot.chat.runtime.codes import ARCHIVED_THREAD, TOO_MANY_THREADS, UPLOAD_REFUSED

log = logging.getLogger(__name__)

FAILURES = (discord.HTTPException, aiohttp.ClientError, OSError)
RETRY_DELAYS = (1, 10, 30, 60, 120)  # seconds; the last is repeated


class SendFailure(Enum):
    PASSING = auto()  # an outage, or a rate limit that discord.py has given up on
    SHUT_OUT = auto()  # nothing can be posted there until somebody changes a setting
    GONE = auto()  # the channel or its server
    REFUSED = auto()  # this one message


_BY_CODE = {
    10003: SendFailure.GONE,
    10004: SendFailure.GONE,
    30046: SendFailure.REFUSED,  # too old to edit, though it comes as a 429
    ARCHIVED_THREAD: SendFailure.SHUT_OUT,
    160005: SendFailure.SHUT_OUT,  # a locked thread
    **dict.fromkeys(TOO_MANY_THREADS, SendFailure.SHUT_OUT),  # an archived one cannot reopen
    **dict.fromkeys(UPLOAD_REFUSED, SendFailure.REFUSED),
}


def classify(error: Exception) -> SendFailure:
    if not isinstance(error, discord.HTTPException):
        return SendFailure.PASSING
    if error.code in _BY_CODE:
        return _BY_CODE[error.code]
    if error.status == 429 or error.status >= 500:
        return SendFailure.PASSING
    return SendFailure.SHUT_OUT if error.status in (401, 403) else SendFailure.REFUSED


async def with_backoff(attempt: Callable[[], Awaitable[object]], what: str) -> SendFailure | None:
    """None once an attempt succeeds, or else the failure that waiting will not mend."""
    delays = chain(RETRY_DELAYS, repeat(RETRY_DELAYS[-1]))
    while True:
        try:
            await attempt()
        except FAILURES as error:
            log.warning("Could not send %s: %s", what, error)
            if classify(error) is not SendFailure.PASSING:
                return classify(error)
            await asyncio.sleep(next(delays))
        else:
            return None


def nonce(*identity: object) -> str:
    """For a few minutes, Discord takes a second message with the same nonce for the first."""
    return sha256(" ".join(map(str, identity)).encode()).hexdigest()[:24]


async def wind_down(tasks: Collection[asyncio.Task[None]], grace: float) -> None:
    """Tasks that are still waiting for Discord after so many seconds are cancelled."""
    if tasks := list(tasks):
        await asyncio.wait(tasks, timeout=grace)
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
