"""backup, restore, doctor and health, and the guards around `run`."""

import asyncio
import os
import re
import shutil
import sqlite3
from contextlib import closing
from types import SimpleNamespace

import pytest

from bot.cli.restarts import FREE_LOGINS, Restarts
from bot.store.database import Database
from bot.store.files import Pulse, beside, claimed
from tests.cli.shell import ROOT, complaint, shadowwar

DAY = 86400


@pytest.fixture
def database(tmp_path):
    async def make(database):
        await database.open()
        await database.set_setting("colour", "green")
        await database.close()

    asyncio.run(make(Database(tmp_path / "missions.db")))
    return tmp_path / "missions.db"


def run_sql(path, query):
    with closing(sqlite3.connect(path)) as db, db:
        return db.execute(query).fetchall()


def colour(path):
    return run_sql(path, "SELECT value FROM settings")[0][0]


def damage(path):
    with path.open("r+b") as file:
        file.seek(4096)
        file.write(b"\xff" * 4096)


SPOILERS = {
    "damaged|malformed": damage,
    "newer version": lambda path: run_sql(path, "PRAGMA user_version = 999"),
    "not a database": lambda path: path.write_text("a shopping list\n" * 20),
}


def test_a_backup_has_what_is_still_in_the_write_ahead_log(database, tmp_path):
    with claimed(database), closing(sqlite3.connect(database, isolation_level=None)) as bot:
        bot.execute("UPDATE settings SET value = 'red'")
        assert "Backed up 0 missions" in shadowwar("backup copy.db").stdout
    assert [file.name for file in tmp_path.glob("copy*")] == ["copy.db"]
    assert colour(tmp_path / "copy.db") == "red"


@pytest.mark.parametrize(
    ("file", "cause"), [("missions.db", "exists already"), ("nowhere/copy.db", "no folder")]
)
def test_a_backup_needs_a_new_file_in_a_folder(database, file, cause):
    assert cause in complaint(shadowwar(f"backup {file}"))
    assert colour(database) == "green"


def test_with_no_database_there_is_no_backup(tmp_path):
    assert "no such database" in complaint(shadowwar("backup copy.db"))
    assert list(tmp_path.iterdir()) == []


def test_a_restore_keeps_what_it_replaces(database, tmp_path):
    shadowwar("backup copy.db")
    run_sql(database, "UPDATE settings SET value = 'red'")
    said = shadowwar("restore copy.db").stdout
    (aside,) = tmp_path.glob("*.replaced-*")
    assert (colour(database), colour(aside)) == ("green", "red")
    assert str(aside) in said


def test_nothing_is_restored_or_run_under_a_running_bot(database, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "token")
    monkeypatch.setattr("bot.app.create_bot", None)
    shadowwar("backup copy.db")
    with claimed(database):
        for line in "restore copy.db", "run":
            assert "another bot is running" in complaint(shadowwar(line))


@pytest.mark.parametrize("causes", SPOILERS)
def test_a_bad_file_is_not_restored_and_the_doctor_names_it(database, tmp_path, causes):
    shadowwar("backup copy.db")
    SPOILERS[causes](tmp_path / "copy.db")
    refusal = complaint(shadowwar("restore copy.db"))
    assert colour(database) == "green"
    SPOILERS[causes](database)
    for line in refusal, shadowwar("doctor").stdout.splitlines()[-1]:
        assert any(cause in line for cause in causes.split("|"))


def test_the_doctor_passes_a_sound_set_up_without_printing_the_token(database, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "hush")
    result = shadowwar("doctor")
    assert (result.exit_code, result.stdout.count("ok  ")) == (0, 3)
    assert "hush" not in result.stdout


def test_the_doctor_names_every_problem_and_makes_nothing(tmp_path, monkeypatch):
    monkeypatch.setattr("shutil.disk_usage", lambda _: SimpleNamespace(free=5_000_000))
    result = shadowwar("doctor")
    assert result.exit_code == 1
    assert "no DISCORD_TOKEN" in result.stdout
    assert "only 5 MB free" in result.stdout
    assert list(tmp_path.iterdir()) == []


def test_a_bad_setting_is_named(monkeypatch):
    monkeypatch.setenv("SHADOWWAR_SHARDS", "many")
    assert complaint(shadowwar("doctor")).startswith("SHADOWWAR_SHARDS is not right")


def test_health_needs_a_fresh_pulse(database):
    assert shadowwar("health").exit_code == 1
    Pulse(database).record(alive=True)
    assert shadowwar("health").exit_code == 0
    os.utime(beside(database, ".pulse"), (0, 0))  # as after a kill
    assert "not connected" in complaint(shadowwar("health"))


@pytest.mark.parametrize(("shards", "lifetime"), [(1, 1), (1, 60), (8, 1)])
def test_a_crash_loop_stays_under_discords_daily_logins(database, shards, lifetime):
    restarts, now, logins = Restarts(database, shards), 0, 0
    while now < DAY:
        now += restarts.note_start(now) + lifetime
        logins += shards
    assert logins < 1000


def test_a_few_crashes_cost_no_wait_and_a_clean_stop_forgives_the_rest(database):
    restarts = Restarts(database, 1)
    pauses = [restarts.note_start(0) for _ in range(FREE_LOGINS + 3)]
    assert pauses == [0] * FREE_LOGINS + [1, 2, 4]
    restarts.note_clean_stop()
    assert restarts.note_start(0) == 0


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE missions SET snapshot = substr(snapshot, 1, 99)",
        "UPDATE missions SET lobby = '{}'",
        "UPDATE missions SET floor = 'x'",
        "UPDATE packs SET body = '{}'",
    ],
)
def test_doctor_names_the_missions_that_cannot_be_read(tmp_path, damage):
    database = shutil.copy(ROOT / "tests/releases/0.1.0.db", tmp_path / "missions.db")
    assert "is sound" in shadowwar("doctor").stdout
    run_sql(database, damage)
    assert re.search(r"PROBLEM .* cannot be read: .*\(playing, channel", shadowwar("doctor").stdout)


def test_adopt_clears_the_owner_but_not_while_a_bot_is_running(database):
    run_sql(database, "INSERT INTO settings VALUES ('application', '1')")
    with claimed(database):
        assert "another bot is running" in shadowwar("adopt").stderr
    assert "next bot" in shadowwar("adopt").stdout
    assert run_sql(database, "SELECT name FROM settings") == [("colour",)]
