from io import BytesIO

import pytest
from PIL import Image

from bot.chat.ui.drawing import draw
from bot.narration.status import OUTCOMES
from engine.advice.simulation import autopilot_policy
from tests.chat.club import bot_maker
from tests.chat.driver import ByCommand, ByControl
from tests.engine.invariants import forward_policy

SIDES = "Soldier", "Hostile"


def check_two_pictures_a_round(club, board):
    briefing, *turns, debrief = club.posts()
    rounds = [f"### {side} Turn {n}" for n in range(1, board.turn + 1) for side in SIDES]
    assert [post.text.splitlines()[0] for post in turns] == rounds[
        : None if board.hostile_turn else -1
    ]
    assert all(len(post.pictures) == len(post.message.attachments) == 1 for post in turns)
    assert briefing.labels == []
    assert (debrief.labels, len(debrief.pictures)) == (["Play again", "Review"], 2)
    assert debrief.text.startswith("## Mission accomplished") == board.outcome.won
    assert OUTCOMES[board.outcome] in turns[-1].text
    assert all(post.labels == ["Details"] for post in turns)


async def test_two_players_win_by_controls_alone(club, seed, tmp_path):
    seed(1)
    await club.restart(bot_maker(tmp_path / "missions.db", draw=draw))
    ann, bo = club.player("Ann"), club.player("Bo")
    await ann.slash("mission new")
    await bo.click(club.post, "Join")
    await ann.click(club.post, "Start")
    driver = ByControl(club, [ann, bo])

    await driver.play(autopilot_policy(0), until=lambda board: board.turn == 2)
    with Image.open(BytesIO(await club.post.message.attachments[0].read())) as picture:
        assert picture.width == 1600
    await club.restart(bot_maker(tmp_path / "missions.db"))
    board = await driver.play(autopilot_policy(0))

    assert board.outcome.won
    assert "Mission accomplished" in club.post.text
    check_two_pictures_a_round(club, board)


async def test_two_players_lose_by_commands_alone(club, seed):
    seed(6)
    players = await club.begin("Ann", "Bo")
    driver, policy = ByCommand(club, players), forward_policy(6)

    paused = await driver.play(policy, until=lambda board: board.hostile_turn)
    assert paused.pending
    await club.restart()
    board = await driver.play(policy)

    assert not board.outcome.won
    assert "Mission failed" in club.post.text
    check_two_pictures_a_round(club, board)
    assert "is over" in (await players[0].slash("move")).text
    await players[1].slash("mission new")
    assert "Start" in club.post.labels


@pytest.mark.parametrize("forum", [False, True], ids=["thread", "forum post"])
async def test_a_mission_stays_in_its_thread(club, forum):
    thread = await club.thread(forum=forum)
    (ann,) = await club.begin("Ann", channel=thread)
    await ann.done(thread)
    assert "Hostile Turn 1" in club.posts(thread)[-1].text
    assert club.posts() == []
    assert "no mission in this channel" in (await ann.slash("act")).text


async def test_each_channel_has_its_own_mission(club):
    ann = club.player("Ann")
    channels = [club.guild.create_text_channel(f"ops-{n}") for n in range(3)]
    for command in "mission new", "mission start":
        for channel in channels:
            await ann.slash(command, channel)
    await ann.done(channels[1])
    assert [(await club.table(channel)).board.turn for channel in channels] == [1, 2, 1]
    assert [len(club.posts(channel)) for channel in channels] == [2, 3, 2]
    assert "already has a mission" in (await ann.slash("mission new", channels[0])).text
