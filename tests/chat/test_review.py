"""The Review, and Retry from here."""

from io import BytesIO

import pytest
from PIL import Image

from bot.chat.ui.drawing import draw
from bot.chat.ui.screens import BoardPicture
from bot.tables import practice
from bot.tables.state import Pace, User
from engine.queries import Position
from tests.chat import positions
from tests.chat.club import blank_board, bot_maker
from tests.chat.test_debrief import exported, lose

WEEK = 7 * 86400


@pytest.fixture
def pack():
    return positions.PACK


@pytest.fixture(autouse=True)
def patience(club):
    club.env.settle_timeout = 60  # for a Review, on a busy computer


async def end_the_turn(players):
    for player in players:
        if "confirm" in (await player.slash("done")).text:
            await player.slash("confirm")


async def miss_the_boat(club, *names, squad=(), **options):
    """On turn 4, the last, only Ash has still to board. The squad ends the turn instead."""
    players = await club.begin(*names, **options)
    position = positions.pair(*squad)
    for slot in 2, 3:
        position.lay(slot, "lane")
    position.complete_objective()
    position.gather(5)
    position.deal("aim", "aim")
    position.one.slot, position.board.turn, position.board.turns_left = 4, 4, 1
    await club.set_out(position)
    await end_the_turn(players)
    assert "Mission failed" in club.post.text
    return players


async def turning_point(player, debrief):
    return await player.click(await player.click(debrief, "Review"), "Turning point 1")


async def retry(player, debrief):
    return await player.click(await turning_point(player, debrief), "Retry from here")


async def test_a_blunder_is_shown_as_the_squads_with_its_board_and_the_better_move(club, tmp_path):
    drawn = []
    await club.restart(
        bot_maker(
            tmp_path / "missions.db", positions.PACK, lambda p: drawn.append(p) or blank_board(p)
        )
    )
    ann, bo = await miss_the_boat(club, "Annabel", "Boris")
    overview = await bo.click(club.post, "Review")
    assert "**1 · Soldier Turn 4 · A choice**\nEnd the turn." in overview.text
    assert "Turning point 1, Soldier Turn 4, a choice" in overview.pictures[0]["description"]
    assert "My record of this mission begins on turn 4." in overview.text

    page = await bo.click(overview, "Turning point 1")
    assert "The squad chose **End the turn**" in page.text
    assert "Better: **Move to Boat (by Ash" in page.text
    assert isinstance(board := drawn[-1], BoardPicture)
    assert (board.view.soldier(1).slot, board.view.outcome, board.seats) == (4, None, {})
    for name in "Annabel", "Boris", ann.mention, bo.mention:
        assert name not in overview.text + page.text
    assert (await bo.click(page, "Back")).text == overview.text


async def test_it_is_thought_out_once_for_anyone_however_late(club, thinkers, monkeypatch):
    (ann,) = await miss_the_boat(club, "Ann")
    debrief = club.post
    thinkers.edit(1, lambda _: None)  # which takes the channel's lock
    first = await club.player("Onlooker").click(debrief, "Review")
    assert thinkers.asked == ["review_stored"]

    await club.env.advance_time(WEEK)
    await club.restart()
    monkeypatch.setattr("bot.tables.reviews.think_out", None)
    await club.begin("Bo")
    before = await club.stored()
    assert (await ann.click(debrief, "Review")).text == first.text
    assert "Better" in (await ann.click(await ann.click(debrief, "Review"), "Turning")).text
    assert await club.stored() == before


async def test_busy_thinkers_say_so_and_offer_to_try_again(club, thinkers):
    (ann,) = await miss_the_boat(club, "Ann")
    thinkers.busy = True
    answer = await ann.click(club.post, "Review")
    assert "too busy" in answer.text
    thinkers.busy = False
    assert "A choice" in (await ann.click(answer, "Try again")).text


async def test_a_stored_review_that_cannot_be_read_is_made_again(club):
    (ann,) = await miss_the_boat(club, "Ann")
    await club.bot.tables.store.reviews.put((await club.table()).mission.id, "{")
    assert "A choice" in (await ann.click(club.post, "Review")).text


async def test_a_mission_with_no_kept_actions_says_that_it_has_no_review(club, thinkers):
    (ann,) = await lose(club, "Ann")
    await club.bot.database.write("DELETE FROM actions")
    assert "This mission has no Review" in (await ann.click(club.post, "Review")).text
    assert thinkers.jobs == []


async def test_no_turning_point_is_made_up(club):
    (ann,) = await lose(club, "Ann")
    overview = await ann.click(club.post, "Review")
    assert "No one moment turned this mission." in overview.text
    assert overview.labels == []


async def test_a_retry_has_the_position_pack_and_settings_with_fresh_secrets(club, tmp_path, seed):
    ann, bo = await miss_the_boat(club, "Ann", "Bo", jam=True, pace="post", deadline=12)
    old, debrief = await club.table(), club.post
    (kept,) = await club.bot.tables.store.reviews.actions(old.mission.id)
    await club.restart(bot_maker(tmp_path / "missions.db"))
    seed(987654321)

    page, pinged = await turning_point(bo, debrief), len(club.pings())
    assert "on turn 4" in (await bo.click(page, "Retry from here")).text
    new = await club.table()
    assert Position.of(new.game).dump() == kept.position
    assert (new.game.secrets.dice.seed, new.mission.pack) == (987654321, old.mission.pack)
    same = {"jam", "pace", "deadline_hours", "access", "squad", "orders", "scenario"}
    assert new.lobby.model_dump(include=same) == old.lobby.model_dump(include=same)
    assert (new.lobby.practice.mission, new.lobby.practice.turn) == (old.mission.id, 4)
    briefing, turn = club.posts()[-2:]
    assert ("**Practice**" in briefing.text, briefing.labels) == (True, [])
    assert "Soldier Turn 4 · practice" in turn.text
    assert ([ann.id] in club.pings()[pinged:], f"{ann.mention}: a seat" in turn.text) == (
        True,
        True,
    )

    assert "already retrying" in (await bo.click_late(page, "Retry from here")).text
    assert "and run **Ash**" in (await retry(ann, debrief)).text
    assert (await club.table()).mission.id == new.mission.id


async def test_a_player_gets_back_every_soldier_that_they_ran(club):
    squad = positions.kit.CEDAR, positions.kit.DOGWOOD
    ann, bo = await miss_the_boat(club, "Ann", "Bo", squad=squad)
    await retry(bo, club.post)
    await ann.click(club.post, "Accept")
    seats = (await club.table()).seats
    assert {seat.user_id: seat.soldiers for seat in seats} == {ann.id: [1, 3], bo.id: [2, 4]}


async def test_a_practice_has_its_own_debrief_replay_export_and_review(club, tmp_path):
    (ann,) = await miss_the_boat(club, "Ann")
    await retry(ann, club.post)
    await club.restart(bot_maker(tmp_path / "missions.db", positions.PACK, draw))
    await end_the_turn([ann])

    debrief = club.post
    assert "(practice)" in debrief.text.partition("\n")[0]
    assert "Noise by turn, from turn 4: 0." in debrief.pictures[0]["description"]
    assert Image.open(BytesIO(club.file(debrief, 1))).n_frames == 2
    _, story, log = await exported(club, ann)
    assert ("Practice from turn 4" in story, log["practice"]) == (True, {"mission": 1, "turn": 4})
    overview = await ann.click(debrief, "Review")
    assert ("A choice" in overview.text, "My record" in overview.text) == (True, False)
    assert Image.open(BytesIO(club.file(overview, 0))).width == 1600

    await ann.click(debrief, "Play again")
    assert (await club.table()).lobby.practice is None


async def test_a_retry_in_a_channel_that_is_in_use_is_offered_a_thread(club):
    (ann,) = await miss_the_boat(club, "Ann")
    debrief = club.post
    await club.begin("Bo")
    before = (await club.table()).mission
    refusal = await retry(ann, debrief)
    assert "another mission under way" in refusal.text
    answer = await ann.click(refusal, "Retry in a thread")
    thread = club.find_channel(int(answer.text.partition("<#")[2].partition(">")[0]))
    assert "Soldier Turn 4 · practice" in club.posts(thread)[-1].text
    assert "already retrying" in (await ann.click_late(refusal, "Retry in a thread")).text
    assert (await club.table()).mission == before


@pytest.mark.parametrize("access", ["ask", "invite"])
async def test_an_onlooker_retries_alone_and_only_if_the_table_was_not_closed(club, access):
    await miss_the_boat(club, "Ann", access=access)
    pings, answer = club.pings(), await retry(club.player("Di"), club.post)
    assert ("invite-only" if access == "invite" else "has begun") in answer.text
    assert club.pings() == pings


async def test_a_practice_that_begins_at_a_decision_asks_it_even_by_post(club):
    (ann,) = await club.begin("Ann")
    position = positions.ambush()
    for slot in 2, 3:
        position.lay(slot, "lane")
    await club.set_out(position)
    await end_the_turn([ann])
    await ann.click(club.post, "Let them roll")
    await ann.click(await ann.slash("mission abandon"), "Abandon")
    old = await club.table()
    old.lobby.pace = Pace.POST
    user, tables = User(ann.id, "Ann"), club.bot.tables
    await practice.retry(tables, old, 1, user, club.channel.id, old)
    await club.bot.publisher.nudge(club.channel.id)

    assert "Hostile Turn 1 · practice" in club.post.text
    await ann.click(club.post, "Let them roll")
    assert (await club.board()).turn == 2
