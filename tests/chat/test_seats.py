"""Coming, going and giving up."""

import pytest

from tests.chat.positions import PACK, pair
from tests.engine import kit


@pytest.fixture
def pack():
    return PACK


async def crews(club):
    return {seat.name: seat.soldiers for seat in (await club.table()).seats}


async def test_two_interactions_take_a_newcomer_to_the_first_board(club):
    ann = club.player("Ann")
    await ann.slash("mission new")
    assert {"Join", "Change mission", "Start"} <= set(club.post.labels)
    await ann.click(club.post, "Start")
    assert club.post.pictures
    assert {"Act", "Hand", "Inspect", "Details", "Wait", "Done"} <= set(club.post.labels)


async def test_a_newcomer_to_the_lobby_gets_the_soldier_they_ask_for(club):
    await club.player("Ann").slash("mission new")
    await club.player("Bo").slash("mission join", soldier="ash")
    assert await crews(club) == {"Ann": [2], "Bo": [1]}


async def test_a_bigger_mission_makes_room_for_a_third_player(club):
    ann, bo, cy = map(club.player, ["Ann", "Bo", "Cy"])
    await ann.slash("mission new")
    await bo.click(club.post, "Join")
    assert "already have a seat" in (await bo.click(club.post, "Join")).text
    assert "bigger mission" in (await cy.click(club.post, "Join")).text
    assert "watching" in (await cy.click(club.post, "Start")).text

    await ann.choose(await ann.click(club.post, "Change mission"), "Ready-made", "Manoeuvres")
    await cy.click(club.post, "Join")
    assert await crews(club) == {"Ann": [1], "Bo": [2], "Cy": [3]}
    assert "## Manoeuvres" in club.post.text


async def test_joining_late_handing_over_and_leaving(club):
    (ann,) = await club.begin("Ann", access="open")
    bo = club.player("Bo")
    await bo.click(await bo.click(club.post, "Act"), "Join")
    assert await crews(club) == {"Ann": [1], "Bo": [2]}
    assert "welcome to watch" in (await club.player("Cy").slash("mission join")).text

    theft = await bo.slash("mission seat", soldier="Ash", player=bo.member)
    assert "your own" in theft.text
    await ann.slash("mission seat", soldier="Ash", player=bo.member)
    assert await crews(club) == {"Ann": [], "Bo": [1, 2]}
    await bo.slash("mission leave")
    assert await crews(club) == {"Ann": [1, 2]}
    assert "last player" in (await ann.slash("mission leave")).text


async def test_a_seat_with_no_living_soldier_is_not_waited_on_and_is_offered_a_spare(club):
    ann, bo = await club.begin("Ann", "Bo")
    position = pair(kit.CEDAR, laid=False)
    position.two.down = True
    await club.set_out(position)
    await ann.done()
    assert (await club.board()).turn == 2

    await bo.click(await bo.click(club.post, "Act"), "Take over Cedar")
    assert await crews(club) == {"Ann": [1], "Bo": [2, 3]}


async def test_only_a_player_or_a_moderator_abandons_and_only_after_confirming(club):
    await club.begin("Ann")
    assert "Only a seated player" in (await club.player("Cy").slash("mission abandon")).text
    moderator = club.player("Di", manage_channels=True)
    question = await moderator.slash("mission abandon")
    assert (await club.table()).status == "playing"

    await moderator.click(question, "Abandon")
    assert "was abandoned" in club.post.text
    assert not any("Act" in post.labels for post in club.posts())


async def test_confirm_does_not_abandon_a_mission_that_was_kept(club):
    (ann,) = await club.begin("Ann")
    await ann.slash("mission abandon")
    question = await ann.slash("mission abandon")
    await ann.click(question, "Keep playing")
    assert "Nothing is waiting" in (await ann.slash("confirm")).text
    assert "already used" in (await ann.click_late(question, "Abandon")).text
    assert (await club.table()).status == "playing"


@pytest.mark.parametrize("damage", ["snapshot = '{\"format'", "lobby = '', floor = ''"])
async def test_a_damaged_mission_can_be_abandoned(club, caplog, damage):
    (ann,) = await club.begin("Ann")
    async with club.bot.database.transaction() as db:
        await db.execute(f"UPDATE missions SET {damage}")
    assert "`/mission abandon`" in (await ann.slash("mission status")).text
    await ann.click(await ann.slash("mission abandon"), "Abandon")
    await ann.slash("mission new")
    assert "Start" in club.post.labels
    caplog.clear()


async def test_the_channel_is_told_who_comes_and_goes(club):
    ann, bo = club.player("Ann"), club.player("Bo")
    await ann.slash("mission new", access="open")
    await bo.slash("mission join")
    await bo.slash("mission leave")
    assert f"{bo.mention} leaves the mission." in club.post.text
    await ann.slash("mission start")
    await bo.slash("mission join")
    await bo.slash("mission leave")
    assert f"{bo.mention} joins the mission.\n{bo.mention} leaves the mission." in club.post.text


async def test_the_status_says_who_plays_a_lent_seat(club):
    ann, bo = await club.begin("Ann", "Bo")
    await bo.slash("mission lend")
    assert "has lent Birch to the autopilot\n" in (await ann.slash("mission status")).text
    await bo.slash("mission lend", to=ann.member)
    assert f"has lent Birch to {ann.mention}\n" in (await ann.slash("mission status")).text
