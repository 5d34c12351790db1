"""The connection, its transactions and its migrations."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.resources import files
from pathlib import Path
from threading import Thread
from typing import Any

import aiosqlite

NEWER = "a newer version of the bot wrote it. Upgrade the bot."


class DatabaseError(Exception):
    """The database cannot be used. It has not been changed."""


class Database:
    """Every task shares one connection, so each takes a turn with it."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._connection = _detached_connection(path)
        self._turn = asyncio.Lock()

    async def open(self) -> None:
        """Create the file if there is none, and bring it up to date."""
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            await self._connection
            self._connection.row_factory = sqlite3.Row
            await self._migrate()
        except (OSError, sqlite3.Error, DatabaseError) as error:
            await self.close()
            raise DatabaseError(f"Cannot use the database {self.path}: {error}") from error

    async def close(self) -> None:
        async with self._turn:
            await self._connection.close()

    async def rows(self, query: str, *values: Any) -> list[sqlite3.Row]:
        async with self.reading() as db:
            return list(await db.execute_fetchall(query, values))

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[aiosqlite.Connection]:
        """No write comes between the queries made in here."""
        async with self._turn:
            yield self._connection

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[aiosqlite.Connection]:
        async with self._turn:
            try:
                await self._connection.execute("BEGIN IMMEDIATE")
                yield self._connection
                await self._connection.commit()
            except BaseException:
                await self._connection.rollback()
                raise

    async def checkpoint(self) -> None:
        """Empty the write-ahead log, which still has copies of whatever was just deleted."""
        async with self.reading() as db:
            # While a backup is reading, this would wait for it, and every action with it.
            await db.executescript(
                "PRAGMA busy_timeout = 0; PRAGMA wal_checkpoint(TRUNCATE);"
                " PRAGMA busy_timeout = 5000;"
            )

    async def setting(self, name: str) -> str | None:
        rows = await self.rows("SELECT value FROM settings WHERE name = ?", name)
        return rows[0]["value"] if rows else None

    async def set_setting(self, name: str, value: str) -> None:
        async with self.transaction() as db:
            await db.execute("REPLACE INTO settings VALUES (?, ?)", (name, value))

    async def _migrate(self) -> None:
        scripts = migrations()
        ((version,),) = await self.rows("PRAGMA user_version")
        if version > len(scripts):
            raise DatabaseError(NEWER)
        await self._connection.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
            " PRAGMA secure_delete = ON;"
        )
        for number, script in enumerate(scripts[version:], start=version + 1):
            await self._connection.executescript(
                f"BEGIN; {script}; PRAGMA user_version = {number}; COMMIT;"
            )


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
