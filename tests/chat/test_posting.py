"""The channel catches up with what is stored, whatever happens to the messages."""

import sqlite3
from types import SimpleNamespace
from unittest.mock import AsyncMock, Mock

import discord
import pytest

from bot.chat.runtime import permissions
from bot.tables import presence
from tests.chat.club import bot_maker

SEND, EDIT = ("POST", "/channels/*/messages"), ("PATCH", "/channels/*/messages/*")


@pytest.fixture
async def ann(club):
    (ann,) = await club.begin("Ann")
    return ann


async def act(player, soldier="Ash"):
    return await player.slash("goggles", spend="action", soldier=soldier)


def check_moved(club, old):
    _, turn = club.posts()
    assert turn.id != old.id
    assert "lowers the Goggles" in turn.text
    assert turn.pictures


async def test_an_action_edits_the_turn_message(club, ann):
    turn = club.post
    await ann.member.send(club.channel, "one remark does not bury it")
    await act(ann)
    assert club.post.id == turn.id
    assert "lowers the Goggles" in club.post.text


async def test_opening_a_panel_posts_the_next_turn_message(club, ann):
    await ann.done()
    assert "Act" in club.post.labels
    await ann.click(club.post, "Act")
    *_, report, turn = club.posts()
    assert "Soldier Turn 2" in turn.text
    assert report.labels == ["Details"]


@pytest.mark.parametrize("restart", [False, True])
async def test_a_buried_turn_message_moves_to_the_bottom(club, ann, restart):
    old = club.post
    if restart:
        await club.restart()
    for _ in range(5):
        await ann.member.send(club.channel, "chatter")
    await act(ann)
    check_moved(club, old)


async def test_an_hour_old_turn_message_moves(club, ann):
    old = club.post
    await club.env.advance_time(3601)
    await act(ann)
    check_moved(club, old)


async def test_a_deleted_turn_message_is_posted_anew(club, ann):
    old = club.post
    await club.player("Di", manage_messages=True).member.delete(old.message)
    await act(ann)
    check_moved(club, old)


async def test_changes_that_pile_up_become_one_edit(club, ann):
    edits = len(club.requests(*EDIT))
    for noise in 1, 2, 3:
        async with club.bot.tables.edit(club.channel.id) as table:
            table.board.noise = noise
            table.show_game()
    await [club.bot.publisher.nudge(club.channel.id) for _ in range(3)][-1]
    assert len(club.requests(*EDIT)) == edits + 1
    assert "Noise 3 " in club.post.pictures[0]["description"]


async def test_a_missing_permission_is_named(club):
    await club.forbid(attach_files=True)
    assert "**Attach Files**" in (await club.player("Ann").slash("mission new")).text
    assert club.posts() == []


async def test_a_permission_lost_in_play_is_named_and_the_posts_wait_for_it(club, ann):
    await club.forbid(send_messages=True)
    assert "**Send Messages**" in (await ann.done()).text
    assert "Hostile Turn" not in club.post.text
    await club.forbid()
    await ann.slash("hand")
    assert "Hostile Turn 1" in club.post.text


async def test_a_post_that_was_refused_is_held_and_sent_after_a_restart(club, ann):
    sends = len(club.requests(*SEND))
    club.env.inject_error(*SEND, status=403, code=50013)
    await ann.done()
    assert len(club.requests(*SEND)) == sends + 1
    assert "Hostile Turn" not in club.post.text

    await club.restart()
    assert [post.text.splitlines()[0] for post in club.posts()[1:]] == [
        "### Soldier Turn 1",
        "### Hostile Turn 1",
    ]


async def test_an_outage_is_waited_out(club, ann, monkeypatch):
    monkeypatch.setattr("bot.chat.publish.failures.RETRY_DELAYS", (0, 0))
    club.env.inject_error(*SEND, status=503, times=2)
    await ann.done()
    assert "Hostile Turn 1" in club.post.text
    assert len({request.json["nonce"] for request in club.requests(*SEND)[-3:]}) == 1


async def test_a_message_whose_edit_is_refused_for_any_reason_is_posted_anew(club, ann):
    old = club.post
    club.env.inject_error(*EDIT, status=400, code=50035)
    await act(ann)
    check_moved(club, old)


async def test_a_post_refused_with_its_picture_goes_out_in_words(club, ann):
    club.env.inject_error(*SEND, status=413, code=40005)
    await ann.done()
    assert "Hostile Turn 1" in club.post.text
    assert "Ash" in club.post.text
    assert not club.post.pictures


async def test_a_post_refused_in_words_too_holds_up_no_other(club, ann):
    club.env.inject_error(*SEND, status=400, code=50035, times=2)
    await ann.done()
    assert await club.bot.tables.store.channels_owed() == []
    await act(ann)
    assert "Soldier Turn 2" in club.post.text


async def test_a_post_that_cannot_be_marked_as_sent_is_not_sent_again(
    club, ann, monkeypatch, caplog
):
    async with club.bot.tables.edit(club.channel.id) as table:
        presence.call(table, table.seats)
    sends = len(club.requests(*SEND))
    with monkeypatch.context() as full:
        full.setattr(club.bot.tables.store, "mark_shown", AsyncMock(side_effect=sqlite3.Error))
        for _ in range(3):
            await club.bot.publisher.nudge(club.channel.id)
    caplog.clear()
    await club.bot.publisher.nudge(club.channel.id)
    assert len(club.requests(*SEND)) == sends + 2  # the ping and the board
    assert (await club.table()).post.message_id == club.post.id


@pytest.mark.parametrize("event", ["on_guild_channel_delete", "on_raw_thread_delete"])
async def test_deleting_a_channel_or_thread_archives_its_mission(club, ann, event):
    await getattr(club.bot, event)(SimpleNamespace(id=club.channel.id, thread_id=club.channel.id))
    assert (await club.table()).status == "abandoned"


@pytest.mark.parametrize(
    ("locked", "granted", "cause"),
    [(True, True, "this thread is locked"), (False, False, "**Send Messages in Threads**")],
)
def test_what_keeps_the_bot_out_of_a_thread_is_named(locked, granted, cause):
    rights = discord.Permissions(permissions.REQUESTED.value, send_messages_in_threads=granted)
    thread = Mock(discord.Thread, locked=locked)
    here = Mock(app_permissions=rights, channel=thread)
    assert cause in permissions.obstacle(here)


async def test_a_mission_whose_channel_has_gone_is_archived(club, ann):
    club.env.inject_error(*EDIT, status=404, code=10003)
    await act(ann)
    assert (await club.table()).status == "abandoned"
    assert await club.bot.tables.store.channels_owed() == []


async def test_a_board_that_cannot_be_drawn_is_given_as_text(club, ann, tmp_path, caplog):
    await club.restart(bot_maker(tmp_path / "missions.db", draw=lambda _: 1 / 0))
    await act(ann)
    assert not club.post.pictures
    assert "**Ash** (Ann): 1 Action left" in club.post.text
    assert "Could not draw" in caplog.text
    caplog.clear()


async def test_status_posts_a_deleted_board_again_and_links_to_it(club, ann):
    old = club.post
    await club.player("Di", manage_messages=True).member.delete(old.message)
    answer = await ann.slash("mission status")
    assert "Soldier Turn 1" in club.post.text
    assert f"/{club.post.id})" in answer.text


async def test_status_posts_a_briefing_that_never_arrived(club):
    ann = club.player("Ann")
    club.env.inject_error(*SEND, status=400, code=50035, times=2)
    await ann.slash("mission new")
    assert club.posts() == []
    answer = await ann.slash("mission status")
    assert f"/{club.post.id})" in answer.text
