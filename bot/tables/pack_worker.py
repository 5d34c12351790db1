"""The process that reads and writes packs, so that no table waits on a server's file."""

import asyncio
from typing import TypeVar

from bot.processes import Job, JobUnfinished, ProcessPool
from engine.errors import PackError

T = TypeVar("T")

LONGEST = 60.0  # seconds
MOST_MEMORY = 2**30
NICENESS = 10


class PackWorker:
    """One process, apart from the thinkers, which is started for a job and ends when idle."""

    def __init__(self) -> None:
        self.pool = ProcessPool("Reading packs", 1, NICENESS, most_memory=MOST_MEMORY)
        self._turn = asyncio.Lock()  # jobs wait here, and not each in a thread

    async def run(self, job: Job[T]) -> T:
        async with self._turn:
            try:
                return await asyncio.to_thread(self.pool.run, job, LONGEST)
            except (JobUnfinished, MemoryError) as error:
                raise PackError(
                    f"The file could not be read in {LONGEST:g} seconds and 1 GB of memory. "
                    "Try again, or copy your cards into a fresh template."
                ) from error
