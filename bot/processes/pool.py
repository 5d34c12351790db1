"""Worker processes that start when they are needed, and end when they are not."""

import logging
import os
import sys
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Condition, Event, Thread
from typing import TypeVar

from bot.processes.child import Child, Job, JobUnfinished

log = logging.getLogger(__name__)

T = TypeVar("T")

CORES = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
BETWEEN_CUTS = 60.0  # seconds


class ProcessPool:
    """Runs jobs for any thread, in their order: in children while `started`, and otherwise here.

    A child takes a second to start, and tens of megabytes. So another is started only when more
    than `backlog` jobs wait for each that there is. One that then works no more than `least_work`
    seconds in a minute is ended, unless it is among the first `keep`.
    """

    def __init__(
        self,
        name: str,
        size: int,
        niceness: int,
        *,
        backlog: int = 0,
        least_work: float = 0,
        keep: int = 0,
        most_memory: int | None = None,
    ) -> None:
        self.name, self._size, self._niceness = name, size, niceness
        self._backlog, self._least_work, self._keep = backlog, least_work, keep
        self._most_memory = most_memory  # bytes for each child, on Linux
        self.apart = False
        self._change = Condition()
        self._children: list[Child] = []  # the first that is free gets a job, so the last go idle
        self._busy: set[Child] = set()
        self._queue: deque[object] = deque()
        self._worked: dict[Child, float] = {}  # by the time of the last cut

    def run(self, job: Job[T], limit: float) -> T:
        """Raises JobUnfinished if the job takes more than `limit` seconds, or its child ends."""
        if not (self.apart and (child := self._take())):
            return job()
        try:
            return child.run(job, limit)
        finally:
            with self._change:
                self._busy.remove(child)
                self._end([each for each in self._free if not (self.apart and each.alive)])
                self._change.notify_all()

    @contextmanager
    def started(self) -> Iterator[None]:
        stopping = Event()
        Thread(target=self._watch, args=[stopping], name=self.name, daemon=True).start()
        self.apart = True
        try:
            yield
        finally:
            stopping.set()
            with self._change:
                self.apart = False
                for child in self._busy:
                    child.kill()
                self._end(self._free)
                self._change.notify_all()

    def cut_back(self) -> None:
        """End the children that have had too little to do since the last cut."""
        with self._change:
            spare = set(self._children[self._keep :]) - self._busy
            before = self._worked
            self._end([c for c in spare & set(before) if c.worked - before[c] <= self._least_work])
            self._worked = {child: child.worked for child in self._children}

    @property
    def waiting(self) -> int:
        return len(self._queue)

    @property
    def _free(self) -> list[Child]:
        return [child for child in self._children if child not in self._busy]

    def _watch(self, stopping: Event) -> None:
        while not stopping.wait(BETWEEN_CUTS):
            self.cut_back()

    def _take(self) -> Child | None:
        with self._change:
            self._queue.append(ticket := object())
            self._change.notify_all()  # the first in the queue may now be worth a new child
            self._change.wait_for(lambda: not self.apart or self._may_go(ticket))
            self._queue.remove(ticket)
            self._change.notify_all()
            if not self.apart:
                raise JobUnfinished("The bot is stopping.")
            self._end([child for child in self._free if not child.alive])
            try:
                self._children += [] if self._free else [Child(self._niceness, self._most_memory)]
            except OSError as error:
                log.warning("%s in this process, as no other can be started: %s", self.name, error)
                return None
            self._busy.add(child := self._free[0])
            return child

    def _may_go(self, ticket: object) -> bool:
        children = len(self._children)
        grows = children < self._size and self.waiting > self._backlog * children
        return self._queue[0] is ticket and (grows or len(self._busy) < children)

    def _end(self, children: list[Child]) -> None:
        for child in children:
            self._children.remove(child)
            child.end()
