"""How the process starts, stops and dies."""

import asyncio
import os
import signal
import sys
from datetime import timedelta

import pytest

from bot.chat.publish.outages import LAST_UP
from bot.chat.runtime.admission import MOST_COMMANDS
from bot.cli.restarts import FREE_LOGINS, Restarts
from bot.store import files
from bot.store.database import Database
from bot.store.files import Pulse
from bot.store.records import Readiness
from bot.tables import absence, presence, turns
from bot.tables.schedule import Prefs, Via
from bot.tables.state import Pace
from tests.chat.positions import PACK, pair
from tests.loopback.kills import survive
from tests.loopback.process import Process
from tests.loopback.server import ACKNOWLEDGE
from tests.loopback.venue import Venue, back_room, eventually

pytestmark = pytest.mark.process

SECOND_SHARD = 1 << 22  # a server's id


async def pulse_is(database, alive):
    async def so():
        return Pulse(database).alive is alive

    await eventually(so)


async def test_kills_lose_nothing(process, tables, monkeypatch):
    monkeypatch.setattr("engine.play.sequence.secrets.randbits", lambda _: 1)
    tally = await survive(process, tables, kills=4, seed=1)
    assert tally["actions seen"]
    assert tally["old buttons pressed"]


async def test_lent_soldiers_whom_a_kill_left_waiting_play_on(process, tables, monkeypatch):
    """The back room runs no errands, so it leaves what a kill after the last Done would."""
    monkeypatch.setattr("bot.tables.repository.LOOK_AGAIN", timedelta())
    venue = Venue(process, tables)
    ann, _ = await venue.begin(2, position=pair())
    async with tables.edit(venue.id) as table:
        absence.lend(table, table.seats[1], None)
        turns.set_readiness(table, table.seats[0], Readiness.DONE)
    await process.start()

    async def turn_is_over():
        return (await venue.board()).turn == 2

    await eventually(turn_is_over)
    assert "💡" in (await ann.slash("hint")).text
    await venue.settled()
    assert "Hostile Turn 1" in venue.post.text
    assert "Traceback" not in process.log


async def test_sigterm_finishes_what_is_in_flight(discord, process, tables):
    venue = Venue(process, tables)
    (ann,) = await venue.begin(position=pair())
    await process.start()
    await venue.settled()
    await pulse_is(process.database, True)
    held = discord.hold(ACKNOWLEDGE)
    drawing = asyncio.create_task(ann.slash("draw", soldier="Ash", discard="all"))
    await discord.until(lambda: held.hits)

    process.send(signal.SIGTERM)
    await pulse_is(process.database, False)
    latecomer = await ann.send(ann.typing("hand"))
    held.release.set()

    assert "just restarting" in latecomer.answers[0]["content"]
    assert "draws" in (await drawing).text
    assert await process.status() == 0
    assert (await venue.board()).soldier(1).actions == 1
    await venue.check_caught_up()
    assert "Traceback" not in process.log


@pytest.mark.skipif(sys.platform != "linux", reason="Reads /proc")
async def test_boards_outlive_the_drawing_process_which_never_outlives_the_bot(process, tables):
    venue = Venue(process, tables)
    (ann,) = await venue.begin(position=pair())
    await process.start()
    await venue.settled()
    _, first = process.family()
    os.kill(first, signal.SIGKILL)
    uploaded = venue.channel.uploaded_at

    await ann.slash("draw", soldier="Ash", discard="all")
    await venue.settled()

    assert venue.channel.uploaded_at > uploaded
    assert process.family()[1] != first
    # The log is read to its end, and that comes only when the child has let go of it too.
    assert await process.stop(signal.SIGKILL) == -signal.SIGKILL


async def test_a_second_process_is_refused_and_a_live_backup_restores(discord, process):
    copy = process.database.with_name("copy.db")
    async with back_room(process.database, PACK) as tables:
        (ann,) = await Venue(process, tables).begin(position=pair())
    await process.start()
    async with Process(discord, process.database) as second:
        await second.launch()
        assert await second.status() == 1
        assert "another bot is running on it" in second.log

    await ann.slash("draw", soldier="Ash", discard="all")
    files.back_up(process.database, copy)
    await ann.slash("draw", soldier="Ash", discard="all")
    await process.stop(signal.SIGKILL)
    files.restore(copy, process.database)
    await process.start()

    assert "1 Action left" in (await ann.slash("board", show="text")).text


@pytest.mark.parametrize(
    ("code", "advice"), [(4004, "refused DISCORD_TOKEN"), (4011, "Set SHADOWWAR_SHARDS")]
)
async def test_a_gateway_that_refuses_gets_one_clear_line(discord, process, code, advice):
    discord.gateway.refusal = code
    await process.launch()
    assert await process.status() == 1
    assert advice in process.log.splitlines()[-1]
    assert "Traceback" not in process.log


@pytest.mark.parametrize("shards", ["1", "2"])
async def test_each_shard_plays_and_the_pulse_follows_the_gateway(
    discord, database, tables, shards
):
    discord.gateway.guilds = {1, SECOND_SHARD}
    async with Process(discord, database, SHADOWWAR_SHARDS=shards) as process:
        await process.start()
        assert len(discord.gateway.sessions) == int(shards)
        for guild in discord.gateway.guilds:
            (ann,) = await Venue(process, tables, guild).open(position=pair())
            assert "draws" in (await ann.slash("draw", soldier="Ash", discard="all")).text
        await pulse_is(database, True)
        discord.gateway.down = True
        await discord.gateway.drop()
        await pulse_is(database, False)
        discord.gateway.down = False
        await pulse_is(database, True)
        assert await process.stop(signal.SIGTERM) == 0


async def test_a_server_lost_while_offline_is_noticed_but_an_outage_is_not(
    discord, process, tables
):
    discord.gateway.guilds, discord.gateway.outages = {1, 2}, {2}
    for guild in 1, 2, 3:
        await Venue(process, tables, guild).begin()
    await process.start()
    await eventually(lambda: tables.store.erasure.left_by(tables.clock()))
    assert await tables.store.erasure.left_by(tables.clock()) == [3]


async def test_as_shipped_it_backs_off_after_crashes_and_limits_a_spammer(
    discord, database, tables
):
    for _ in range(FREE_LOGINS):
        Restarts(database, 1).note_start(tables.clock().timestamp())
    async with Process(discord, database, hurried=False) as process:
        venue = Venue(process, tables)
        ann, bo = await venue.begin(2, position=pair())
        await process.start()
        assert "waits 1 s before it logs in again" in process.log

        spam = [ann.send(ann.typing("confirm")) for _ in range(MOST_COMMANDS + 5)]
        *exchanges, answer = await asyncio.gather(*spam, bo.slash("draw", discard="all"))

        assert sum("Please wait" in each.answers[0]["content"] for each in exchanges) == 5
        assert "**Birch** draws" in answer.text


async def test_a_second_bot_will_not_start_on_the_first_ones_database(process, database):
    first = Database(database)
    await first.open(application=7)
    await first.close()
    await process.launch()
    assert await process.status() == 1
    assert "shadowwar adopt" in process.log
    assert "Traceback" not in process.log


async def test_a_gateway_that_is_down_at_the_start_gets_no_traceback(discord, process):
    discord.gateway.down = True
    await process.launch()
    assert await process.status() == 1
    assert "Cannot reach Discord" in process.log.splitlines()[-1]
    assert "Traceback" not in process.log


async def test_a_429_at_login_gets_no_traceback(discord, process):
    discord.fail("GET /users/@me", 429, times=99)
    await process.launch()
    assert await process.status() == 1
    assert "limiting requests" in process.log.splitlines()[-1]
    assert "Traceback" not in process.log


async def by_post(venue, deadline=None):
    await venue.begin(position=pair())
    async with venue.tables.edit(venue.id) as table:
        table.lobby.pace, table.lobby.deadline_hours = Pace.POST, deadline
        presence.restart_deadline(table)
        table.changed = True
    return table


async def test_a_dm_in_flight_at_a_kill_is_sent_after_the_next_start(discord, process, tables):
    (seat,) = (await by_post(Venue(process, tables))).seats
    await tables.set_prefs(seat.user_id, Prefs(via=Via.DM))
    held = discord.hold("POST /users/@me/channels")
    await process.start()
    await discord.until(lambda: held.hits)
    await process.stop(signal.SIGKILL)
    await process.start()
    await discord.until(lambda: discord.channels[seat.user_id].messages)
    (dm,) = discord.channels[seat.user_id].messages.values()
    assert "#ops" in dm["content"]


async def test_a_deadline_that_fell_while_the_bot_was_off_is_moved(discord, process, tables):
    venue, now = Venue(process, tables), tables.clock
    tables.clock = lambda: stopped
    stopped = now() - timedelta(days=2)
    await by_post(venue, deadline=24)
    await tables.store._database.set_setting(LAST_UP, (stopped + timedelta(hours=4)).isoformat())
    await process.start()
    await discord.until(lambda: any(post.content for post in venue.posts()))
    table = await venue.table()
    assert table.board.turn == 1
    assert round((table.state.deadline - now()) / timedelta(hours=1)) == 20
