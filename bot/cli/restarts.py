"""Slowing a crash loop down, since Discord resets a token that logs in 1,000 times in a day."""

import json
import logging
from contextlib import suppress
from pathlib import Path

from bot.store.files import beside

log = logging.getLogger(__name__)

FREE_LOGINS = 10  # in an hour
LONGEST_PAUSE = 300  # seconds, for each shard
HOUR = 3600


class Restarts:
    """The times of the recent logins that no clean stop has followed."""

    def __init__(self, database: Path, shards: int) -> None:
        self._file, self._shards = beside(database, ".starts"), shards

    def note_start(self, now: float) -> float:
        """Returns the seconds to wait before logging in."""
        recent = [then for then in self._read() if now - HOUR < then <= now + HOUR]
        over, longest = len(recent) - FREE_LOGINS, LONGEST_PAUSE * self._shards
        pause = 0 if over < 0 else min(1 << over, longest)
        try:
            self._file.write_text(json.dumps(recent + [now] * self._shards))
        except OSError as error:
            log.warning("Cannot count restarts in %s: %s", self._file, error.strerror)
            return longest
        return pause

    def note_clean_stop(self) -> None:
        with suppress(OSError):
            self._file.unlink()

    def _read(self) -> list[float]:
        try:
            return list(map(float, json.loads(self._file.read_text())))
        except (OSError, ValueError, TypeError):
            return []
