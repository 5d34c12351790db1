"""Pings about seats and game nights: what they say, and when they hold back."""

from datetime import timedelta

import pytest

from bot.tables import presence
from tests.chat.post.watch import finish


async def vote(player):
    await player.slash("mission abandon")
    await player.slash("confirm")


async def test_a_live_ping_says_what_is_asked_about_a_seat(club, watch):
    ann, bo = await watch.begin("Ann", "Bo", pace="live", name="Manoeuvres")
    await club.player("Cy").slash("mission join")
    assert f"{ann.mention}: someone asks to join" in watch.ping.text
    assert "things have changed" not in watch.turn.text
    await ann.click(watch.turn, "Not this time")
    await finish(bo)
    await watch.until("4 12:00")
    assert f"{bo.mention}: a teammate has been silent" in watch.ping.text


async def test_a_live_ping_says_that_there_is_a_vote(club, watch):
    ann, bo = await watch.begin("Ann", "Bo", pace="live")
    await vote(bo)
    assert f"{ann.mention}: a teammate votes to abandon" in watch.ping.text


@pytest.fixture
async def at_night(club, watch):
    """Ann, the host, has finished her turn and is asleep when Cy asks to join."""
    ann, bo = await watch.begin("Ann", "Bo", name="Manoeuvres")
    await ann.slash("prefs", quiet="22-8")
    await finish(ann)
    await watch.until("1 23:00")
    (cy,) = watch.add(club.player("Cy"))
    await cy.slash("mission join")
    watch.news()
    return ann, bo, cy


async def test_news_that_waits_for_the_morning_outlasts_a_new_turn(watch, at_night):
    ann, bo, _ = at_night
    await finish(bo)
    await watch.until("2 08:00")
    assert f"{ann.mention}: someone asks to join" in watch.ping.text
    assert "your move" in watch.ping.text


async def test_two_pieces_of_news_come_in_one_ping(watch, at_night):
    await vote(at_night[1])
    await watch.until("2 08:00")
    assert watch.news() == ["2 08:00 Ann"]
    assert "asks to join" in watch.ping.text
    assert "votes to abandon" in watch.ping.text


async def test_nobody_is_woken_for_a_question_that_has_been_answered(watch, at_night):
    await at_night[1].click(watch.turn, "Not this time")
    await watch.until("2 09:00")
    assert watch.news() == ["1 23:00 Cy"]


async def test_by_post_a_yes_waits_for_the_newcomers_morning(watch, at_night):
    _, bo, cy = at_night
    await cy.slash("prefs", quiet="22-7", via="dm")
    await bo.click(watch.turn, "Let them in")
    await watch.until("2 07:30")
    assert watch.news() == ["2 07:00 Cy by DM"]
    assert "you have a seat now" in watch.dms(cy)[-1].text


@pytest.mark.parametrize("prefs", [{"via": "none"}, {"quiet": "19-8"}, {"away": "2 weeks"}])
async def test_by_post_a_game_nights_reminder_keeps_to_prefs(club, watch, prefs):
    ann, bo = club.player("Ann"), club.player("Bo")
    await ann.slash("mission new", when="tomorrow 8pm", pace="post")
    await bo.slash("prefs", **prefs)
    await bo.click(club.post, "Join")
    await watch.until("2 20:00")
    assert club.pings() == [[ann.id]]
    assert "start in 15 minutes" in watch.ping.text


async def test_a_request_to_join_lapses_after_three_days(club, watch):
    await watch.begin("Ann", pace="live")
    await (cy := club.player("Cy")).slash("mission join")
    await club.restart()
    await watch.until("4 11:59")
    asked = watch.turn
    assert "Let them in" in asked.labels
    await watch.until("4 12:00")
    assert "Let them in" not in watch.turn.labels
    assert f"{cy.mention}: nobody answered your request" in watch.ping.text
    await cy.slash("mission join")
    await watch.until("7 11:59")
    assert "Let them in" in watch.turn.labels


async def test_the_first_player_back_takes_over_from_a_silent_host(club, watch, players):
    _, bo = players
    await watch.until("5 12:00")
    await finish(bo)
    assert (await club.table()).host.user_id == bo.id


async def test_a_host_who_lends_and_vanishes_is_succeeded(club, watch, players):
    ann, bo = players
    await ann.slash("mission lend", to=bo.member)
    for when, host in ("4 11:59", ann), ("4 12:00", bo):
        await watch.until(when)
        await finish(bo)
        assert (await club.table()).host.user_id == host.id


async def test_time_in_which_the_bot_was_down_is_not_silence(club, watch, players):
    await finish(players[1])
    await watch.until("3 12:00")
    for _ in range(2):  # one outage, noticed in two ways
        async with club.bot.tables.edit(club.channel.id) as table:
            presence.give_back(table, table.now - timedelta(days=1))
    await watch.until("5 11:59")
    assert "silent" not in watch.turn.text
    await watch.until("5 12:00")
    assert "silent" in watch.turn.text


@pytest.mark.parametrize("ended_by", ["withdrawal", "another invitation"])
async def test_a_removed_player_stays_out_once_their_invitation_ends(club, watch, ended_by):
    ann, bo = await watch.begin("Ann", "Bo", access="open")
    await ann.slash("mission free", seat=2)
    await ann.slash("mission replace", player=ann.member, newcomer=bo.member)
    if ended_by == "withdrawal":
        await ann.slash("mission invite", player=bo.member, withdraw=True)
    else:
        await ann.slash("mission replace", player=ann.member, newcomer=club.player("Cy").member)
    assert "You were removed" in (await bo.slash("mission join")).text
