"""Drawing in a second process, so that a picture never takes the interpreter from a player.

A plain child on two pipes, and not a process pool: it ends by itself when the bot is killed, and
it does not import the program that started it, which would cost more memory than it uses to draw.
"""

import logging
import os
import pickle
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from subprocess import PIPE, Popen
from threading import Lock, Timer

log = logging.getLogger(__name__)

Job = Callable[[], bytes]  # it has to survive pickling

LONGEST_JOB = 15.0  # seconds, after which the child is taken to be stuck
_BROKEN_OFF = OSError, EOFError, pickle.UnpicklingError


class DrawingError(Exception):
    """A job failed in the child. The message holds its traceback."""


class RenderWorker:
    """Runs jobs for any thread: one at a time in the child while `apart`, and otherwise here."""

    def __init__(self) -> None:
        self._child: Popen[bytes] | None = None
        self._turn = Lock()

    def __call__(self, job: Job) -> bytes:
        if self._child is None:
            return job()
        request = pickle.dumps(job)
        with self._turn:
            try:
                return _ask(self._child, request)
            except _BROKEN_OFF:
                if (lost := self._child) is None:
                    raise
                log.warning("The drawing process has ended, or was stuck. Starting another")
                self._child = _start()
                _end(lost)
                return _ask(self._child, request)

    @contextmanager
    def apart(self) -> Iterator[None]:
        try:
            self._child = _start()
        except OSError as error:
            log.warning("Drawing in this process, because another cannot be started: %s", error)
        try:
            yield
        finally:
            child, self._child = self._child, None
            if child:
                child.kill()  # so that no job keeps its turn
                with self._turn:
                    _end(child)


def _ask(child: Popen[bytes] | None, request: bytes) -> bytes:
    if not (child and child.stdin and child.stdout):
        raise DrawingError("The worker was stopped while this job waited.")
    watchdog = Timer(LONGEST_JOB, child.kill)
    watchdog.start()
    try:
        child.stdin.write(request)
        child.stdin.flush()
        result: bytes | str = pickle.load(child.stdout)
    finally:
        watchdog.cancel()
    if isinstance(result, str):
        raise DrawingError(result)
    return result


def _end(child: Popen[bytes]) -> None:
    with suppress(OSError), child:
        child.kill()


def _start() -> Popen[bytes]:
    settings = {name: value for name, value in os.environ.items() if "TOKEN" not in name.upper()}
    return Popen(
        [sys.executable, "-P", "-m", __name__],
        stdin=PIPE,
        stdout=PIPE,
        env=settings | {"PYTHONPATH": os.pathsep.join(sys.path)},
        start_new_session=True,  # Ctrl-C is for the bot, which may still have boards to post
    )


def _work() -> None:
    if sys.platform != "win32":
        os.nice(5)  # on a busy machine, answering a player comes before drawing for one
    with suppress(*_BROKEN_OFF), open(sys.stdout.fileno(), "wb", closefd=False) as results:
        while True:
            job = pickle.load(sys.stdin.buffer)
            try:
                result = job()
            except Exception:
                result = traceback.format_exc()
            pickle.dump(result, results)
            results.flush()


if __name__ == "__main__":
    _work()
