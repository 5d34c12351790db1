"""Lending Soldiers, and changing who sits in a seat."""

import pytest

from tests.chat.positions import ambush
from tests.chat.post.watch import finish, timer_is_running


async def crews(club):
    return {seat.name: seat.soldiers for seat in (await club.table()).seats}


async def test_soldiers_are_lent_to_a_teammate_and_taken_back(club, watch, players):
    ann, bo = players
    await ann.slash("mission lend", to=bo.member)
    await finish(bo)
    assert watch.news() == ["1 12:00 Bo", "1 12:00 Bo"]
    assert "**Ash** (2 Actions) and **Birch**" in watch.ping.text
    await ann.click(await ann.slash("act"), "Take them back")
    assert await crews(club) == {"Ann": [1], "Bo": [2]}
    assert watch.news() == []

    await ann.slash("mission lend", to=bo.member)
    await bo.slash("mission lend", to=ann.member)
    assert "None of your Soldiers" in (await ann.slash("mission reclaim")).text
    await bo.slash("mission reclaim")
    assert await crews(club) == {"Ann": [1], "Bo": [2]}


async def test_the_autopilot_plays_after_the_players_and_never_alone(club, watch, players):
    ann, bo = players
    await bo.choose(await bo.click(await bo.slash("act"), "Team"), "Lend to", "The autopilot")
    assert (await club.board()).soldier(2).actions == 2
    assert "the last one" in (await ann.slash("mission lend")).text
    await finish(ann)
    assert "**Birch**" in club.posts()[1].text.partition("to the autopilot")[2]
    assert watch.news() == ["1 12:00 Ann"]

    await ann.slash("mission leave")
    assert watch.news() == ["1 12:00 Bo"]
    await watch.until("30 12:00")
    assert (await club.board()).turn == 2


async def test_deadlines_do_not_let_the_autopilot_play_the_mission_out(club, watch):
    _, bo = await watch.begin("Ann", "Bo", deadline=1)
    await bo.slash("mission lend")
    await watch.until("30 12:00")
    assert (await club.board()).turn == 2


@pytest.mark.parametrize("pace", ["live", "post"])
@pytest.mark.parametrize("way", ["seat", "lend", "leave"])
async def test_a_decision_calls_whoever_is_given_its_soldier(club, watch, pace, way):
    ann, bo = await watch.begin("Ann", "Bo", pace=pace)
    await ann.slash("orders", do="ask")
    await club.set_out(ambush())
    await finish(ann, bo)
    before = len(club.pings())
    options = {"seat": {"soldier": "Ash", "player": bo.member}, "lend": {"to": bo.member}}
    await ann.slash(f"mission {way}", **options.get(way, {}))
    assert club.pings()[before:] == [[bo.id]]
    assert "plays Duck" in (await bo.slash("decide", choice="play duck")).text


async def test_a_finished_player_who_is_handed_a_soldier_is_called(watch, players):
    ann, bo = players
    await finish(bo)
    await ann.slash("mission seat", soldier="Ash", player=bo.member)
    assert watch.news() == ["1 12:00 Bo"]


async def test_a_leavers_soldiers_pass_over_a_player_who_is_away(club, watch):
    ann, bo, cy = await watch.begin("Ann", "Bo", "Cy", name="Manoeuvres", access="open")
    await ann.slash("mission lend", to=bo.member)
    await cy.slash("mission leave")
    assert await crews(club) == {"Ann": [], "Bo": [1, 2, 3]}
    watch.news()
    await cy.slash("mission join")
    assert watch.news() == []


async def test_the_host_replaces_a_player_and_hands_on_the_hosting(club, watch, players):
    ann, bo = players
    (cy,) = watch.add(club.player("Cy"))
    await ann.slash("mission lend", to=bo.member)
    swap = {"player": ann.member, "newcomer": cy.member}
    assert "Only the mission's host" in (await bo.slash("mission replace", **swap)).text
    await ann.slash("mission host", player=bo.member)
    assert f"{bo.mention} is the host now" in watch.turn.text
    assert "Only the mission's host" in (await ann.slash("mission free", seat=2)).text
    seated = await bo.slash("mission replace", player=ann.member, newcomer=bo.member)
    assert "already have a seat" in seated.text
    await bo.slash("mission replace", **swap)
    await cy.click(watch.turn, "Accept")
    assert await crews(club) == {"Cy": [1], "Bo": [2]}
    assert "watching" in (await ann.slash("done")).text


async def test_a_moderator_frees_every_seat_and_the_mission_waits_for_a_newcomer(club, watch):
    _, bo = await watch.begin("Ann", "Bo", deadline=5)
    mo = club.player("Mo", manage_channels=True)
    assert "Nobody is in seat 3" in (await mo.slash("mission free", seat=3)).text
    await mo.slash("mission free", seat=1)
    assert f"{bo.mention} is the host" in (await mo.slash("mission settings")).text
    await mo.slash("mission free", seat=2)
    assert "empty seat 2" in watch.turn.text
    watch.news()
    await watch.until("9 12:00")
    assert ((await club.board()).turn, timer_is_running()) == (1, False)

    await mo.slash("mission join")
    assert await crews(club) == {"Mo": [1, 2]}
    assert watch.news() == []
    assert "The deadline is" in watch.turn.text
