"""The database as a file: claiming it, checking it, copying it and putting a copy back."""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import FileLock, Timeout

from bot.store.database import (
    FOREIGN,
    NEWER,
    OWNER,
    PRIVATE_FILE,
    PRIVATE_FOLDER,
    DatabaseError,
    keep_private,
    migrations,
)

STALE_AFTER = 30  # seconds
RESTORED = "restored"  # the setting that tells the bot that its channels are ahead of it


def beside(database: Path, ending: str) -> Path:
    real = Path(os.path.realpath(database))
    return real.with_name(real.name + ending)


@contextmanager
def claimed(database: Path) -> Iterator[None]:
    """The system lets go of the claim when its process ends, however it ends."""
    lock = FileLock(beside(database, ".lock"), blocking=False)
    with _explained(f"Cannot use the database {database}"):
        database.parent.mkdir(PRIVATE_FOLDER, parents=True, exist_ok=True)
        try:
            lock.acquire()
        except Timeout:
            raise DatabaseError("another bot is running on it. Stop that one first.") from None
    try:
        yield
    finally:
        lock.release()


def check(database: Path) -> int:
    """Read every page. Returns how many missions there are."""
    with _explained(f"Cannot use the database {database}"), _opened(database) as db:
        return _check(db)


def stored_missions(database: Path) -> Iterator[tuple[str, Iterator[sqlite3.Row]]]:
    """Each frozen pack with its missions, in the columns that every release has had."""
    with _explained(f"Cannot use the database {database}"), _opened(database) as db:
        db.row_factory = sqlite3.Row
        for digest, body in db.execute("SELECT digest, body FROM packs"):
            query = "SELECT id, channel_id, status, lobby, floor, snapshot FROM missions"
            yield body, db.execute(f"{query} WHERE pack = ?", (digest,))


def disown(database: Path) -> None:
    """The next bot to start on it becomes its owner."""
    with claimed(database), _explained(f"Cannot adopt {database}"), _opened(database) as db, db:
        _check(db)
        db.execute("DELETE FROM settings WHERE name = ?", (OWNER,))
        # The days until a server's data is deleted start again, for the new bot to be invited.
        db.execute("DELETE FROM departures")


def back_up(database: Path, copy: Path) -> int:
    """One moment's state, even of a database that is in use. Returns how many missions it has."""
    with _explained(f"Cannot back up {database} to {copy}"):
        if copy.exists():
            raise DatabaseError("that file exists already.")
        with _copied(database, copy.parent) as (draft, missions):
            draft.replace(copy)
            return missions


def restore(copy: Path, database: Path) -> Path | None:
    """Returns where the database that was replaced has been put, if there was one."""
    aside = beside(database, f".replaced-{datetime.now(UTC):%Y%m%d-%H%M%S-%f}")
    with (
        claimed(database),
        _explained(f"Cannot restore {copy}"),
        _copied(copy, aside.parent) as (draft, _),
    ):
        with _opened(draft) as db, db:
            db.execute("REPLACE INTO settings VALUES (?, ?)", (RESTORED, str(time.time())))
        # A write-ahead log that stayed behind would be replayed into the restored file.
        for ending in "-wal", "-shm", "":
            if (old := beside(database, ending)).exists():
                old.replace(beside(aside, ending))
        draft.replace(beside(database, ""))
        keep_private(aside)
    return aside if aside.exists() else None


@contextmanager
def _copied(database: Path, folder: Path) -> Iterator[tuple[Path, int]]:
    """A checked copy, which is deleted unless it is moved."""
    if not folder.is_dir():
        raise DatabaseError(f"there is no folder {folder}.")
    with TemporaryDirectory(dir=folder) as scratch:
        draft = Path(scratch, "draft.db")
        draft.touch(PRIVATE_FILE)
        with _opened(database) as source, _opened(draft) as target:
            source.backup(target)
            target.execute("PRAGMA journal_mode = DELETE")  # one file, with nothing beside it
            missions = _check(target)
        yield draft, missions


def _check(db: sqlite3.Connection) -> int:
    (version,) = db.execute("PRAGMA user_version").fetchone()
    if version > len(migrations()):
        raise DatabaseError(NEWER)
    if version == 0:
        raise DatabaseError(FOREIGN)
    (verdict,) = db.execute("PRAGMA integrity_check(1)").fetchone()
    if verdict != "ok" or db.execute("PRAGMA foreign_key_check").fetchone():
        raise DatabaseError("it is damaged.")
    return int(db.execute("SELECT count(*) FROM missions").fetchone()[0])


def _opened(database: Path) -> closing[sqlite3.Connection]:
    if not database.is_file():
        raise DatabaseError("there is no such database.")
    return closing(sqlite3.connect(database))


@contextmanager
def _explained(failure: str) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error, DatabaseError) as error:
        raise DatabaseError(f"{failure}: {error}") from error


class Pulse:
    """A file beside the database that stays fresh for as long as the bot can hear Discord."""

    def __init__(self, database: Path) -> None:
        self._file = beside(database, ".pulse")

    def record(self, *, alive: bool) -> None:
        with suppress(OSError):  # the pulse goes stale, which is the truth about such a bot
            if alive:
                self._file.touch()
            else:
                self._file.unlink()

    @property
    def alive(self) -> bool:
        try:
            return time.time() - self._file.stat().st_mtime < STALE_AFTER
        except OSError:
            return False
