"""Jobs in worker processes."""

import os
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from functools import partial
from time import sleep

import pytest

from bot.chat.ui.drawing import Painters
from bot.processes import JobUnfinished, ProcessPool
from bot.processes.child import PACKS_KEPT
from bot.render import draw_board
from tests.engine import kit
from tests.processes import jobs
from tests.render.positions import POSITIONS, SEATS

AMPLE = 60  # seconds


@pytest.fixture
def pool():
    pool = ProcessPool("Drawing", 2, niceness=0)
    with pool.started():
        yield pool


@pytest.fixture
def run(pool):
    return partial(pool.run, limit=AMPLE)


@pytest.fixture
def painters():
    painters = Painters()
    with painters.pool.started():
        yield painters


def test_it_draws_the_same_board_as_this_process_would(run):
    job = partial(draw_board, POSITIONS["crowded"], SEATS, title="Night", goal="Get out")
    assert run(job) == job()


def test_jobs_run_here_except_while_it_is_started():
    pool = ProcessPool("Drawing", 2, niceness=0)
    assert pool.run(os.getpid, AMPLE) == os.getpid()
    with pool.started():
        child = pool.run(os.getpid, AMPLE)
        assert child != os.getpid()
    assert pool.run(os.getpid, AMPLE) == os.getpid()
    with pytest.raises(ProcessLookupError):
        os.kill(child, 0)


def test_the_child_is_not_given_the_token(monkeypatch, run):
    monkeypatch.setenv("DISCORD_TOKEN", "hush-hush")
    monkeypatch.setenv("FONT_HINT", "passed-on")
    assert run(partial(os.getenv, "FONT_HINT")) == "passed-on"
    assert run(partial(os.getenv, "DISCORD_TOKEN")) is None


def test_each_thread_gets_its_own_result(run):
    sizes = range(100_000, 100_040)
    with ThreadPoolExecutor(2) as threads:
        results = threads.map(run, [partial(bytes, size) for size in sizes])
    assert list(map(len, results)) == list(sizes)


@contextmanager
def kept_busy(pool, pipe):
    os.mkfifo(pipe)
    with ThreadPoolExecutor(1) as thread:
        thread.submit(pool.run, pipe.read_bytes, AMPLE)
        with pipe.open("wb"):  # returns once the child is reading
            yield


def test_it_grows_with_its_callers_and_ends_the_children_that_are_idle(pool, run, tmp_path):
    first = run(os.getpid)
    with kept_busy(pool, tmp_path / "pipe"):
        second = run(os.getpid)
        assert second != first
        pool.cut_back()
        os.kill(second, 0)  # it has yet to have a whole minute
    assert run(os.getpid) == first
    pool.cut_back()
    with pytest.raises(ProcessLookupError):
        os.kill(second, 0)
    assert run(os.getpid) == first


def test_it_grows_only_for_a_backlog_and_keeps_what_it_was_told_to(tmp_path):
    pool = ProcessPool("Drawing", 3, niceness=0, backlog=2, keep=1)
    with pool.started(), ThreadPoolExecutor(3) as threads:

        def ask(jobs):
            return [threads.submit(pool.run, os.getpid, AMPLE) for _ in range(jobs)]

        first = pool.run(os.getpid, AMPLE)
        with kept_busy(pool, tmp_path / "pipe"):
            patient = ask(2)
            while pool.waiting < 2 and not any(job.done() for job in patient):
                sleep(0.01)
        assert {job.result() for job in patient} == {first}
        with kept_busy(pool, tmp_path / "again"):
            (second,) = {job.result() for job in ask(3)}
        assert second != first
        for _ in range(2):
            pool.cut_back()
        assert pool.run(os.getpid, AMPLE) == first


def test_a_job_that_fails_names_its_cause_and_spoils_no_other(run):
    child = run(os.getpid)
    with pytest.raises(ValueError, match="negative count"):
        run(partial(bytes, -1))
    with pytest.raises(RuntimeError, match="Unpicklable: this and that"):
        run(jobs.fail_oddly)
    run(partial(print, "a stray line", flush=True))
    assert run(os.getpid) == child


def test_a_job_that_overruns_is_killed(pool, run):
    child = run(os.getpid)
    with pytest.raises(JobUnfinished):
        pool.run(signal.pause, limit=0.01)
    with pytest.raises(ProcessLookupError):
        os.kill(child, 0)
    assert run(partial(bytes, 3)) == bytes(3)


def test_a_pack_crosses_once_and_its_cards_come_back_as_they_went(run):
    card = kit.PACK.soldiers["ash"]
    job = partial(jobs.count_visit, card, kit.PACK)
    assert [run(job)[0] for _ in range(3)] == [1, 2, 3]
    _, same_card, same_pack = run(job)
    assert same_card is card
    assert same_pack is kit.PACK


def test_a_child_keeps_only_the_packs_used_last(run):
    def visits(pack):
        return run(partial(jobs.count_visit, pack.soldiers["ash"], pack))[0]

    first, second, *others = (kit.PACK.model_copy() for _ in range(PACKS_KEPT + 1))
    assert [visits(pack) for pack in (first, second, first)] == [1, 1, 2]
    assert {visits(pack) for pack in others} == {1}
    assert [visits(first), visits(second)] == [3, 1]


def test_a_painter_that_has_died_is_replaced(painters):
    os.kill(child := painters.run(os.getpid), signal.SIGKILL)
    assert painters.run(os.getpid) not in (child, os.getpid())


def test_a_job_that_kills_every_child_fails_alone(painters):
    with pytest.raises(JobUnfinished):
        painters.run(partial(os._exit, 1))
    assert painters.run(partial(bytes, 3)) == bytes(3)


def test_a_painter_that_is_stuck_is_replaced(painters, monkeypatch):
    os.kill(child := painters.run(os.getpid), signal.SIGSTOP)
    monkeypatch.setattr("bot.processes.child.Timer", jobs.first_timer_at_once())
    assert painters.run(os.getpid) != child


def test_putting_it_away_ends_a_job_that_would_never_finish(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    painters = Painters()
    with ThreadPoolExecutor(1) as threads, ExitStack() as held:
        with painters.pool.started():
            job = threads.submit(painters.run, pipe.read_bytes)
            held.enter_context(pipe.open("wb"))
        assert isinstance(job.exception(), JobUnfinished)


def test_with_no_way_to_start_a_child_it_works_here(monkeypatch, caplog, run):
    monkeypatch.setattr("sys.executable", "/no/such/python")
    assert run(os.getpid) == os.getpid()
    assert "Drawing in this process" in caplog.text
