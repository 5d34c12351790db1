"""Races, repeats and refusals. The tests share one process, each in a channel of its own."""

import asyncio
import re
import resource
import sqlite3
import sys
from contextlib import closing

import pytest
import pytest_asyncio

from bot.tables import play, presence
from tests.chat.positions import PACK, ambush, pair
from tests.loopback.process import Process
from tests.loopback.server import ACKNOWLEDGE, ANSWER, EDIT, SEND, serving
from tests.loopback.venue import Venue, back_room, shown

pytestmark = [pytest.mark.process, pytest.mark.asyncio(loop_scope="module")]


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def running(tmp_path_factory):
    database = tmp_path_factory.mktemp("play") / "missions.db"
    async with (
        serving() as discord,
        back_room(database, PACK) as tables,
        Process(discord, database) as process,
    ):
        await process.start()
        yield process, tables


@pytest.fixture
def venue(running):
    venue = Venue(*running)
    venue.discord.faults.clear()
    venue.discord.strict = True
    return venue


def draw(player):
    return player.typing("draw", soldier="Ash", discard="all")


async def at_once(player, *payloads):
    exchanges = await asyncio.gather(*map(player.send, payloads))
    return [shown(exchange.answers[-1]).text for exchange in exchanges]


async def ashs_actions(venue):
    return (await venue.board()).soldier(1).actions


async def test_of_two_players_who_spend_one_card_one_gets_it(venue):
    position = pair()
    position.one.night_vision = position.two.night_vision = False
    position.deal("aim")
    ann, bo = await venue.open(2, position=position)
    await at_once(ann, *(player.typing("goggles", spend="card") for player in (ann, bo)))
    board = await venue.board()
    assert sorted(soldier.night_vision for soldier in board.soldiers) == [False, True]
    assert board.soldier(1).hand == []


async def test_a_soldiers_two_actions_go_to_two_of_five_commands(venue):
    (ann,) = await venue.open(position=pair())
    before = (await venue.table()).state.moves
    await at_once(ann, *(draw(ann) for _ in range(5)))
    assert await ashs_actions(venue) == 0
    assert (await venue.table()).state.moves == before + 2


async def test_of_two_players_who_answer_one_decision_one_decides(venue):
    position = ambush(hostiles=2)
    position.end_turn()
    ann, bo = await venue.open(2, position=position)
    async with venue.tables.edit(venue.id) as table:
        table.state.asked_at -= play.grace(table)  # so anyone may answer
        table.changed = True
    clicks = [player.clicking(venue.post, "Play Duck") for player in (ann, bo)]
    exchanges = [await venue.discord.interact(click) for click in clicks]
    await venue.discord.until(lambda: any(exchange.answers for exchange in exchanges))
    (loser,) = [exchange for exchange in exchanges if exchange.answers]
    assert "already been answered" in shown(loser.answers[0]).text
    board = await venue.board()
    assert (board.pending.hostile, len(board.soldier(1).hand)) == ("B", 1)


async def test_a_double_click_acts_once(venue):
    (ann,) = await venue.open(position=pair())
    considered = await ann.slash("draw", soldier="Ash")
    answers = await at_once(ann, *(ann.clicking(considered, "Draw") for _ in range(2)))
    assert sorted("already used" in answer for answer in answers) == [False, True]
    assert await ashs_actions(venue) == 1


@pytest.mark.parametrize("strict", [True, False], ids=["refused", "acknowledged twice"])
async def test_a_replayed_interaction_acts_once(venue, strict):
    (ann,) = await venue.open(position=pair())
    venue.discord.strict, payload = strict, draw(ann)
    await venue.discord.interact(payload)
    exchange = await ann.send(payload)
    await ann.send(payload)
    for _ in range(2):  # each of these waits its turn behind any replay
        await ann.slash("hand")
    assert len(exchange.answers) == 1
    assert await ashs_actions(venue) == 1


@pytest.mark.parametrize("request_", [ACKNOWLEDGE, ANSWER, EDIT])
async def test_a_429_only_delays(venue, request_):
    (ann,) = await venue.open(position=pair())
    fault = venue.discord.fail(request_, 429, times=2)
    await ann.send(draw(ann))
    await venue.settled()
    assert (fault.hits, await ashs_actions(venue)) == (2, 1)
    await venue.check_caught_up()


@pytest.mark.parametrize(("status", "code"), [(404, 10062), (400, 40060)])
async def test_an_interaction_that_cannot_be_acknowledged_changes_nothing(venue, status, code):
    (ann,) = await venue.open(position=pair())
    venue.discord.fail(ACKNOWLEDGE, status, code)
    exchange = await venue.discord.interact(draw(ann))
    await venue.process.logs(f"error code: {code}")
    await ann.slash("hand")
    assert (exchange.answers, await ashs_actions(venue)) == ([], 2)


@pytest.mark.parametrize(("status", "code"), [(404, 10015), (401, 50027)])
async def test_with_an_expired_token_only_the_public_part_goes_out(venue, status, code):
    (ann,) = await venue.open(position=pair())
    posts = len(venue.posts())
    venue.discord.fail(ANSWER, status, code)
    exchange = await venue.discord.interact(draw(ann))
    await venue.process.logs(f"error code: {code}")
    await venue.settled()
    assert (exchange.answers, len(venue.posts())) == ([], posts)
    await venue.check_caught_up()


@pytest.mark.parametrize(("status", "code"), [(404, 10008), (429, 30046), (400, 50083)])
async def test_a_message_that_cannot_be_edited_is_posted_anew(venue, status, code):
    (ann,) = await venue.open(position=pair())
    old = venue.post
    venue.discord.fail(EDIT, status, code, times=99)
    await ann.send(draw(ann))
    await venue.settled()
    assert venue.post.id != old.id
    await venue.check_caught_up()


@pytest.mark.parametrize(
    ("status", "code"), [(403, 50001), (403, 50013), (403, 160005), (400, 50083), (401, 0)]
)
async def test_a_forbidden_post_is_held_until_the_next_interaction(venue, status, code):
    (ann,) = await venue.begin(position=pair())
    fault = venue.discord.fail(SEND, status, code, times=99)
    await ann.slash("hand")
    await venue.process.logs(f"Could not send posts to channel {venue.id}")
    assert (fault.hits, venue.posts()) == (1, [])
    venue.discord.faults.clear()
    await ann.slash("hand")
    await venue.settled()
    assert "Soldier Turn 1" in venue.post.text


@pytest.mark.parametrize("code", [10003, 10004])
async def test_a_mission_whose_channel_or_server_has_gone_is_archived(venue, code):
    (ann,) = await venue.open(position=pair())
    async with venue.tables.edit(venue.id) as table:
        table.lobby.deadline_hours = 24
        presence.restart_deadline(table)
        table.changed = True
    venue.discord.fail(EDIT, 404, code)
    await ann.send(draw(ann))
    await venue.settled()
    mission = (await venue.table()).mission
    assert (mission.status, mission.due_at) == ("abandoned", None)


@pytest.mark.parametrize(("status", "times"), [(503, 2), (429, 7)])
async def test_what_discord_py_gives_up_on_is_tried_again(venue, status, times):
    (ann,) = await venue.open(position=pair())
    fault = venue.discord.fail(EDIT, status, times=times)
    await ann.send(draw(ann))
    await venue.settled()
    assert fault.hits == times
    await venue.check_caught_up()


async def test_an_interaction_made_while_the_gateway_is_down_is_served_once(venue):
    (ann,) = await venue.open(position=pair())
    await venue.discord.gateway.drop()
    await ann.send(draw(ann))
    await venue.discord.until(lambda: venue.discord.gateway.resumes == 1)
    assert await ashs_actions(venue) == 1


async def test_a_control_does_nothing_in_another_server(venue):
    (ann,) = await venue.open(position=pair())
    considered = await ann.slash("draw", soldier="Ash")
    before = (await venue.table()).mission
    ann.venue = Venue(venue.process, venue.tables, guild=2)
    for screen, custom_id in (
        (considered, considered.button("Draw")["custom_id"]),
        (venue.post, venue.post.button("Done")["custom_id"]),
    ):
        assert "no mission in this channel" in (await ann.press(screen, custom_id)).text
    assert (await venue.table()).mission == before


async def test_a_replayed_look_up_is_answered_once(venue):
    (ann,) = await venue.open()
    venue.discord.strict = False
    question = ann.typing("rule", query="noise")
    await ann.send(question)
    exchange = await ann.send(question)
    await ann.slash("hand")
    (answer,) = exchange.answers
    assert "## Noise" in shown(answer).text
    assert shown(answer).private


async def test_a_broken_mission_affects_no_other(venue):
    other = Venue(venue.process, venue.tables)
    (ann,), (bo,) = await venue.open(position=pair()), await other.open(position=pair())
    with closing(sqlite3.connect(venue.process.database)) as db, db:
        db.execute("UPDATE missions SET snapshot = '{' WHERE channel_id = ?", [venue.id])
    broken, _ = await at_once(ann, draw(ann), draw(bo))
    assert "cannot be read" in broken
    assert await ashs_actions(other) == 1


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can limit another process")
async def test_on_a_full_disk_nothing_changes_and_play_goes_on_once_there_is_room(venue):
    (ann,) = await venue.open(position=pair())
    before, pid = (await venue.table()).mission, venue.process.pid
    soft, hard = resource.prlimit(pid, resource.RLIMIT_FSIZE)
    resource.prlimit(pid, resource.RLIMIT_FSIZE, (0, hard))
    try:
        (answer,) = await at_once(ann, draw(ann))
    finally:
        resource.prlimit(pid, resource.RLIMIT_FSIZE, (soft, hard))
    assert "nothing was changed" in answer
    await venue.process.logs(f"Incident {re.search('`(.+)`', answer)[1]}")
    assert (await venue.table()).mission == before
    await ann.send(draw(ann))
    assert await ashs_actions(venue) == 1
