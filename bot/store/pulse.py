"""A file beside the database that stays fresh for as long as the bot can hear Discord."""

import time
from contextlib import suppress
from pathlib import Path

from bot.store.files import beside

STALE_AFTER = 30  # seconds


class Pulse:
    def __init__(self, database: Path) -> None:
        self._file = beside(database, ".pulse")

    def record(self, *, alive: bool) -> None:
        with suppress(OSError):  # the pulse goes stale, which is the truth about such a bot
            if alive:
                self._file.touch()
            else:
                self._file.unlink()

    @property
    def alive(self) -> bool:
        try:
            return time.time() - self._file.stat().st_mtime < STALE_AFTER
        except OSError:
            return False
