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
from threading import Lock

log = logging.getLogger(__name__)

Job = Callable[[], bytes]  # it has to survive pickling

_BROKEN_OFF = OSError, EOFError, pickle.UnpicklingError


class DrawingError(Exception):
    """A job failed in the other process. The message is its traceback."""


class Easel:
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
                result = self._ask(request)
            except _BROKEN_OFF:
                log.warning("The drawing process has ended. Starting another")
                self._replace(_start())
                result = self._ask(request)
        if isinstance(result, str):
            raise DrawingError(result)
        return result

    @contextmanager
    def apart(self) -> Iterator[None]:
        self._child = _start()
        try:
            yield
        finally:
            with self._turn:
                self._replace(None)

    def _ask(self, request: bytes) -> bytes | str:
        if not (self._child and self._child.stdin and self._child.stdout):
            return "The easel was put away while this job waited."
        self._child.stdin.write(request)
        self._child.stdin.flush()
        result: bytes | str = pickle.load(self._child.stdout)
        return result

    def _replace(self, child: Popen[bytes] | None) -> None:
        old, self._child = self._child, child
        if old:
            with suppress(OSError), old:
                old.kill()


def _start() -> Popen[bytes]:
    return Popen(
        [sys.executable, "-P", "-m", __name__],
        stdin=PIPE,
        stdout=PIPE,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
        start_new_session=True,  # Ctrl-C is for the bot, which may still have boards to post
    )


def _work() -> None:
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
