"""/record, what counts toward it and who may see it, and the levels that wins unlock."""

import logging

import pytest

from bot.tables import service_record
from engine.state.board import Outcome, Stage
from tests.chat.club import Player
from tests.chat.test_debrief import run_out_of_time
from tests.chat.test_privacy import erase
from tests.engine import kit


@pytest.fixture
def pack():
    return kit.pack_with(
        twists={
            "dogs": {"name": "Barking Dogs", "level": 1, "start_noise": 4},
            "dawn": {
                "name": "Dawn",
                "level": 2,
                "time": -1,
                "team_modifiers": [{"stat": "cover", "amount": -1}],
            },
        }
    )


async def start(club, host, *others, channel=None, **options):
    await host.slash("mission new", channel, **options)
    for other in others:
        await other.slash("mission join", channel)
    await host.slash("mission start", channel)


async def end(club, outcome=Outcome.EXTRACTED, channel=None):
    await club.arrange(lambda game: setattr(game.board, "outcome", outcome), channel)


async def play(club, *players, outcome=Outcome.EXTRACTED, channel=None):
    await start(club, *players, channel=channel)
    await end(club, outcome, channel)


async def results(club):
    return list(map(tuple, await club.bot.database.rows("SELECT * FROM results")))


async def past(viewer, **options):
    return await viewer.click(await viewer.slash("record", **options), "Past missions")


async def test_the_last_move_is_scored_in_its_own_transaction_and_only_once(club, caplog):
    def at_the_boat(game):
        game.board.focus.stage = Stage.COMPLETE
        game.board.soldiers[1].slot = 5

    (ann,) = await club.begin("Ann")
    await club.arrange(at_the_boat)
    before, write = await club.stored(), club.bot.database.write
    await write("CREATE TRIGGER full BEFORE INSERT ON results BEGIN SELECT raise(ABORT, ''); END")
    with caplog.at_level(logging.CRITICAL, "bot.chat.runtime.serving"):
        assert "nothing was changed" in (await ann.slash("move", soldier="Ash")).text
    assert await club.stored() == before

    await write("DROP TRIGGER full")
    await ann.slash("move", soldier="Ash")
    assert "400 win" in club.post.text
    assert "🏅 Ghost" in club.post.text
    await ann.slash("move", soldier="Ash")
    await club.restart()
    await service_record.catch_up(club.bot.tables)
    assert "1 played, 1 won, 1 of those silently" in (await ann.slash("record")).text


async def test_a_record_adds_up_its_own_players_missions(club):
    ann, bo = club.player("Ann"), club.player("*Bo* @everyone")
    assert "You have not finished a mission" in (await ann.slash("record")).text
    await play(club, ann, bo)
    await play(club, ann)
    await start(club, ann, bo)
    await end(club, Outcome.OUT_OF_TIME)
    await play(club, bo)

    mine = await ann.slash("record")
    for fact in "3 played, 2 won", "0 wins now, 2 at best", "Standard 2 of 3", "Easy 2 of 3":
        assert fact in mine.text
        assert fact in mine.pictures[0]["description"]
    assert "**Ghost** ×2 · Win without the alarm." in (await ann.click(mine, "Medals")).text
    assert "1 win now, 1 at best" in (await ann.slash("record", player=bo.member)).text
    server = await ann.click(await ann.slash("record"), "The server's")
    assert "4 played, 3 won" in server.text
    assert "(Ann, \\*Bo\\* @\u200beveryone)" in server.text
    assert "one record at a time" in (await ann.slash("record", player=bo.member, server=True)).text


async def test_the_tutorial_and_an_abandoned_mission_do_not_count(club):
    (ann,) = await club.begin("Ann")
    await ann.slash("mission abandon")
    await ann.slash("confirm")
    await ann.slash("tutorial")
    await end(club)
    assert "Score" not in club.post.text
    record = await ann.slash("record")
    assert "have not finished a mission that counts" in record.text
    assert "Not counted: 1 mission" in record.text
    assert "Won, not counted" in (await ann.click(record, "Past missions")).text


@pytest.mark.parametrize("pack", [kit.pack_with(actions={"aim": {"rules_text": "Sing."}})])
async def test_nor_does_a_pack_whose_cards_are_applied_by_hand(club):
    await play(club, ann := club.player("Ann"))
    assert "counts for no record" in club.post.text
    assert "Not counted: 1 mission" in (await ann.slash("record")).text


@pytest.mark.parametrize("help_", ["hint", "loan", None])
async def test_help_marks_the_score_as_assisted(club, help_):
    ann, bo = await club.begin("Ann", "Bo")
    if help_ == "hint":
        await ann.slash("hint")
    elif help_ == "loan":
        await bo.slash("mission lend")
        await ann.done()
    await end(club)
    assert ("assisted" in club.post.text) is bool(help_)
    assert ("assisted" in (await ann.slash("record")).text) is bool(help_)


async def test_past_debriefs_open_in_private_from_any_channel_a_page_at_a_time(club, monkeypatch):
    monkeypatch.setattr("bot.chat.panels.service_record.MISSIONS_A_PAGE", 1)
    ann, elsewhere = club.player("Ann"), club.guild.create_text_channel("mess")
    await play(club, ann, outcome=Outcome.ALL_DOWN)
    await play(club, ann)
    newest = await past(club.player("Bo"), channel=elsewhere, player=ann.member)
    assert "Won" in newest.text
    await club.restart()
    older = await ann.click(await past(ann, channel=elsewhere), "Older")
    assert older.labels == ["Newer", "Back"]
    debrief = await ann.choose(older, "Open a debrief", "Exercise")
    assert "Mission failed: Exercise" in debrief.text
    assert (len(debrief.pictures), debrief.labels) == (2, ["Back"])
    assert "Page 2 of 2" in (await ann.click(debrief, "Back")).text


async def test_a_private_threads_mission_is_shown_only_to_its_players(club):
    ann, bo = club.player("Ann"), club.player("Bo")
    await ann.slash("mission new", private=True)
    thread = club.find_channel(await club.bot.tables.store.channel_of(1))
    await ann.slash("mission start", thread)
    await end(club, channel=thread)
    server = await bo.slash("record", server=True)
    assert "1 played" in server.text
    listing = await bo.click(server, "Past missions")
    assert "Not shown: 1 mission" in listing.text
    seen = server.text + server.pictures[0]["description"] + str(listing)
    assert [word for word in ("Exercise", "Ann") if word in seen] == []
    assert "accomplished" in (await ann.choose(await past(ann), "Open", "Exercise")).text


async def test_an_old_list_opens_nothing_that_has_since_been_hidden(club):
    ann, bo, den = club.player("Ann"), club.player("Bo"), club.guild.create_text_channel("den")
    await play(club, ann, channel=den)
    listing = await past(bo, server=True)
    await club.hide(den, bo)
    assert "where you cannot see" in (await bo.choose(listing, "Open", "Exercise")).text


async def test_a_public_thread_that_has_been_archived_is_still_shown(club):
    ann, thread = club.player("Ann"), await club.thread()
    await play(club, ann, channel=thread)
    guild = club.bot.get_guild(club.guild.id)
    guild._remove_thread(guild.get_thread(thread.id))  # as discord.py does when it is archived
    assert "Exercise" in (await past(club.player("Bo"), server=True)).text


async def test_another_server_has_its_own_record_and_levels(club):
    ann = club.player("Ann")
    await play(club, ann)
    other = club.env.create_guild("Other")
    there, channel = Player(club, other.add_member(ann.member.user)), other.create_text_channel("x")
    assert "have not finished" in (await there.slash("record", channel)).text
    assert await service_record.mission(club.bot.tables, other.id, 1) is None
    await there.slash("mission new", channel)
    assert club.posts(channel)[-1].selects == []


async def test_a_player_off_the_standings_is_named_to_nobody_else(club):
    ann, zeb = club.player("Ann"), club.player("Zebedee")
    await play(club, ann, zeb)
    opened_before = await ann.slash("record", player=zeb.member)
    switched = await zeb.click(await zeb.slash("privacy"), "Keep me off the standings")
    assert "theirs alone" in (await ann.slash("record", player=zeb.member)).text
    assert "theirs alone" in (await ann.click(opened_before, "Past missions")).text
    server = await ann.slash("record", server=True)
    assert "(Ann)" in server.text
    assert "Zebedee" not in server.text + str(await ann.click(server, "Past missions"))
    assert "1 won" in (await zeb.slash("record")).text
    await zeb.click(switched, "Put me on the standings")
    assert "(Ann, Zebedee)" in (await ann.slash("record", server=True)).text


async def test_deleting_a_player_or_a_server_takes_the_record_too(club):
    ann, zeb = club.player("Ann"), club.player("Zebedee")
    await play(club, ann, zeb)
    await erase(zeb)
    assert "have not finished" in (await zeb.slash("record")).text
    assert "(Ann)" in (await zeb.slash("record", server=True)).text
    await zeb.slash("mission new")
    assert club.post.selects == []
    await club.bot.tables.store.erasure.purge(club.guild.id)
    assert await results(club) == []


async def test_catching_up_gives_the_same_results_and_passes_over_a_damaged_mission(club):
    ann, database = club.player("Ann"), club.bot.database
    await start(club, ann)
    await run_out_of_time(club, [ann])
    kept = await results(club)
    await play(club, ann)
    await database.write("DELETE FROM results")
    await database.write("UPDATE missions SET snapshot = 'torn' WHERE id = 2")
    assert "Left out: 2 older missions" in (await ann.slash("record")).text
    for _ in range(2):
        await service_record.catch_up(club.bot.tables)
        assert await results(club) == kept
    assert "Left out: 1 older mission " in (await ann.slash("record")).text


async def test_each_win_opens_one_more_level_to_all_who_sat(club):
    ann, bo, cy = club.player("Ann"), club.player("Bo"), club.player("Cy")
    await play(club, ann, bo)
    first = club.post
    assert "**Level 1** adds Barking Dogs: Noise starts 4 higher." in first.text
    assert "opens to those who have won" in (await cy.click(first, "Next level")).text
    await bo.click(first, "Next level")
    assert "Exercise, level 1" in club.post.text
    assert "**Twist** · Barking Dogs" in club.post.text
    assert "harder at this level" in club.post.text
    assert "already up" in (await bo.click(first, "Next level")).text
    await bo.slash("mission start")
    assert (await club.board()).noise == 4
    await end(club, Outcome.ALL_DOWN)
    assert "Next level" not in club.post.labels

    await bo.click(club.post, "Play again")
    await bo.slash("mission start")
    await end(club)
    assert "adds Dawn: -1 Time, every Soldier has -1 Cover." in club.post.text
    await bo.click(club.post, "Next level")
    await bo.slash("mission start")
    assert [card.id for card in (await club.board()).twists] == ["dogs", "dawn"]
    await end(club)
    assert club.post.labels == ["Play again", "Review"]
    assert "**Levels won** · Exercise, level 2" in (await bo.slash("record")).text

    await cy.click(club.post, "Play again")
    assert ((await club.table()).level, club.post.selects) == (0, [])


async def test_the_briefing_offers_its_host_the_levels_that_its_players_have_unlocked(club):
    ann, bo = club.player("Ann"), club.player("Bo")
    await play(club, ann)
    await bo.slash("mission new")
    assert club.post.selects == []
    await ann.slash("mission join")
    offered = club.post
    assert [o["label"] for o in offered.select("Level")["options"]] == ["No hardships", "Level 1"]
    assert "Only the mission's host" in (await ann.choose(offered, "Level", "Level 1")).text
    await bo.choose(offered, "Level", "Level 1")
    assert (await club.table()).lobby.orders.twists == ("dogs",)
    await bo.choose(club.post, "Level", "No hardships")
    assert (await club.table()).lobby.orders.twists == ()
