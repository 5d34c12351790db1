"""Worker processes that start when they are needed, and end when they are not."""

import logging
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event, Lock, Thread
from time import monotonic
from typing import TypeVar

from bot.processes.child import Child, Job

log = logging.getLogger(__name__)

T = TypeVar("T")

CORES = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
LONGEST_IDLE = 60.0  # seconds


class ProcessPool:
    """Gives each calling thread a child of its own while it is `started`, and else works here.

    So there are as many children as there are callers at once, and the callers' threads set the
    pool's size. `keep` of them are not ended for being idle.
    """

    def __init__(self, name: str, niceness: int, keep: int = 0) -> None:
        self.name, self._niceness, self._keep = name, niceness, keep
        self.apart = False
        self._lock = Lock()
        self._idle: list[Child] = []  # the last one used is last, and the next to be
        self._busy: set[Child] = set()

    def run(self, job: Job[T], limit: float) -> T:
        """Raises JobUnfinished if the job takes more than `limit` seconds, or its child ends."""
        if not (child := self._take()):
            return job()
        try:
            return child.run(job, limit)
        finally:
            self._put_back(child)

    @contextmanager
    def started(self) -> Iterator[None]:
        stopping = Event()
        Thread(target=self._watch, args=[stopping], name=f"{self.name}-idle", daemon=True).start()
        self.apart = True
        try:
            yield
        finally:
            stopping.set()
            with self._lock:
                self.apart = False
                for child in self._busy:
                    child.kill()
            self.end_idle(longer_than=0, keep=0)

    def end_idle(self, longer_than: float, keep: int) -> None:
        with self._lock:
            spare = self._idle[: max(0, len(self._idle) - keep)]
            spare = [child for child in spare if monotonic() - child.last_used >= longer_than]
            self._idle = [child for child in self._idle if child not in spare]
        for child in spare:
            child.end()

    def _watch(self, stopping: Event) -> None:
        while not stopping.wait(LONGEST_IDLE / 4):
            self.end_idle(LONGEST_IDLE, self._keep)

    def _take(self) -> Child | None:
        with self._lock:
            if not self.apart:
                return None
            while self._idle and not self._idle[-1].alive:
                self._idle.pop().end()
            try:
                child = self._idle.pop() if self._idle else Child(self._niceness)
            except OSError as error:
                log.warning("%s in this process, as no other can be started: %s", self.name, error)
                return None
            self._busy.add(child)
            return child

    def _put_back(self, child: Child) -> None:
        with self._lock:
            self._busy.remove(child)
            if self.apart and child.alive:
                self._idle.append(child)
                return
        child.end()
