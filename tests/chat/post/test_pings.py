"""Who is pinged, when and where."""

import sqlite3
from datetime import datetime
from unittest.mock import patch

import pytest

from bot.tables.schedule import Prefs
from tests.chat.positions import NASTY, pair, taking_aim
from tests.chat.post.watch import finish, moment, timer_is_running


async def test_a_new_turn_pings_each_player_once_and_says_what_is_needed(club, watch, players):
    ann, bo = players
    await watch.until("1 13:00")
    await ann.slash("goggles", spend="action")
    await finish(ann, bo)
    await bo.click(watch.ping, "Act")
    await bo.slash("goggles", spend="action")
    await club.restart()
    assert watch.news() == ["1 13:00 Ann", "1 13:00 Bo"]
    assert "**Exercise**, turn 2" in watch.ping.text
    assert f"{bo.mention}: your move with **Birch** (2 Actions)." in watch.ping.text


async def test_three_reminders_go_to_whoever_is_waited_for_and_no_more(club, watch, players):
    ann, bo = players
    await finish(ann)
    await bo.slash("prefs", every=48)
    assert timer_is_running()
    await watch.until("31 12:00")
    assert watch.news() == ["3 12:00 Bo", "4 12:00 Ann", "5 12:00 Bo", "7 12:00 Bo"]
    assert "still waiting for your move" in watch.ping.text
    assert not timer_is_running()
    assert (await club.table()).status == "playing"


async def test_downtime_gives_one_reminder_and_no_burst(watch, players):
    await finish(players[0])
    await watch.down_until("9 15:00")
    await watch.until("10 16:00")
    assert watch.news() == ["9 15:00 Ann", "9 15:00 Bo", "10 15:00 Bo"]


async def test_live_play_times_only_silence_until_the_pace_changes(club, watch):
    ann, bo = await watch.begin("Ann", "Bo", pace="live")
    await finish(ann, bo)
    assert (await club.table()).mission.due_at == moment("4 12:00")
    assert "Only the mission's host" in (await bo.slash("mission settings", pace="post")).text
    assert "By post" in (await ann.slash("mission settings", pace="post")).text
    assert watch.news() == ["1 12:00 Bo"]
    await ann.slash("mission settings", pace="live")
    assert (await club.table()).mission.due_at == moment("4 12:00")


async def test_a_snooze_moves_one_players_reminder(watch, players):
    ann, bo = players
    await bo.click(await bo.click(watch.ping, "Snooze"), "Three days")
    await finish(ann)
    assert "nothing to snooze" in (await ann.click(watch.ping, "Snooze")).text
    await watch.until("4 13:00")
    assert watch.news() == ["4 12:00 Ann", "4 12:00 Bo"]


async def test_closed_dms_fall_back_to_the_channel_and_none_means_none(club, watch, players):
    ann, bo = players
    await ann.slash("prefs", via="none")
    await bo.slash("prefs", via="dm")
    dm = f"/channels/{bo.member.user.dm_channel.id}/messages"
    club.env.inject_error("POST", dm, status=403, code=50007)
    await watch.until("3 13:00")
    assert watch.news() == ["2 12:00 Bo", "3 12:00 Bo by DM"]
    assert f"/{club.channel.id}/{watch.turn.id})" in watch.dms(bo)[0].text


async def test_nobody_is_pinged_about_a_server_that_has_removed_the_bot(club, watch, players):
    _, bo = players
    await bo.slash("prefs", via="dm")
    await club.bot.on_guild_remove(club.guild)
    await watch.until("3 13:00")
    assert watch.news() == []


async def test_a_ping_outlasts_an_outage(club, watch, players, monkeypatch):
    monkeypatch.setattr("bot.chat.publish.failures.RETRY_DELAYS", (0, 0))
    club.env.inject_error("POST", "/channels/*/messages", status=503, times=2)
    await watch.until("2 13:00")
    assert "still waiting" in watch.ping.text
    assert len({r.json["nonce"] for r in club.requests("POST", "/channels/*/messages")[-3:]}) == 1


@pytest.mark.parametrize("code", [10003, 10004])
async def test_a_ping_that_finds_the_channel_gone_stops_the_mission(club, watch, players, code):
    club.env.inject_error("POST", "/channels/*/messages", status=404, code=code)
    await watch.until("2 13:00")
    mission = (await club.table()).mission
    assert (mission.status, mission.due_at) == ("abandoned", None)


async def test_reminders_go_on_after_the_database_fails_once(club, watch, players, caplog):
    with patch.object(club.bot.tables.store, "next_due", side_effect=sqlite3.Error):
        await players[0].slash("prefs", via="channel")
    assert "every timer waits" in caplog.text
    caplog.clear()
    await watch.until("2 13:00")
    assert watch.news() == ["2 12:00 Ann", "2 12:00 Bo"]


async def test_a_teammates_decision_does_not_swallow_a_ping_held_for_morning(club, watch, players):
    ann, bo = players
    await bo.slash("prefs", quiet="11-18")
    await ann.slash("orders", do="ask")
    await finish(ann, bo)
    await ann.slash("act")
    await club.bot.timers.close()  # the simulated clock only drives what the bot itself began
    await club.set_out(taking_aim())
    await club.restart()
    watch.news()
    assert (await club.board()).pending
    await watch.until("1 19:00")
    assert watch.news() == []
    await ann.slash("decide", choice="hold fire")
    assert watch.news() == ["1 19:00 Bo"]


async def test_over_to_reopens_a_turn_with_a_note_that_stays_text(club, watch, players):
    ann, bo = players
    await finish(bo)
    await ann.slash("over", player=bo.member, note=f"{NASTY} {{0}}\n# {ann.mention}")
    assert watch.news() == ["1 12:00 Bo"]
    assert f"To act: {ann.mention} and {bo.mention}" in watch.turn.text
    for shown in watch.ping, watch.turn, await bo.slash("mission log"):
        note = shown.text.partition("“")[2].partition("”")[0]
        assert "everyone" in note
        for live in "@everyone", "<#", ann.mention, "**", "://", "\n":
            assert live not in note

    assert "called already" in (await ann.slash("over", player=bo.member)).text
    assert "Choose a teammate" in (await ann.slash("over", player=ann.member)).text
    assert "no seat" in (await ann.slash("over", player=club.player("Cy").member)).text
    await bo.choose(await bo.click(await bo.slash("act"), "Team"), "Over to", "Ann")
    assert watch.news() == ["1 12:00 Ann"]


async def test_a_note_waits_for_the_morning_through_a_later_call(watch, players):
    ann, bo = players
    await bo.slash("prefs", quiet="11-18")
    await ann.slash("over", player=bo.member, note="Pin the guard")
    await ann.slash("mission lend", to=bo.member)
    await watch.until("1 19:00")
    assert watch.news() == ["1 18:00 Bo"]
    assert "“Pin the guard”" in watch.ping.text


async def test_a_request_for_actions_pings_there_and_back(club, watch, players):
    ann, bo = players
    position = pair(laid=False)
    position.deal("gate", to=2)
    await club.set_out(position)
    await ann.slash("play", card="gate")
    assert "asks to spend your Actions" in watch.ping.text
    await watch.until("1 15:00")
    await bo.click(watch.turn, "Agree")
    assert watch.news() == ["1 12:00 Bo", "1 15:00 Ann"]


async def test_a_request_for_a_card_says_so_and_again_in_its_reminder(club, watch, players):
    ann, bo = players
    position = pair()
    position.deal("surge", to=2)
    await club.set_out(position)
    await ann.slash("play", card="surge")
    wanted = "your answer: a teammate asks to spend your cards."
    assert f"{bo.mention}: {wanted}" in watch.ping.text
    await watch.until("2 13:00")
    assert f"{bo.mention}: still waiting for {wanted}" in watch.ping.text


async def test_a_request_for_xp_names_nothing_that_the_asker_pays(club, watch, players):
    ann, bo = players
    position = pair()
    position.one.xp = 2
    position.deal("surge", to=2)
    position.hostile()
    await club.set_out(position)
    await bo.slash("evade", hostile="A")
    assert f"{ann.mention}: your answer: a teammate asks to spend your XP." in watch.ping.text


async def test_the_ping_for_a_suggestion_says_what_is_suggested(club, watch, players):
    ann, bo = players
    await club.set_out(pair())
    await ann.click(await ann.slash("move", soldier="Birch"), "Suggest: Move")
    move = f"{bo.mention}: your move with **Birch** (2 Actions)."
    assert f"{move} A teammate suggests **Birch: Move to Lane**." in watch.ping.text
    await bo.click(watch.turn, "No thanks")
    await watch.until("2 13:00")
    assert "still waiting for your move with **Birch**" in watch.ping.text
    assert "suggests" not in watch.ping.text


@pytest.mark.parametrize(
    ("zone", "quiet", "wanted", "sent"),
    [
        ("UTC", (22, 8), "03-01T21:59", "03-01T21:59"),
        ("UTC", (22, 8), "03-01T22:00", "03-02T08:00"),
        ("UTC", (22, 8), "03-02T07:59", "03-02T08:00"),
        ("UTC", (22, 8), "03-02T08:00", "03-02T08:00"),
        ("UTC", (9, 17), "03-01T12:00", "03-01T17:00"),
        ("Asia/Kolkata", (22, 8), "03-01T16:30", "03-02T02:30"),
        ("Europe/London", (22, 8), "03-27T23:00", "03-28T07:00"),  # a short night
        ("Europe/London", (22, 8), "10-30T21:00", "10-31T08:00"),  # a long one
        ("America/New_York", (22, 2), "03-14T04:00", "03-14T07:00"),  # there is no 2:00
    ],
)
def test_quiet_hours_keep_to_the_players_own_clock(zone, quiet, wanted, sent):
    wanted, sent = (datetime.fromisoformat(f"2027-{time}Z") for time in (wanted, sent))
    assert Prefs(zone=zone, quiet=quiet).first_chance(wanted) == sent


async def test_prefs_are_read_loosely_and_bad_ones_change_nothing(club, watch):
    ann = club.player("Ann")
    chosen = (await ann.slash("prefs", zone="new york", quiet="10pm to 7am", away="3 days")).text
    assert "It is now **Monday 07:00** in New York City" in chosen
    assert "Quiet from 22:00 to 7:00, which is 9 hours" in chosen
    assert "Away until" in chosen
    for option, typed, complaint in [
        ("zone", "Narnia", "no time zone"),
        ("zone", "GMT+22", "no time zone"),
        ("zone", "America", "Which do you mean"),
        ("quiet", "8-8", "two different times of day"),
        ("quiet", "22:30-25", "two different times of day"),
        ("quiet", "13pm-2am", "two different times of day"),
        ("away", "2027-02-30", "cannot read"),
        ("away", "0001-01-01", "in the future"),
        ("away", "03/04", "3 April or 4 March"),
        ("away", "9999-12-31", "within a year"),
        ("away", NASTY, "\\*\\*x\\*\\*"),
    ]:
        assert complaint in (await ann.slash("prefs", every=5, **{option: typed})).text
    assert (await ann.slash("prefs", zone="new york")).text == chosen
    cleared = (await ann.slash("prefs", quiet="none", away="none")).text
    assert "No quiet hours" in cleared
    assert "Away" not in cleared
    assert "Asia/Tokyo" in await ann.suggestions("prefs", "zone", "tok")


async def test_a_ping_and_a_dm_name_the_mission_the_channel_and_the_need(club, watch, players):
    _, bo = players
    assert watch.ping.content.startswith(f"**Exercise**, turn 1, in <#{club.channel.id}>\n")
    await bo.slash("prefs", via="dm")
    await watch.until("2 13:00")
    notice = "**Exercise**, turn 1, in \\#ops (Club): still waiting for your move with **Birch**"
    assert watch.dms(bo)[0].content.startswith(notice)


async def test_the_end_pings_those_who_missed_it_once_and_when_they_allow(club, watch, players):
    ann, bo = players
    await club.arrange(lambda game: setattr(game.board, "turns_left", 1))
    await bo.slash("prefs", quiet="13-18")
    await finish(bo)
    await watch.until("1 14:00")
    await finish(ann)
    assert (await club.table()).status == "finished"
    await watch.until("9 12:00")
    assert watch.news() == ["1 18:00 Bo"]
    assert "the mission is over" in watch.ping.content
    assert not timer_is_running()


async def test_an_abandoned_mission_tells_its_players(club, watch, players):
    di = club.player("Di", manage_channels=True)
    await di.slash("mission abandon")
    await di.slash("confirm")
    assert watch.news() == ["1 12:00 Ann", "1 12:00 Bo"]
    assert "the mission was abandoned" in watch.ping.content
