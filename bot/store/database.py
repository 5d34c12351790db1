"""The connections, their transactions and the migrations."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.resources import files
from pathlib import Path
from threading import Thread
from typing import Any

import aiosqlite

log = logging.getLogger(__name__)

FOREIGN = "it is not a database of this bot's."
NEWER = "a newer version of the bot wrote it. Upgrade the bot."


class DatabaseError(Exception):
    """The database cannot be used. It has not been changed."""


class Database:
    """Tasks take turns with one connection to write. Another reads, and never waits for them."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._writer, self._reader = _detached_connection(path), _detached_connection(path)
        self._turn = asyncio.Lock()

    async def open(self) -> None:
        """Create the file if there is none, and bring it up to date."""
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            # When aiosqlite fails to connect, its thread can outlive the loop with a traceback.
            sqlite3.connect(self.path).close()
            for connection in self._writer, self._reader:
                await connection
                connection.row_factory = sqlite3.Row
            await self._reader.execute_fetchall("PRAGMA query_only = ON")
            await self._migrate()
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
        async with self.transaction() as db:
            return (await db.execute(statement, values)).rowcount

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[aiosqlite.Connection]:
        async with self._turn:
            try:
                await self._writer.execute("BEGIN IMMEDIATE")
                yield self._writer
                await self._writer.commit()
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

    async def _migrate(self) -> None:
        scripts = migrations()
        ((version,),) = await self.rows("PRAGMA user_version")
        if version > len(scripts):
            raise DatabaseError(NEWER)
        if version == 0 and await self.rows("SELECT 1 FROM sqlite_master"):
            raise DatabaseError(FOREIGN)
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


def migrations() -> list[str]:
    folder = files("bot.store") / "migrations"
    scripts = sorted(folder.iterdir(), key=lambda script: script.name)
    return [
        script.read_text(encoding="utf-8") for script in scripts if script.name.endswith(".sql")
    ]


def _detached_connection(path: Path) -> aiosqlite.Connection:
    """A connection whose worker thread cannot keep a finished process alive.

    A thread is a daemon if its maker is. Nothing is lost with it: every commit is on disk.
    """
    made: list[aiosqlite.Connection] = []
    maker = Thread(
        target=lambda: made.append(aiosqlite.connect(path, isolation_level=None)), daemon=True
    )
    maker.start()
    maker.join()
    return made[0]
