"""Who gets a worker, and when a caller gives up."""

import asyncio
import os
import signal
from contextlib import asynccontextmanager
from functools import partial

import pytest

from bot.processes import JobUnfinished, Thinkers
from bot.processes.thinkers import LONG

AMPLE = 120  # seconds


@pytest.fixture
def thinkers(monkeypatch):
    """At the usual priority, since other tests leave no core idle."""
    monkeypatch.setattr("bot.processes.thinkers.LOWEST_PRIORITY", 0)
    thinkers = Thinkers(workers=2)
    with thinkers.pool.started():
        yield thinkers


@asynccontextmanager
async def kept_busy(thinkers, pipe, limit):
    os.mkfifo(pipe)
    job = asyncio.create_task(thinkers.run(pipe.read_bytes, limit=limit, wait=AMPLE))
    with await asyncio.to_thread(pipe.open, "wb"):
        yield job
    await asyncio.wait([job])


async def test_until_it_is_started_jobs_run_here_with_no_limit():
    assert await Thinkers().run(os.getpid, limit=0, wait=0) == os.getpid()


async def test_a_long_job_leaves_a_worker_for_hints(thinkers, tmp_path):
    async with kept_busy(thinkers, tmp_path / "review", limit=AMPLE):
        with pytest.raises(JobUnfinished):
            await thinkers.run(os.getpid, limit=AMPLE, wait=0.01)
        assert await thinkers.run(os.getpid, limit=LONG, wait=AMPLE) != os.getpid()
    assert await thinkers.run(os.getpid, limit=AMPLE, wait=0)


async def test_a_caller_gives_up_when_every_worker_is_busy(thinkers, tmp_path, monkeypatch):
    monkeypatch.setattr("bot.processes.thinkers.LONG", AMPLE)
    busy = partial(kept_busy, thinkers, limit=AMPLE)
    async with busy(tmp_path / "one") as abandoned, busy(tmp_path / "other"):
        abandoned.cancel()  # its worker is not free until the job is over
        with pytest.raises(JobUnfinished):
            await thinkers.run(os.getpid, limit=AMPLE, wait=0.01)
        waiting = asyncio.create_task(thinkers.run(os.getpid, limit=AMPLE, wait=AMPLE))
    assert await waiting != os.getpid()


async def test_jobs_that_overrun_give_their_workers_back(thinkers):
    for _ in range(2):
        with pytest.raises(JobUnfinished):
            await thinkers.run(signal.pause, limit=0.01, wait=AMPLE)
    assert await thinkers.run(partial(bytes, 3), limit=AMPLE, wait=0) == bytes(3)


async def test_a_jobs_own_failure_is_not_taken_for_a_busy_worker(thinkers):
    with pytest.raises(ValueError, match="negative count"):
        await thinkers.run(partial(bytes, -1), limit=AMPLE, wait=0)
