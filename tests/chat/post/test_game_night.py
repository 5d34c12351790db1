"""Scheduled and forgotten briefings, the list of open tables, and a server's defaults."""

import pytest

from tests.chat.post.test_rights import seated
from tests.chat.post.watch import moment


def stamp(text):
    return f"<t:{int(moment(text).timestamp())}:F>"


async def test_a_game_night_has_a_time_a_waiting_list_and_one_reminder(club, watch):
    ann, bo, cy, di = map(club.player, ["Ann", "Bo", "Cy", "Di"])
    await ann.slash("prefs", zone="Tokyo")
    assert stamp("5 11:00") in (await ann.slash("mission new", when="friday 8pm")).text
    assert stamp("5 11:00") in club.post.text
    for player in bo, cy, di, cy:
        answer = await player.click(club.post, "Join")
    assert "number 1 on the waiting list" in answer.text
    await bo.slash("mission leave")
    assert (await seated(club), club.pings()) == (["Ann", "Cy"], [[cy.id]])

    await club.restart()
    await watch.until("5 10:44")
    assert "already has a mission" in (await bo.slash("mission new")).text
    assert club.pings()[1:] == []
    await watch.until("6 10:00")
    assert club.pings()[1:] == [[ann.id, cy.id]]
    await ann.choose(await ann.click(club.post, "Change mission"), "Ready-made", "Manoeuvres")
    assert await seated(club) == ["Ann", "Cy", "Di"]


@pytest.mark.parametrize(
    ("typed", "reason"),
    [("friday", "what time"), ("friday 8", "am or"), ("soon", "cannot read"), ("1 june 8pm", "30")],
)
async def test_a_time_that_is_unclear_posts_nothing(club, watch, typed, reason):
    assert reason in (await club.player("Ann").slash("mission new", when=typed)).text
    assert club.posts() == []


async def test_the_host_moves_or_drops_the_time(club, watch):
    ann, bo = club.player("Ann"), club.player("Bo")
    await ann.slash("mission new", when="tomorrow 8pm")
    await bo.click(club.post, "Join")
    assert "host" in (await bo.slash("mission settings", when="none")).text
    assert stamp("3 19:00") in (await ann.slash("mission settings", when="wed 7pm")).text
    await watch.until("3 18:00")
    await ann.slash("mission settings", when="none")
    await watch.until("3 20:00")
    assert (club.pings(), "Game" in club.post.text) == ([], False)


@pytest.mark.parametrize("command", ["mission new", "tutorial"])
async def test_after_a_day_anyone_may_replace_a_briefing(club, watch, command):
    ann, bo = club.player("Ann"), club.player("Bo")
    await ann.slash("mission new")
    await watch.until("2 11:59")
    await bo.slash(command)
    assert await seated(club) == ["Ann"]
    await watch.until("2 12:00")
    await bo.slash(command)
    assert await seated(club) == ["Bo"]
    assert any(f"abandoned by {bo.mention}" in post.text for post in club.posts())


async def test_after_a_day_any_of_its_players_may_start_it(club, watch):
    await club.player("Ann").slash("mission new")
    await (bo := club.player("Bo")).click(club.post, "Join")
    await watch.until("2 12:00")
    assert "has begun" in (await bo.slash("mission start")).text


async def test_the_list_shows_only_tables_that_the_player_can_see_and_join(club):
    names = "briefing", "open", "started", "invited", "full", "hidden"
    at = {name: club.guild.create_text_channel(name) for name in names}
    ann = club.player("Ann", administrator=True)
    for name, channel in at.items():
        access = {"open": "open", "invited": "invite"}.get(name, "ask")
        await ann.slash("mission new", channel, access=access)
    await ann.slash("mission new", private=True, access="open")
    await ann.slash("mission start", at["open"])
    await ann.slash("mission start", at["started"])
    await club.player("Bo").slash("mission join", at["full"])
    await club.hide(at["hidden"], cy := club.player("Cy"))

    listed = (await cy.slash("mission list")).text
    assert [name for name in names if f"<#{at[name].id}>" in listed] == ["briefing", "open"]
    assert listed.count("<#") == 2


async def test_a_moderator_sets_the_servers_defaults_and_an_option_overrides_them(club):
    ann, mo = club.player("Ann"), club.player("Mo", manage_channels=True)
    assert "Only someone who" in (await ann.slash("mission defaults", pace="post")).text
    await mo.slash("mission defaults", pace="post", thread=True)
    await mo.slash("mission defaults", access="open")
    await club.restart()
    assert "Pace: post" in (await ann.slash("mission defaults")).text

    assert "is in <#" in (await ann.slash("mission new")).text
    await ann.slash("mission new", thread := await club.thread())
    lobby = (await club.table(thread)).lobby
    assert (lobby.pace, lobby.access) == ("post", "open")
    await ann.slash("mission new", pace="live", thread=False, access="ask")
    lobby = (await club.table()).lobby
    assert (lobby.pace, lobby.access) == ("live", "ask")
