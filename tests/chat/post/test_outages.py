"""The bot is off, Discord is down, or the database is put back."""

import pytest

from bot.chat.publish.outages import Uptime
from bot.store import files
from tests.chat.club import bot_maker
from tests.chat.positions import PACK
from tests.chat.post.watch import finish, moment

SEND = "POST", "/channels/*/messages"


@pytest.fixture
async def players(watch):
    """As elsewhere, with a deadline at 20:00."""
    players = await watch.begin("Ann", "Bo", deadline=8)
    watch.news()
    return players


def watch_for_outages(bot):
    bot.timers.watch_for_outages(Uptime(bot.database, bot.tables, bot.publisher.nudge))


async def test_a_host_that_slept_gives_the_time_back_once(club, watch, players):
    watch_for_outages(club.bot)
    await club.bot.timers.beat()
    await watch.until("2 12:00")
    assert ((await club.board()).turn, watch.news()) == (1, [])
    for _ in range(2):
        watch_for_outages(club.bot)
        await club.bot.timers.beat()
    await club.bot.publisher.nudge(club.channel.id)
    assert (await club.table()).state.deadline == moment("2 20:00")
    assert f"<t:{moment('2 20:00').timestamp():.0f}:R>" in watch.turn.text


async def test_half_an_hour_of_503_delays_the_board_and_ping_by_minutes(club, watch, players):
    club.env.inject_error(*SEND, status=503, times=None)
    await finish(*players)
    await watch.until("1 12:30")
    club.env.backend.faults.clear()
    await watch.until("1 12:33")
    assert "Hostile Turn 1" in watch.turn.text
    assert [line.split()[-1] for line in watch.news()] == ["Ann", "Bo"]
    assert watch.turn.id < watch.ping.id
    assert moment("1 20:30") <= (await club.table()).state.deadline <= moment("1 20:33")


async def test_a_channel_deleted_unseen_sends_no_dm(club, watch, players):
    for player in players:
        await player.slash("prefs", via="dm")
    club.env.inject_error("GET", f"/channels/{club.channel.id}", status=404, code=10003)
    await watch.until("5 12:00")
    mission = (await club.table()).mission
    assert (watch.news(), mission.status, mission.due_at) == ([], "abandoned", None)


async def test_a_restored_backup_gets_one_fresh_board_and_a_word_of_why(club, tmp_path):
    (ann,) = await club.begin("Ann")
    files.back_up(club.bot.database.path, tmp_path / "copy.db")
    for _ in range(3):
        await finish(ann)
    lost = club.post
    files.restore(tmp_path / "copy.db", tmp_path / "restored.db")
    await club.restart(bot_maker(tmp_path / "restored.db", PACK))
    fresh = club.post
    assert fresh.id > lost.id
    assert "restored a backup" in fresh.text
    assert "Soldier Turn 1" in fresh.text

    await club.restart()
    await ann.slash("goggles", spend="action", soldier="Ash")
    assert club.post.id == fresh.id
    assert "Goggles" in club.post.text
    await finish(ann)
    assert "restored" not in club.post.text
    nonces = [request.json["nonce"] for request in club.requests(*SEND)]
    assert len(nonces) == len(set(nonces))
