"""Whoever asks is forgotten, and so is a server that has removed the bot."""

import sqlite3
from contextlib import closing
from datetime import timedelta

import pytest

from bot.store import erasure
from bot.store.database import migrations
from bot.tables import privacy

NAME, NOTE, SQUAD = "Zebedee", "meet me at the quarry", "Quokkas"
DAY = timedelta(days=1)

# Tables that need no deletion of their own, and why.
COVERED_OTHERWISE = {
    "settings": "holds nothing of any player's or server's",
    "sqlite_sequence": "is SQLite's",
    "packs": "loses each pack that no mission uses",
    "weeks": "holds nothing of any player's or server's",
    "prefs": "belongs to a player, whatever the server",
}


async def erase(player):
    question = await player.click(await player.slash("privacy"), "Delete my data")
    return await player.click(question, "Delete everything")


def everything(club):
    with closing(sqlite3.connect(club.bot.database.path)) as db:
        return "\n".join(db.iterdump())


def on_disk(club):
    path = club.bot.database.path
    return path.read_bytes() + path.with_name(f"{path.name}-wal").read_bytes()


async def leave_traces(club):
    zeb, bo = club.player(NAME), club.player("Bo")
    await zeb.slash("mission new", pace="post")
    await bo.slash("mission join")
    await zeb.slash("squad save", name=SQUAD)
    await zeb.slash("squad load", name=SQUAD)
    await zeb.slash("mission start")
    await zeb.slash("prefs", every=5)
    await zeb.slash("over", player=bo.member, note=NOTE)
    await zeb.slash("act")
    assert all(trace in everything(club) for trace in (NAME, NOTE, SQUAD, str(zeb.id)))
    return zeb, bo


def check_forgotten(club, zeb):
    assert str(zeb.id) not in everything(club)
    assert [word for word in (NAME, NOTE, SQUAD) if word.encode() in on_disk(club)] == []


async def test_nothing_goes_until_it_is_confirmed(club):
    (ann,) = await club.begin("Ann")
    before, told = everything(club), await ann.slash("privacy")
    assert "display name" in told.text
    await ann.click(await ann.click(told, "Delete my data"), "Keep it")
    assert everything(club) == before


async def test_a_player_is_deleted_and_their_teammate_plays_on(club):
    zeb, bo = await leave_traces(club)
    await bo.slash("prefs", every=7)
    assert "is deleted" in (await erase(zeb)).text
    check_forgotten(club, zeb)
    assert zeb.mention not in club.post.text
    assert "7 hours" in (await bo.slash("prefs")).text
    assert "draws" in (await bo.slash("draw", soldier="Ash", discard="all")).text


@pytest.mark.parametrize("how", ["mission leave", "mission abandon"])
async def test_notes_go_too_from_a_mission_that_was_left_or_is_over(club, how):
    zeb, bo = await leave_traces(club)
    await zeb.slash(how)
    await zeb.slash("confirm")
    await erase(zeb)
    check_forgotten(club, zeb)
    await erase(bo)
    assert str(bo.id) not in everything(club)


async def test_a_lone_players_lobby_closes_and_their_mission_waits_for_another(club):
    other = club.guild.create_text_channel("other")
    (zeb,) = await club.begin(NAME)
    await zeb.slash("mission new", other)
    await erase(zeb)
    check_forgotten(club, zeb)
    assert (await club.table(other)).status == "abandoned"
    cy = club.player("Cy")
    await cy.slash("mission join")
    assert "draws" in (await cy.slash("draw", soldier="Ash", discard="all")).text


async def test_a_damaged_mission_does_not_keep_them(club, caplog):
    zeb, _ = await leave_traces(club)
    async with club.bot.database.transaction() as db:
        await db.execute("UPDATE missions SET snapshot = '{'")
    await erase(zeb)
    check_forgotten(club, zeb)
    caplog.clear()


async def sweep_after(club, days, *, present):
    now = club.bot.tables.clock()
    club.bot.tables.clock = lambda: now + days * DAY
    await privacy.sweep(club.bot.tables, {club.guild.id} if present else set())


async def test_what_a_backup_kept_on_the_disk_goes_at_the_next_sweep(club):
    zeb, _ = await leave_traces(club)
    with closing(sqlite3.connect(club.bot.database.path, isolation_level=None)) as backup:
        backup.executescript("BEGIN; SELECT * FROM log")
        await privacy.erase(club.bot.tables, zeb.id)
        assert NOTE.encode() in on_disk(club)
    await sweep_after(club, 0, present=True)
    assert NOTE.encode() not in on_disk(club)


async def test_a_server_is_purged_thirty_days_after_it_removes_the_bot(club):
    zeb, _ = await leave_traces(club)
    await club.bot.on_guild_remove(club.guild)
    await sweep_after(club, 29.9, present=False)
    assert NOTE in everything(club)
    await sweep_after(club, 0.1, present=False)
    rows = [line for line in everything(club).splitlines() if line.startswith("INSERT")]
    assert {row.split('"')[1] for row in rows} == {"prefs", "settings", "sqlite_sequence"}
    assert NOTE.encode() not in on_disk(club)
    assert "5 hours" in (await zeb.slash("prefs")).text


@pytest.mark.parametrize("online", [True, False])
async def test_inviting_the_bot_back_starts_the_count_afresh(club, online):
    await club.begin(NAME)
    await sweep_after(club, 0, present=False)
    await sweep_after(club, 29, present=not online)
    if online:
        await club.bot.on_guild_join(club.guild)
    await sweep_after(club, 29, present=False)
    assert NAME in everything(club)


async def test_a_purge_spares_other_servers(club):
    await club.begin("Ann")
    before = everything(club)
    await club.bot.tables.store.erasure.purge(club.guild.id + 1)
    assert everything(club) == before


def test_every_table_is_reached_by_the_deletions():
    with closing(sqlite3.connect(":memory:")) as db:
        db.executescript(";".join(migrations()))
        tables = {
            name for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type='table'")
        }
        columns = {t: {row[1] for row in db.execute(f"PRAGMA table_info({t})")} for t in tables}
        with_their_parent = {
            table
            for table in tables
            for key in db.execute(f"PRAGMA foreign_key_list({table})")
            if key[2] in ("missions", "campaigns") and key[6] == "CASCADE"
        }

    def having(column):
        return {table for table in tables if column in columns[table]}

    assert tables == {*erasure.BY_SERVER, *with_their_parent, *COVERED_OTHERWISE}
    assert having("guild_id") == set(erasure.BY_SERVER)
    assert having("user_id") == {*erasure.BY_USER, "seats", "guests"}
    ids = {name for names in columns.values() for name in names if name.endswith(("_id", "_by"))}
    assert ids == {"guild_id", "user_id", "mission_id", "channel_id", "message_id", "campaign_id"}
