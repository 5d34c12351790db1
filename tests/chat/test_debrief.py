"""The last post, Play again and /mission export."""

import json
import logging
from io import BytesIO
from typing import get_args

from PIL import Image

from bot.chat.ui.drawing import Painters, draw
from bot.chat.ui.screens import Drawing, Record, Replay
from engine.rules.hostiles import enter_unrevealed
from engine.state.events.hostiles import Arrival
from tests.chat.campaign.kit import tour_pack
from tests.chat.club import blank_board, bot_maker
from tests.engine import kit


def last_turn(game):
    game.board.turns_left = 1


async def run_out_of_time(club, players):
    await club.arrange(last_turn)
    for player in players:
        assert "loses the mission" in (await player.slash("done")).text
        await player.slash("confirm")


async def lose(club, *names, **options):
    players = await club.begin(*names, **options)
    await run_out_of_time(club, players)
    return players


async def exported(club, player):
    answer = await player.slash("mission export")
    story, log = [club.file(answer, number).decode() for number in range(2)]
    return answer, story, json.loads(log)


async def test_every_kind_of_picture_comes_out_the_same_from_the_drawing_process(club, tmp_path):
    asked = []
    await club.restart(
        bot_maker(
            tmp_path / "missions.db", tour_pack(), lambda p: asked.append(p) or blank_board(p)
        )
    )
    (ann,) = await club.begin("Ann")
    await ann.slash("hand")
    await run_out_of_time(club, [ann])
    await ann.click(club.post, "Review")
    await ann.slash("record")
    await ann.slash("campaign new")
    await ann.slash("campaign status")
    pictures = {type(picture): picture for picture in asked}
    assert set(pictures) == set(get_args(Drawing))
    painters = Painters()
    with painters.pool.started():
        for picture in pictures.values():
            assert painters.draw(picture) == draw(picture)


async def test_the_debrief_follows_the_last_board_with_the_record_and_the_replay(club, tmp_path):
    def draw_the_debrief(picture):
        return (draw if isinstance(picture, Record | Replay) else blank_board)(picture)

    await club.restart(bot_maker(tmp_path / "missions.db", draw=draw_the_debrief))
    await lose(club, "Ann")
    *_, board, debrief = club.posts()
    assert "Hostile Turn 1" in board.text
    assert (board.labels, len(board.pictures)) == (["Details"], 1)
    assert "Time ran out with Ash and Birch 3 Moves from Hut." in debrief.text
    assert "Ash: 0 kills" in debrief.pictures[0]["description"]
    record, replay = (Image.open(BytesIO(club.file(debrief, number))) for number in range(2))
    assert (record.format, replay.format, replay.n_frames) == ("PNG", "GIF", 2)


async def test_it_is_posted_once_after_a_restart_even_with_no_pictures(club, tmp_path, caplog):
    def no_debrief(picture):
        if isinstance(picture, Record | Replay):
            raise MemoryError
        return blank_board(picture)

    players = await club.begin("Ann")
    await club.forbid(send_messages=True)
    await run_out_of_time(club, players)
    assert "Play again" not in club.post.labels
    await club.forbid()
    with caplog.at_level(logging.CRITICAL, "bot.chat.ui.layout"):
        await club.restart(bot_maker(tmp_path / "missions.db", draw=no_debrief))
        await players[0].slash("mission status")
    assert [post.labels for post in club.posts()].count(["Play again", "Review"]) == 1
    assert "Birch: 0 kills" in club.post.text
    assert "replay could not be drawn" in club.post.text


async def test_play_again_keeps_the_mission_and_its_pack_and_offers_the_seats(club, tmp_path):
    ann, bo = await lose(club, "Ann", "Bo", route="drill", jam=True, pace="post", deadline=12)
    old, debrief = await club.table(), club.post
    await club.restart(bot_maker(tmp_path / "missions.db", kit.PACK))

    answer = await bo.click(debrief, "Play again")
    new = await club.table()
    assert [seat.user_id for seat in new.seats] == [bo.id]
    assert new.mission.pack == old.mission.pack
    assert new.lobby.model_dump(exclude="ready_made") == old.lobby.model_dump(exclude="ready_made")
    assert "Join" in club.post.labels
    assert (club.pings()[-1], f"{ann.mention}: a seat" in club.post.text) == ([ann.id], True)
    assert "and run **Ash**" in (await ann.click(debrief, "Play again")).text
    assert "already up" in (await ann.click(debrief, "Play again")).text
    await bo.click(answer, "Start")
    assert "already has a mission" in (await ann.click(debrief, "Play again")).text
    assert (await club.table()).mission.id == new.mission.id


async def test_after_the_tutorial_it_offers_the_first_real_mission(club):
    ada = club.player("Ada")
    await ada.slash("tutorial")
    await run_out_of_time(club, [ada])
    assert "Exercise" in (await ada.click(club.post, "Play a real mission")).text
    assert not (await club.table()).lobby.tutorial


async def test_the_export_has_names_and_dice_but_no_secrets(club, seed):
    seed(987654321987)
    ann, bo = await club.begin("Ann", "Bo")
    assert "still in play" in (await ann.slash("mission export")).text
    await club.arrange(
        lambda game: enter_unrevealed(game, game.pack.hostiles["sentry"], 1, Arrival.GUARD)
    )
    await ann.slash("over", player=bo.member)
    await run_out_of_time(club, [ann, bo])
    events = [
        e for entry in await club.bot.tables.entries(await club.table()) for e in entry.events
    ]
    await ann.click(club.post, "Play again")

    _, story, log = await exported(club, bo)
    assert "Ann: over to Bo" in story
    assert "## Mission failed" in story
    assert (log["format"], log["outcome"]) == ("shadowwar-log/1", "out_of_time")
    rolls = [e["roll"] for entry in log["entries"] for e in entry["events"] if "roll" in e]
    assert rolls == [event.roll for event in events if hasattr(event, "roll")] != []
    for secret in "987654321987", "sentry", "<@", str(ann.id):
        assert secret not in (story + json.dumps(log)).lower()


async def test_an_abandoned_mission_is_exported_but_never_the_one_in_play(club):
    (ann,) = await club.begin("Ann")
    await ann.click(await ann.slash("mission abandon"), "Abandon")
    await club.begin("Bo")
    answer, story, log = await exported(club, ann)
    assert "not the mission now in play" in answer.text
    assert "Ann ran Ash and Birch" in story
    assert log["outcome"] == "abandoned"


async def test_status_posts_a_deleted_debrief_again_and_leaves_an_old_one_where_it_is(club):
    (ann,) = await lose(club, "Ann")
    await club.player("Di", manage_messages=True).member.delete(club.post.message)
    answer, debrief = await ann.slash("mission status"), club.post
    assert "Play again" in debrief.labels
    assert f"/{debrief.id})" in answer.text
    await club.env.advance_time(7200)
    await ann.slash("mission status")
    assert club.post.id == debrief.id
