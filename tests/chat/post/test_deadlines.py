"""Deadlines, and the sleep of a mission that nobody plays."""

import pytest

from tests.chat.positions import ambush, taking_aim
from tests.chat.post.watch import finish, moment, timer_is_running


async def test_a_deadline_ends_one_turn_and_then_the_mission_sleeps_until_woken(club, watch):
    ann, bo = await watch.begin("Ann", "Bo", deadline=10)
    await finish(ann)
    watch.news()
    await watch.until("1 23:00")
    assert f"deadline passed while waiting for {bo.mention}." in club.posts()[1].text
    assert watch.news() == ["1 19:30 Bo", "1 22:00 Ann", "1 22:00 Bo"]
    assert "Turn 1 ran out of time" in watch.ping.text

    await watch.until("20 12:00")
    assert "the mission sleeps" in watch.turn.text
    assert "turn 2, asleep" in (await ann.slash("mission list")).text
    assert watch.news() == ["4 12:00 Ann"]
    assert "silent for three days" in watch.ping.text
    assert not timer_is_running()

    await ann.slash("goggles", spend="action")
    assert watch.news() == ["20 12:00 Bo"]
    await finish(ann, bo)
    assert "out of time" not in watch.ping.text
    await watch.down_until("30 12:00")
    assert (await club.board()).turn == 4


async def test_a_deadline_gives_a_hostile_turns_decisions_their_default(club, watch):
    ann, bo = await watch.begin("Ann", "Bo", deadline=10)
    await ann.slash("orders", do="ask")
    await club.set_out(ambush(hostiles=2))
    await finish(ann, bo)
    await watch.until("1 23:00")
    board = await club.board()
    assert (board.turn, board.pending) == (2, None)
    assert watch.turn.text.count("fires at **Ash**") == 2
    assert "Duck" not in watch.turn.text
    assert f"to act: {ann.mention} and {bo.mention}" in watch.turn.text


async def test_a_deadline_finishes_an_attack_and_the_turn_in_live_play_too(club, watch):
    ann, _ = await watch.begin("Ann", "Bo", pace="live", deadline=1)
    await club.set_out(taking_aim())
    assert (await club.board()).pending
    await watch.until("1 13:01")
    assert "hits **(A) Guard**" in club.posts()[1].text
    assert (await club.board()).turn == 2
    assert "no deadline" in (await ann.slash("mission settings", deadline=0)).text
    assert (await club.table()).mission.due_at == moment("4 13:00")  # only for silence


async def test_a_replacement_wakes_the_mission_and_is_called(club, watch):
    ann, bo = await watch.begin("Ann", "Bo", deadline=1)
    (cy,) = watch.add(club.player("Cy"))
    await watch.until("2 12:00")
    watch.news()
    await ann.slash("mission replace", player=bo.member, newcomer=cy.member)
    assert club.pings()[-1] == [cy.id]
    await cy.click(watch.turn, "Accept")
    assert watch.news() == ["2 12:00 Ann"]
    log = (await cy.slash("mission log")).text
    assert f"waiting for {ann.mention} and Seat 2." in log
    assert f"{cy.mention} takes over" in log


async def test_a_last_call_comes_once_even_to_a_player_who_snoozed(watch):
    ann, bo = await watch.begin("Ann", "Bo", deadline=24)
    await finish(ann)
    await bo.click(await bo.click(watch.ping, "Snooze"), "Three days")
    watch.news()
    await watch.until("2 11:59")
    assert watch.news() == ["2 06:00 Bo"]
    assert "last call, 6 hours left for your move" in watch.ping.content


@pytest.mark.parametrize(("quiet", "called"), [("22-8", "2 08:00"), ("22-13", "1 21:00")])
async def test_a_last_call_keeps_out_of_quiet_hours(watch, quiet, called):
    ann, bo = await watch.begin("Ann", "Bo", deadline=24)
    await finish(ann)
    await bo.slash("prefs", quiet=quiet)
    watch.news()
    await watch.until("2 11:59")
    assert watch.news() == [f"{called} Bo"]
    assert "last call" in watch.ping.content
