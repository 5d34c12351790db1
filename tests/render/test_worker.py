"""Drawing in a second process."""

import os
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial
from threading import Timer

import pytest

from bot.render import draw_board
from bot.render.worker import LONGEST_JOB, DrawingError, RenderWorker
from tests.render.positions import POSITIONS, SEATS


@pytest.fixture
def worker():
    worker = RenderWorker()
    with worker.apart():
        yield worker


def whose_process():
    return str(os.getpid()).encode()


def test_it_draws_the_same_board_as_this_process_would(worker):
    job = partial(draw_board, POSITIONS["crowded"], SEATS, title="Night", goal="Get out")
    assert worker(job) == job()


def test_jobs_run_here_except_while_it_is_apart():
    worker = RenderWorker()
    assert worker(whose_process) == whose_process()
    with worker.apart():
        assert worker(whose_process) != whose_process()
    assert worker(whose_process) == whose_process()


def environment():
    return repr(os.environ).encode()


def test_the_child_is_not_given_the_token(monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "hush-hush")
    monkeypatch.setenv("FONT_HINT", "passed-on")
    worker = RenderWorker()
    with worker.apart():
        inherited = worker(environment)
    assert b"passed-on" in inherited
    assert b"hush-hush" not in inherited


def test_each_thread_gets_its_own_result(worker):
    sizes = range(100_000, 100_040)
    with ThreadPoolExecutor(4) as pool:
        results = pool.map(worker, [partial(bytes, size) for size in sizes])
    assert list(map(len, results)) == list(sizes)


def test_a_job_that_fails_names_its_cause_and_spoils_no_other(worker):
    child = worker(whose_process)
    with pytest.raises(DrawingError, match="negative count"):
        worker(partial(bytes, -1))
    assert worker(whose_process) == child


def test_a_child_that_has_died_is_replaced(worker):
    child = worker(whose_process)
    os.kill(int(child), signal.SIGKILL)
    assert worker(whose_process) not in (child, whose_process())


def test_a_job_that_kills_every_child_fails_alone(worker):
    with pytest.raises(EOFError):
        worker(partial(os._exit, 1))
    assert worker(partial(bytes, 3)) == bytes(3)


def test_a_child_that_is_stuck_is_replaced(worker, monkeypatch):
    child = worker(whose_process)
    os.kill(int(child), signal.SIGSTOP)
    monkeypatch.setattr("bot.render.worker.Timer", first_one_at_once())
    assert worker(whose_process) != child


def first_one_at_once():
    waits = iter([0, LONGEST_JOB])
    return lambda _, kill: Timer(next(waits), kill)


def test_putting_it_away_ends_a_job_that_would_never_finish(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    worker = RenderWorker()
    with ThreadPoolExecutor(1) as pool, ExitStack() as held:
        with worker.apart():
            job = pool.submit(worker, pipe.read_bytes)
            held.enter_context(pipe.open("wb"))  # returns once the child is reading
        assert isinstance(job.exception(), EOFError)


def test_with_no_way_to_start_a_child_it_draws_here(monkeypatch, caplog):
    monkeypatch.setattr("sys.executable", "/no/such/python")
    worker = RenderWorker()
    with worker.apart():
        assert worker(whose_process) == whose_process()
    assert "Drawing in this process" in caplog.text
