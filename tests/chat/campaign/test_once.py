"""Each mission counts exactly once, and nothing leaves a campaign with no way on."""

import asyncio
import sqlite3

import pytest

from bot.tables import lobby, practice, privacy
from bot.tables.campaign import briefings
from bot.tables.state import Denied, User
from tests.chat.campaign.kit import TOUR, abandon, begin, crews, finish, progress
from tests.chat.club import bot_maker
from tests.chat.test_debrief import run_out_of_time
from tests.chat.test_packs import upload


async def results(club):
    return [(each.chapter, each.won) for each in (await progress(club)).played]


async def test_old_controls_a_restart_and_undo_count_nothing_twice(club):
    (ann,) = await begin(club, "Ann")
    told, before = await finish(club), await progress(club)
    await club.restart()
    assert "is over" in (await ann.slash("undo")).text
    await ann.slash("mission status")
    assert await progress(club) == before
    await ann.click(told, "Mill")
    assert "briefed already" in (await ann.click_late(told, "Dam")).text
    await ann.slash("mission start")
    await finish(club)
    assert "made earlier" in (await ann.click_late(told, "Dam")).text
    assert "has been played" in (await ann.click(club.posts()[3], "On to")).text
    assert await results(club) == [("ford", True), ("mill", True)]


async def test_a_mission_whose_end_is_not_stored_leaves_the_campaign_as_it_was(club):
    await begin(club, "Ann")
    await club.bot.database.write(
        "CREATE TRIGGER full AFTER UPDATE ON campaigns BEGIN SELECT raise(ABORT, 'full'); END"
    )
    with pytest.raises(sqlite3.Error):
        await finish(club)
    assert ((await club.table()).status, await results(club)) == ("playing", [])
    await club.bot.database.write("DROP TRIGGER full")
    await finish(club)
    assert await results(club) == [("ford", True)]


async def test_two_presses_at_once_brief_one_mission_and_a_late_one_briefs_none(club):
    (ann,) = await begin(club, "Ann")
    await finish(club, won=False)
    table, user = await club.table(), User(ann.id, "Ann")

    def create():
        chosen, where = briefings.following(table, user), (club.guild.id, club.channel.id)
        return club.bot.tables.create(*where, user, chosen, campaign=table.campaign)

    made = await asyncio.gather(create(), create(), return_exceptions=True)
    assert [isinstance(each, Denied) for each in made] == [False, True]
    await ann.slash("mission start")
    await finish(club)
    with pytest.raises(Denied, match="moved on"):
        await create()


async def test_a_retry_and_playing_again_are_no_part_of_it(club):
    (ann,) = await begin(club, "Ann", start=False)
    await ann.slash("campaign callsign", name="Wren", soldier="Ash")
    await ann.slash("mission start")
    await run_out_of_time(club, [ann])
    old, before = await club.table(), await progress(club)
    await practice.retry(club.bot.tables, old, 0, User(ann.id, "Ann"), club.channel.id, None)
    assert await crews(club) == {"Ann": ["Wren", "Birch"]}
    await ann.click(await finish(club), "Play again")
    assert await crews(club) == {"Ann": ["Ash", "Birch"]}
    await ann.slash("mission start")
    await finish(club)
    assert (await progress(club), lobby.again(old).campaign) == (before, None)


async def test_abandoning_costs_nothing_before_the_start_and_is_a_loss_after_it(club):
    ann, bo = await begin(club, "Ann", "Bo", start=False)
    assert "loses nothing" in (await ann.slash("mission abandon")).text
    await ann.slash("confirm")
    assert ("/campaign status" in club.post.text, await results(club)) == (True, [])
    await bo.click(await bo.slash("campaign status"), "On to Ford")
    await bo.slash("mission start")
    question = await bo.slash("mission abandon")
    assert "counts as a loss" in question.text
    await bo.click(question, "Abandon")
    await bo.click_late(question, "Abandon")
    assert "swept away" in club.post.text
    assert await results(club) == [("ford", False)]


@pytest.mark.parametrize("column", ["snapshot", "lobby", "floor"])
async def test_a_damaged_mission_is_abandoned_as_a_loss_and_the_story_goes_on(club, column, caplog):
    (ann,) = await begin(club, "Ann")
    await club.bot.database.write(f"UPDATE missions SET {column} = '{{'")
    await abandon(ann)
    caplog.clear()
    assert await results(club) == [("ford", False)]
    await ann.click(club.post, "On to Dam")
    assert "**Ash**" in club.post.text


async def test_a_damaged_campaign_can_be_left_by_any_of_its_players(club, caplog):
    ann, bo = await begin(club, "Ann", "Bo")
    await club.bot.database.write("UPDATE campaigns SET progress = '{'")
    assert "cannot be read" in (await bo.slash("campaign status")).text
    await abandon(ann)
    await bo.click(await bo.slash("campaign end"), "Give it up")
    assert "was given up" in club.post.text
    assert "**Ford**" in (await bo.slash("campaign new")).text


async def test_a_squad_that_is_wiped_out_is_replaced(club):
    (ann,) = await begin(club, "Ann")
    told = await finish(club, won=False, wounds=(6, 5))
    assert "**Lost** · **Ash** and **Birch**" in told.text
    await ann.click(told, "On to Dam")
    await ann.slash("mission start")
    assert [soldier.name for soldier in (await club.board()).soldiers] == ["Moth", "Rook"]
    assert "Ash (1 mission) and Birch" in (await ann.slash("campaign status")).text


async def test_it_outlives_its_pack_and_takes_it_along_if_it_was_never_played(club, tmp_path):
    await club.restart(bot_maker(tmp_path / "missions.db"))
    ann = club.player("Ann", manage_guild=True)
    assert "no campaign" in (await ann.slash("campaign new")).text
    await upload(ann, TOUR)
    await ann.slash("campaign new")
    await abandon(ann)
    await ann.slash("pack remove", name="Grand Tour")
    await privacy.sweep(club.bot.tables, {club.guild.id})
    await club.restart()
    await ann.click(await ann.slash("campaign status"), "On to Ford")
    assert "Wade across" in club.post.text

    await ann.click(await ann.slash("campaign end"), "Give it up")
    await privacy.sweep(club.bot.tables, {club.guild.id})
    assert await club.bot.database.rows("SELECT 1 FROM packs UNION SELECT 1 FROM campaigns") == []


async def test_it_goes_with_its_channel_and_its_server(club):
    await begin(club, "Ann")
    await club.bot.tables.archive(club.channel.id)
    assert not (await club.table()).campaign.live
    await club.bot.tables.store.erasure.purge(club.guild.id)
    for table in "campaigns", "campaign_players", "packs":
        assert await club.bot.database.rows(f"SELECT 1 FROM {table}") == []
