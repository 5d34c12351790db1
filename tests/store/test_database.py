import asyncio
import os
import sqlite3
from contextlib import asynccontextmanager, closing

import pytest

from bot.store import files
from bot.store.database import Database, DatabaseError, migrations


@pytest.fixture
def path(tmp_path):
    return tmp_path / "data" / "missions.db"


@asynccontextmanager
async def opened(path, application=None):
    database = Database(path)
    await database.open(application)
    try:
        yield database
    finally:
        await database.close()


def read(path, query):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute(query).fetchall()


def add_migration(monkeypatch, script):
    monkeypatch.setattr("bot.store.database.migrations", lambda: [*migrations(), script])


async def test_the_file_is_created_on_first_start_and_not_before(path):
    database = Database(path)
    assert not path.parent.exists()
    await database.open()
    await database.close()
    assert read(path, "PRAGMA user_version") == [(len(migrations()),)]


async def test_a_new_migration_runs_once_and_keeps_the_data(path, monkeypatch):
    async with opened(path) as database:
        await database.set_setting("colour", "green")
    add_migration(monkeypatch, "UPDATE settings SET value = value || 'er'")
    for _ in range(2):
        async with opened(path) as database:
            assert await database.setting("colour") == "greener"


async def test_a_migration_that_fails_leaves_nothing(path, monkeypatch):
    add_migration(monkeypatch, "INSERT INTO settings VALUES ('a', 'b'); DROP TABLE nowhere")
    with pytest.raises(DatabaseError, match="no such table: nowhere"):
        await Database(path).open()
    assert read(path, "SELECT * FROM settings") == []
    assert read(path, "PRAGMA user_version") == [(len(migrations()),)]


async def test_a_newer_database_is_refused_untouched(path):
    path.parent.mkdir()
    read(path, f"PRAGMA user_version = {len(migrations()) + 1}")
    before = path.read_bytes()
    with pytest.raises(DatabaseError, match="newer version"):
        await Database(path).open()
    assert path.read_bytes() == before


async def test_a_file_that_is_no_database_is_named_and_kept(path):
    path.parent.mkdir()
    path.write_text("a shopping list\n" * 20)
    with pytest.raises(DatabaseError, match=r"missions\.db: file is not a database"):
        await Database(path).open()
    assert path.read_text() == "a shopping list\n" * 20


async def test_a_folder_in_the_files_place_is_named(path):
    path.mkdir(parents=True)
    with pytest.raises(DatabaseError, match=r"missions\.db: unable to open"):
        await Database(path).open()


async def test_a_failed_transaction_leaves_nothing(path):
    async def half_done(database):
        async with database.transaction() as db:
            await db.execute("INSERT INTO settings VALUES ('a', 'b')")
            await db.execute("INSERT INTO settings VALUES ('a', 'twice')")

    async with opened(path) as database:
        with pytest.raises(sqlite3.IntegrityError):
            await half_done(database)
        await database.set_setting("c", "d")
    assert read(path, "SELECT * FROM settings") == [("c", "d")]


async def test_statements_that_are_sent_together_are_kept_whole_or_not_at_all(path):
    put = "INSERT INTO settings VALUES (?, ?)"
    async with opened(path) as database:
        with pytest.raises(sqlite3.IntegrityError):
            await database.write_all([(put, ("a", "b")), (put, ("a", "twice"))])
        assert await database.write_all([(put, ("c", "d")), (put, ("e", "f"))]) == 2
    assert read(path, "SELECT * FROM settings") == [("c", "d"), ("e", "f")]


async def test_a_read_neither_waits_for_a_transaction_nor_sees_half_of_it(path):
    async with opened(path) as database:
        await database.set_setting("colour", "green")
        async with database.transaction() as db:
            await db.execute("UPDATE settings SET value = 'red'")
            assert await asyncio.wait_for(database.setting("colour"), 5) == "green"
        assert await database.setting("colour") == "red"


async def test_a_checkpoint_empties_the_log_and_reads_still_cannot_write(path):
    async with opened(path) as database:
        await database.set_setting("colour", "green")
        await asyncio.gather(database.checkpoint(), *(database.setting("colour") for _ in range(9)))
        assert path.with_name("missions.db-wal").stat().st_size == 0
        with pytest.raises(sqlite3.OperationalError, match="readonly"):
            await database.rows("DELETE FROM settings")


async def test_another_programs_database_is_refused_untouched(path):
    path.parent.mkdir()
    read(path, "CREATE TABLE recipes (name)")
    before = path.read_bytes()
    with pytest.raises(DatabaseError, match="not a database of this bot's"):
        await Database(path).open()
    assert path.read_bytes() == before


async def test_another_application_is_refused_untouched_until_it_adopts(path, monkeypatch):
    async with opened(path) as database:  # as 0.1.0 left it, with no owner
        await database.write("INSERT INTO departures VALUES (1, 0)")
    for _ in range(2):
        async with opened(path, application=1):
            pass
    add_migration(monkeypatch, "DELETE FROM settings WHERE name = 'colour'")
    before = path.read_bytes()
    with pytest.raises(DatabaseError, match=r"application 1, .* for 2\..*shadowwar adopt"):
        await Database(path).open(2)
    assert path.read_bytes() == before

    files.disown(path)
    async with opened(path, application=2) as database:
        assert await database.rows("SELECT * FROM departures") == []
    with pytest.raises(DatabaseError, match="application 2, "):
        await Database(path).open(1)


@pytest.mark.skipif(os.name != "posix", reason="Windows keeps each user's data folder private")
async def test_no_other_user_can_read_a_new_database_an_old_one_or_a_copy(path):
    def shared():
        everything = path.parent, *path.parent.iterdir()
        return [p.name for p in everything if p.stat().st_mode & 0o077 and p.suffix != ".lock"]

    async with opened(path) as database:
        await database.set_setting("colour", "green")
        assert shared() == []
        for file in path.parent.iterdir():
            file.chmod(0o644)
        assert len(shared()) == 3
        async with opened(path):
            files.back_up(path, path.with_name("copy.db"))
            assert shared() == []
    path.chmod(0o644)
    files.restore(path.with_name("copy.db"), path)
    assert shared() == []


async def test_a_cursor_that_is_freed_late_does_not_disturb_its_statement(path):
    class Freeing:
        def __conform__(self, _):
            cursors.clear()  # as the event loop may, in the middle of the next statement
            return "b"

    statement = "REPLACE INTO settings VALUES (?, ?)"
    async with opened(path) as database:
        async with database.transaction() as db:
            cursors = [await db.executemany(statement, [("a", "a")])]
            await db.execute("SELECT 1")
            await db.executemany(statement, [("b", Freeing()), ("c", "c")])
        assert [await database.setting(name) for name in "abc"] == ["a", "b", "c"]
