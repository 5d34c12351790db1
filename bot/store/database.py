"""The connections, their transactions and the migrations."""

import asyncio
import logging
import os
import sqlite3
from collections.abc import AsyncIterator, Iterable, Mapping, Sequence
from contextlib import asynccontextmanager
from functools import partial
from importlib.resources import files
from pathlib import Path
from threading import Thread
from typing import Any

import aiosqlite

from bot.store.deflation import deflate, inflate

log = logging.getLogger(__name__)

Statement = tuple[str, Sequence[Any] | Mapping[str, Any]]

FOREIGN = "it is not a database of this bot's."
NEWER = "a newer version of the bot wrote it. Upgrade the bot."
ANOTHERS = (
    "it belongs to the Discord application {owner}, and this token is for {application}. "
    "Give this bot a file of its own with SHADOWWAR_DB. "
    "To hand the missions over to it for good, run `shadowwar adopt` and start it again."
)
OWNER = "application"  # the setting that holds its id
PRIVATE_FILE, PRIVATE_FOLDER = 0o600, 0o700


class DatabaseError(Exception):
    """The database cannot be used. It has not been changed."""


class Database:
    """Tasks take turns with one connection to write. Another reads, and never waits for them."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._writer, self._reader = _detached_connection(path), _detached_connection(path)
        self._turn = asyncio.Lock()

    async def open(self, application: int | None = None) -> None:
        """Create the file if there is none, and bring it up to date.

        It belongs to the first Discord application that opens it.
        """
        try:
            self.path.parent.mkdir(PRIVATE_FOLDER, parents=True, exist_ok=True)
            if not self.path.exists():
                self.path.touch(PRIVATE_FILE)
            # When aiosqlite fails to connect, its thread can outlive the loop with a traceback.
            sqlite3.connect(self.path).close()
            for connection in self._writer, self._reader:
                await connection
                connection.row_factory = sqlite3.Row
            await self._reader.execute_fetchall("PRAGMA query_only = ON")
            await self._migrate(application)
            if application and not await self.setting(OWNER):
                await self.set_setting(OWNER, str(application))
        except (OSError, sqlite3.Error, DatabaseError) as error:
            await self.close()
            raise DatabaseError(f"Cannot use the database {self.path}: {error}") from error

    async def close(self) -> None:
        async with self._turn:
            await self._reader.close()
            await self._writer.close()

    async def rows(self, query: str, *values: Any) -> list[sqlite3.Row]:
        """What has been committed. Whatever must agree with itself has to come from one query."""
        return list(await self._reader.execute_fetchall(query, values))

    async def write(self, statement: str, *values: Any) -> int:
        """In a transaction of its own. Returns how many rows it changed."""
        return await self.write_all([(statement, values)])

    async def write_all(self, statements: Iterable[Statement]) -> int:
        """One transaction, in one trip to the writer's thread. On a busy machine each trip is
        slow, and every other table waits for its turn meanwhile.
        """
        async with self._writing():
            return await self._writer.commit_all(list(statements))

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[aiosqlite.Connection]:
        async with self._writing():
            await self._writer.execute("BEGIN IMMEDIATE")
            yield self._writer
            await self._writer.commit()

    @asynccontextmanager
    async def _writing(self) -> AsyncIterator[None]:
        async with self._turn:
            try:
                yield
            except BaseException:
                await self._writer.rollback()
                raise

    async def checkpoint(self) -> None:
        """Empty the write-ahead log, which still has copies of whatever was just deleted.

        A backup or a full disk can prevent that. It never waits, or every action would too.
        """
        run = self._reader.execute_fetchall  # there, none of our own queries can be in its way
        async with self._turn:
            await run("PRAGMA busy_timeout = 0")
            try:
                await run("PRAGMA wal_checkpoint(TRUNCATE)")
            except sqlite3.Error as error:
                log.warning("Could not empty the write-ahead log: %s", error)
            finally:
                await run("PRAGMA busy_timeout = 5000")

    async def setting(self, name: str) -> str | None:
        rows = await self.rows("SELECT value FROM settings WHERE name = ?", name)
        return rows[0]["value"] if rows else None

    async def set_setting(self, name: str, value: str) -> None:
        await self.write("REPLACE INTO settings VALUES (?, ?)", name, value)

    async def _migrate(self, application: int | None) -> None:
        scripts = migrations()
        ((version,),) = await self.rows("PRAGMA user_version")
        if version > len(scripts):
            raise DatabaseError(NEWER)
        if version == 0 and await self.rows("SELECT 1 FROM sqlite_master"):
            raise DatabaseError(FOREIGN)
        owner = await self.setting(OWNER) if version and application else None
        if owner not in (None, str(application)):
            raise DatabaseError(ANOTHERS.format(owner=owner, application=application))
        keep_private(self.path)
        await self._writer.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
            " PRAGMA secure_delete = ON;"
        )
        for number, script in enumerate(scripts[version:], start=version + 1):
            await self._writer.executescript(
                f"BEGIN; {script}; PRAGMA user_version = {number}; COMMIT;"
            )


class Store:
    def __init__(self, database: Database) -> None:
        self._database = database


def keep_private(database: Path) -> None:
    """SQLite gives a new write-ahead log the database's permissions, but not one that is there."""
    real = database.resolve()
    for ending in "", "-wal", "-shm":
        shut_others_out(real.with_name(real.name + ending))


def shut_others_out(path: Path) -> None:
    try:
        if os.name == "posix" and (mode := path.stat().st_mode) & 0o077:
            path.chmod(mode & 0o700)
    except FileNotFoundError:
        pass
    except OSError as error:
        log.warning("Other users of this machine may be able to read %s: %s", path, error.strerror)


def migrations() -> list[str]:
    folder = files("bot.store") / "migrations"
    scripts = sorted(folder.iterdir(), key=lambda script: script.name)
    return [
        script.read_text(encoding="utf-8") for script in scripts if script.name.endswith(".sql")
    ]


class _Connection(sqlite3.Connection):
    def __init__(self, *args: Any, **options: Any) -> None:
        """As SQL functions, these run on the connection's thread and not on the event loop."""
        super().__init__(*args, **options)
        self.create_function("deflate", 2, deflate)
        self.create_function("inflate", 2, inflate)

    def executemany(self, sql: str, parameters: Any, /) -> sqlite3.Cursor:
        """Such a cursor keeps its cached statement, and resets it when it is freed. That happens
        on the event loop's thread, perhaps while this one is running the statement again.
        """
        cursor = super().executemany(sql, parameters)
        cursor.close()
        return cursor


class _AsyncConnection(aiosqlite.Connection):
    async def commit_all(self, statements: list[Statement]) -> int:
        def run(db: sqlite3.Connection) -> int:
            db.execute("BEGIN IMMEDIATE")
            changed = sum(db.execute(*statement).rowcount for statement in statements)
            db.commit()
            return changed

        return int(await self._execute(run, self._conn))  # type: ignore[no-untyped-call]


def _detached_connection(path: Path) -> _AsyncConnection:
    """A connection whose worker thread cannot keep a finished process alive.

    A thread is a daemon if its maker is. Nothing is lost with it: every commit is on disk.
    """
    made: list[_AsyncConnection] = []
    connect = partial(sqlite3.connect, path, isolation_level=None, factory=_Connection)
    maker = Thread(target=lambda: made.append(_AsyncConnection(connect, 64)), daemon=True)
    maker.start()
    maker.join()
    return made[0]
