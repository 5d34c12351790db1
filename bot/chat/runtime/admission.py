"""Which interactions get in: each one once, at a fair rate, and none after closing time."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from math import ceil

from cachetools import FIFOCache, LRUCache
from discord.app_commands import Cooldown

from engine.queries import count

WINDOW = 10  # seconds
MOST_COMMANDS, MOST_KEYSTROKES = 20, 60  # from one user in a window
REMEMBERED = 20_000  # interactions, and users of each allowance


class Allowance:
    """So many uses in a window, for each user. The least recent users are forgotten."""

    def __init__(self, uses: int) -> None:
        self._uses = uses
        self._users: LRUCache[int, Cooldown] = LRUCache(REMEMBERED)

    def spend(self, user_id: int, now: float | None = None) -> float | None:
        """The seconds to wait, if there was nothing left to spend."""
        used = self._users.setdefault(user_id, Cooldown(self._uses, WINDOW))
        return used.update_rate_limit(now)


class Admission:
    def __init__(self) -> None:
        self.rationed = False  # until the bot is run for real: a simulated clock may stand still
        self._commands, self._keystrokes = Allowance(MOST_COMMANDS), Allowance(MOST_KEYSTROKES)
        self._seen: FIFOCache[int, None] = FIFOCache(REMEMBERED)
        self._inside: set[asyncio.Future[None]] = set()
        self._closing = False

    def first_time(self, interaction_id: int) -> bool:
        """A gateway that resumes may deliver an interaction again."""
        if interaction_id in self._seen:
            return False
        self._seen[interaction_id] = None
        return True

    def objection(self, user_id: int) -> str | None:
        if self._closing:
            return "I am just restarting, so nothing has changed. Please try again in a minute."
        if self.rationed and (wait := self._commands.spend(user_id)):
            pause = count(ceil(wait), "second")
            return f"That is faster than I can take, so nothing has changed. Please wait {pause}."
        return None

    def may_suggest(self, user_id: int) -> bool:
        return not (self._closing or (self.rationed and self._keystrokes.spend(user_id)))

    @contextmanager
    def inside(self) -> Iterator[None]:
        """Closing waits for whatever is done in here."""
        gone: asyncio.Future[None] = asyncio.Future()
        self._inside.add(gone)
        try:
            yield
        finally:
            self._inside.remove(gone)
            gone.set_result(None)

    async def close(self, grace: float = 10) -> None:
        was_open, self._closing = not self._closing, True
        if was_open and self._inside:
            await asyncio.wait(self._inside, timeout=grace)
