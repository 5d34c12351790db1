"""The standings, past winners, and the result to paste."""

import re
from datetime import timedelta

import pytest

from bot.tables import privacy
from bot.tables.schedule import Prefs
from engine.state.board import Outcome
from tests.chat.challenge.week import NEXT_MONDAY, end, go_to, places, play, start
from tests.chat.club import Club
from tests.chat.test_privacy import erase, everything

DAY, MINUTE = timedelta(days=1), timedelta(minutes=1)


async def test_looking_deals_nothing(club, dealt):
    assert "Nobody here" in (await club.player("Ann").slash("challenge standings")).text
    assert dealt == []


async def test_wins_come_first_then_unassisted_games_and_equals_share_a_place(club):
    ann, bo, cy, di, ed = players = list(map(club.player, ["Ann", "Bo", "Cy", "Di", "Ed"]))
    await play(ed, outcome=Outcome.OUT_OF_TIME)
    await di.slash("hint", thread := await start(di))
    assert "· assisted" in (await end(club, thread)).text
    await play(cy, noise=20)
    await play(ann, noise=5)
    assert "Place 1 of 5" in (await play(bo, noise=5)).text
    lines = await places(ann)
    assert [line.partition(" · ")[0] for line in lines] == [
        f"**{place}.** {player.mention}"
        for place, player in zip([1, 1, 3, 4, 5], players, strict=True)
    ]
    assert ["assisted" in line for line in lines] == [False, False, False, True, False]
    assert await places(Club(club.env, None).player("Flo")) == []


async def test_a_player_sees_their_own_place_however_low(club, monkeypatch):
    monkeypatch.setattr("bot.chat.panels.challenge.standings.MOST_LISTED", 1)
    ann, bo, cy = map(club.player, ["Ann", "Bo", "Cy"])
    for noise, player in enumerate([ann, bo, cy]):
        await play(player, noise=noise)
    assert [line[:6] for line in await places(cy)] == ["**1.**", "**3.**"]


async def test_the_result_to_paste_names_no_card(club):
    debrief = await play(club.player("Ann"), noise=20)
    # Turn 1 of 8 is full speed. Stealth is 125, and 125 more for each 30 of Noise to spare.
    assert debrief.text.split("```")[1].strip().splitlines() == [
        "Shadow War challenge, week of 5 January 2026",
        f"{400 + 167 + 150 + 200} points · won on turn 1, no alarm, 2 of 2 home",
        "🟨",
    ]


@pytest.mark.parametrize(("after", "counts"), [(DAY - MINUTE, True), (DAY, False)])
async def test_a_game_in_play_has_a_day_after_its_week(club, after, counts):
    ann, bo = club.player("Ann"), club.player("Bo")
    await play(bo, noise=20)
    thread = await start(ann)
    await go_to(club, NEXT_MONDAY + after)
    assert ("Still in play: 1" in (await ann.slash("challenge standings")).text) == counts
    assert ("too late" in (await end(club, thread)).text) != counts
    now, past = (await ann.slash("challenge standings")).text.split("Past winners")
    assert "Nobody here" in now
    assert (ann.mention in past, bo.mention in past) == (counts, not counts)


async def test_a_week_of_losses_has_no_winner(club):
    await play(ann := club.player("Ann"), outcome=Outcome.OUT_OF_TIME)
    await go_to(club, NEXT_MONDAY)
    assert "Past winners" not in (await ann.slash("challenge standings")).text


async def test_whoever_stays_off_the_standings_is_not_named_and_their_teammate_is(club):
    ann, bo, cy = map(club.player, ["Ann", "Bo", "Cy"])
    await play(ann)
    await play(bo, cy, noise=20)
    for player in ann, bo:
        await club.bot.tables.set_prefs(player.id, Prefs(off_standings=True))
    (line,) = await places(cy)
    assert line.startswith(f"**1.** {cy.mention} · ")


async def test_the_servers_record_names_a_challenges_score_as_the_standings_do(club):
    ann, bo = club.player("Ann"), club.player("Bo")
    await ann.click(await ann.slash("privacy"), "Keep me off")
    assert "stays off the standings" in (await play(ann)).text
    assert "Ann" not in (await bo.slash("record", server=True)).text
    await ann.click(await ann.slash("privacy"), "Put me on")
    record = await bo.slash("record", server=True)
    assert re.search(r"Best scores.* in Weekly challenge: .* \(Ann\)", record.text)
    assert "Not shown: 1 mission" in (await bo.click(record, "Past missions")).text


async def test_a_player_and_a_server_are_deleted(club):
    ann, mo = club.player("Ann"), club.player("Mo", manage_channels=True)
    await play(ann)
    await play(mo)
    await mo.slash("challenge announce")
    await erase(ann)
    assert str(ann.id) not in everything(club)
    assert len(await places(mo)) == 1
    await club.bot.on_guild_remove(club.guild)
    await go_to(club, NEXT_MONDAY + 30 * DAY)
    assert len(club.posts()) == 1
    await privacy.sweep(club.bot.tables, set())
    assert str(mo.id) not in everything(club)
    assert str(club.guild.id) not in everything(club)
