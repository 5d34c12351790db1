"""Looking ahead, on whatever processor time nobody else wants."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack
from typing import TypeVar

from bot.processes.child import LOWEST_PRIORITY, Job, JobUnfinished
from bot.processes.pool import CORES, ProcessPool

T = TypeVar("T")

LONG = 5.0  # seconds: a job with a higher limit is a long one


class Thinkers:
    """A worker for each core, and at least two. Long jobs may take only half of them."""

    def __init__(self, workers: int = max(2, CORES)) -> None:
        self.pool = ProcessPool("Thinking", workers, LOWEST_PRIORITY)
        self._threads = ThreadPoolExecutor(workers, thread_name_prefix="think")
        self._free = asyncio.Semaphore(workers)
        self._free_for_long = asyncio.Semaphore(workers // 2)
        self._running: set[asyncio.Task[object]] = set()

    async def run(self, job: Job[T], *, limit: float, wait: float) -> T:
        """Raises JobUnfinished if no worker is free in `wait` seconds, or the job overruns `limit`.

        Until the pool is started, as in tests and the demo, there is no limit to either.
        """
        if not self.pool.apart:
            return await asyncio.to_thread(job)
        try:
            async with asyncio.timeout(wait + limit):
                worker = await self._reserve(limit, wait)
                # A child that is slow to start carries on without its caller, or it never would.
                task = asyncio.create_task(self._work(job, limit, worker))
                self._running.add(task)
                task.add_done_callback(self._forget)
                await asyncio.wait([task])
        except TimeoutError as error:
            raise JobUnfinished("The workers are busy.") from error
        return task.result()

    async def _reserve(self, limit: float, wait: float) -> AsyncExitStack:
        async with AsyncExitStack() as worker, asyncio.timeout(wait):
            if limit > LONG:
                await worker.enter_async_context(self._free_for_long)
            await worker.enter_async_context(self._free)
            return worker.pop_all()

    async def _work(self, job: Job[T], limit: float, worker: AsyncExitStack) -> T:
        async with worker:
            if not self.pool.apart:
                raise JobUnfinished("The bot is stopping.")
            loop = asyncio.get_running_loop()
            return await loop.run_in_executor(self._threads, self.pool.run, job, limit)

    def _forget(self, task: asyncio.Task[object]) -> None:
        self._running.discard(task)
        if not task.cancelled():
            task.exception()  # or asyncio would log the failure of a job that nobody waits for
