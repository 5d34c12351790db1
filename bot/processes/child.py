"""One worker process, from both ends of its pipes.

A plain child, and not multiprocessing's: it ends by itself when the bot is killed, and it does not
import the program that started it, which would cost more memory than its work does.
"""

import os
import pickle
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from subprocess import PIPE, Popen
from threading import Timer
from time import monotonic
from typing import IO, Any, NamedTuple, TypeVar, cast

from bot.processes import pickling
from engine.cards.pack import Pack

T = TypeVar("T")
Job = Callable[[], T]  # it has to survive pickling

LOWEST_PRIORITY = 19
LONGEST_START = 15.0  # seconds to import what a job needs, which do not count against its limit
PACKS_KEPT = 3
_BROKEN_OFF = OSError, EOFError, pickle.UnpicklingError


class JobUnfinished(Exception):
    """No worker was free in time, or the job overran its limit, or its worker ended."""


class _Request(NamedTuple):
    job: bytes
    uses: list[int]  # packs, by key
    packs: dict[int, Pack | None]  # all that the child is to keep. None is one that it has


class Child:
    """The bot's end. It serves one thread at a time."""

    def __init__(self, niceness: int, most_memory: int | None = None) -> None:
        start = f"from {__name__} import serve; serve({niceness}, {most_memory})"
        settings = {name: text for name, text in os.environ.items() if "TOKEN" not in name.upper()}
        self._process = Popen(
            [sys.executable, "-P", "-c", start],
            stdin=PIPE,
            stdout=PIPE,
            env=settings | {"PYTHONPATH": os.pathsep.join(sys.path)},
            # Ctrl-C is for the bot, which may still have boards to post. A new session would do
            # that too, but Linux shares a core equally between sessions, whatever their priority.
            process_group=0,
        )
        self._requests = cast(IO[bytes], self._process.stdin)
        self._replies = cast(IO[bytes], self._process.stdout)
        self._packs: dict[int, Pack] = {}  # by id(), which is theirs as long as they are held here
        self.worked = 0.0  # seconds

    @property
    def alive(self) -> bool:
        return self._process.poll() is None

    def run(self, job: Job[T], limit: float) -> T:
        packs = pickling.packs_in(job)
        request = pickle.dumps(self._request(pickling.dumps(job, packs), packs))
        try:
            self._exchange(request, LONGEST_START)
            began = monotonic()
            reply = self._exchange(b"", limit)
        except _BROKEN_OFF as error:
            self.end()
            raise JobUnfinished(f"Its worker ended, or took more than {limit:g} s.") from error
        self.worked += monotonic() - began
        result: T
        result, failure = pickling.loads(reply, packs)
        if failure:
            raise failure
        return result

    def kill(self) -> None:
        """Any thread may. A job that is running ends with JobUnfinished."""
        self._process.kill()

    def end(self) -> None:
        with suppress(OSError), self._process:
            self.kill()

    def _request(self, job: bytes, packs: list[Pack]) -> _Request:
        had, used = self._packs, {id(pack): pack for pack in packs}
        latest_first = list((used | had).items())
        self._packs = dict(latest_first[: max(PACKS_KEPT, len(used))])
        kept = {key: None if key in had else pack for key, pack in self._packs.items()}
        return _Request(job, list(used), kept)

    def _exchange(self, request: bytes, limit: float) -> Any:
        watchdog = Timer(limit, self.kill)
        watchdog.start()
        try:
            self._requests.write(request)
            self._requests.flush()
            return pickle.load(self._replies)
        finally:
            watchdog.cancel()
            watchdog.join()


def serve(niceness: int, most_memory: int | None) -> None:
    """The child's end. It answers each request twice: when the job begins, and when it is done."""
    _give_way(niceness)
    if sys.platform == "linux" and most_memory:
        import resource  # Windows has none

        resource.setrlimit(resource.RLIMIT_DATA, (most_memory, most_memory))
    kept: dict[int, Pack] = {}
    with suppress(*_BROKEN_OFF), open(sys.stdout.fileno(), "wb", closefd=False) as replies:
        sys.stdout = sys.stderr  # so that a job's print cannot spoil a reply
        while True:
            request: _Request = pickle.load(sys.stdin.buffer)
            kept = {key: pack or kept[key] for key, pack in request.packs.items()}
            packs = [kept[key] for key in request.uses]
            job = pickling.loads(request.job, packs)
            _send(None, replies)
            _send(_outcome(job, packs), replies)


def _outcome(job: Job[object], packs: list[Pack]) -> bytes:
    try:
        return pickling.dumps((job(), None), packs)
    except Exception as error:
        error.add_note(f"In a worker process:\n{(account := traceback.format_exc())}")
        try:
            pickling.loads(failure := pickling.dumps((None, error), packs), packs)
        except Exception:
            return pickle.dumps((None, RuntimeError(account)))
        return failure


def _send(reply: bytes | None, replies: IO[bytes]) -> None:
    pickle.dump(reply, replies)
    replies.flush()


def _give_way(niceness: int) -> None:
    if sys.platform != "win32":
        os.nice(niceness)
    if sys.platform == "linux" and niceness == LOWEST_PRIORITY:
        with suppress(OSError):  # this also gives up the core the moment anything else wants it
            os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
