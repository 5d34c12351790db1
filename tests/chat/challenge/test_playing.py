"""The week's deal, where it is played, and which games of it count."""

import asyncio
from datetime import date, timedelta

import pytest

import engine
from bot.chat.panels.challenge.playing import BUSY
from bot.tables import lobby, practice, privacy
from bot.tables.challenge import dealing
from bot.tables.state import Denied, User
from engine.queries import deal_challenge
from tests.chat.challenge.week import (
    NEXT_MONDAY,
    SHUFFLE,
    abandon,
    brief,
    channel_in,
    end,
    go_to,
    places,
    play,
    start,
)
from tests.chat.club import Club, Player, bot_maker, frozen_pack

MONDAY = date(2026, 1, 5)


def abroad(club, player):
    """The same person in another server."""
    other = Club(club.env, None)
    return Player(other, other.guild.add_member(player.member.user))


async def test_the_briefing_is_in_a_private_thread_and_nothing_is_said_outside(club, monkeypatch):
    monkeypatch.setattr(dealing, "deal_challenge", deal_challenge)
    thread = await brief(club.player("Ann"))
    assert club.bot.get_channel(thread.id).is_private()
    (post,) = club.posts(thread)
    assert all(words in post.text for words in ("5 January 2026", "First attempt", "Rated"))
    assert post.labels == ["Join", "Squad", "Start"]
    assert club.posts() == []


async def test_another_server_gets_the_same_game_after_a_restart_with_new_cards(
    club, dealt, tmp_path
):
    first = await club.table(await start(club.player("Ann")))
    assert first.mission.snapshot == engine.save(
        engine.start_game(frozen_pack(), first.lobby.setup, SHUFFLE)
    )
    await club.bot.tables.store.erasure.purge(club.guild.id)
    await privacy.sweep(club.bot.tables, set())
    fewer = dict(list(frozen_pack().locations.items())[1:])
    await club.restart(
        bot_maker(tmp_path / "missions.db", frozen_pack().model_copy(update={"locations": fewer}))
    )
    second = await club.table(await start(abroad(club, club.player("Bo"))))
    assert (second.mission.snapshot, len(dealt)) == (first.mission.snapshot, 1)


async def test_two_who_ask_at_once_get_one_deal_and_next_week_is_another(club, dealt):
    tables = club.bot.tables
    one, other = await asyncio.gather(*(dealing.deal(tables, MONDAY) for _ in range(2)))
    assert (one.lobby, len(dealt)) == (other.lobby, 1)
    await go_to(club, NEXT_MONDAY)
    table = await club.table(await start(club.player("Ann")))
    assert table.game.secrets.dice.seed == SHUFFLE + 1
    assert dealt == [[], [one.lobby.orders]]


async def test_busy_thinkers_offer_nothing_unrated(club, thinkers):
    ann, thinkers.busy = club.player("Ann"), True
    assert BUSY in (await ann.slash("challenge play")).text
    assert club.requests("POST", "/channels/*/threads") == []
    thinkers.busy = False
    assert "The briefing" in (await ann.slash("challenge play")).text


async def test_the_shuffle_is_in_no_message_file_log_or_briefing(club, caplog):
    caplog.set_level("DEBUG", "bot")
    ann = club.player("Ann")
    await end(club, thread := await start(ann))
    export, table = await ann.slash("mission export", thread), await club.table(thread)
    files = [club.file(export, number).decode() for number in range(2)]
    assert '"week": "2026-01-05"' in files[1]
    sent = [str(request.json) for request in club.env.http_requests]
    shown = [*files, *sent, caplog.text, table.mission.lobby, repr(table.mission.challenge)]
    assert str(SHUFFLE) not in "".join(shown)


async def test_the_cards_and_rules_are_fixed_but_the_squad_is_not(club):
    ann = club.player("Ann")
    thread = await brief(ann)
    table = await club.table(thread)
    with pytest.raises(Denied, match="same cards and rules"):
        lobby.set_jam(table, User(ann.id, "Ann"), True)
    with pytest.raises(Denied, match="same cards and rules"):
        lobby.choose(table, User(ann.id, "Ann"), lobby.ready_made(table.pack))
    await ann.slash("squad add", thread, soldier="Cedar")
    await ann.slash("mission start", thread)
    table = await club.table(thread)
    assert (len(table.board.soldiers), table.game.secrets.dice.seed) == (3, SHUFFLE)
    assert not table.is_practice


async def test_more_players_get_the_weeks_larger_squad(club):
    ann, bo, cy, di = map(club.player, ["Ann", "Bo", "Cy", "Di"])
    thread = await brief(ann, bo, cy)
    await ann.slash("mission invite", thread, player=di.member)
    assert (await club.table(thread)).lobby.squad == frozen_pack().scenarios["manoeuvres"].squads[0]
    assert "Add a Soldier" in (await di.slash("mission join", thread)).text


async def test_asking_again_leads_back_to_the_same_thread(club):
    ann = club.player("Ann")
    thread = await brief(ann)
    assert channel_in(club, await ann.slash("challenge play")).id == thread.id
    assert len(club.requests("POST", "/channels/*/threads")) == 1


async def test_from_a_public_thread_a_private_one_opens_beside_it(club):
    answer = await club.player("Ann").slash("challenge play", await club.thread())
    opened = club.bot.get_channel(channel_in(club, answer).id)
    assert (opened.is_private(), opened.parent_id) == (True, club.channel.id)


@pytest.mark.parametrize("public", [True, False])
async def test_with_no_private_thread_it_warns_and_takes_the_next_best_place(club, public):
    await club.forbid(create_private_threads=True, create_public_threads=not public)
    answer = await club.player("Ann").slash("challenge play")
    assert "anyone who looks will see the cards" in answer.text
    assert (channel_in(club, answer).id != club.channel.id) == public


async def test_a_briefing_uses_up_nothing_and_an_abandoned_game_does(club):
    ann = club.player("Ann")
    await abandon(ann, await brief(ann))
    thread = await start(ann)
    assert not (await club.table(thread)).is_practice
    await abandon(ann, thread)
    thread = await start(abroad(club, ann))
    assert "Soldier Turn 1 · practice" in club.posts(thread)[-1].text


async def test_play_again_is_the_same_deal_as_practice_and_the_first_score_stands(club):
    ann = club.player("Ann")
    debrief = await end(club, thread := await start(ann), noise=20)
    before = await places(ann)
    await ann.click(debrief, "Play again")
    assert f"{ann.mention} has played this deal" in club.posts(thread)[-1].text
    await ann.slash("mission start", thread)
    assert (await club.table(thread)).game.secrets.dice.seed == SHUFFLE
    assert "· practice" in (await end(club, thread)).text
    assert await places(ann) == before != []
    counted = await club.bot.database.rows("SELECT counts FROM results ORDER BY mission_id")
    assert [each for (each,) in counted] == [True, False]


async def test_a_retry_is_practice_with_a_shuffle_of_its_own(club):
    ann = club.player("Ann")
    await ann.slash("draw", thread := await start(ann), soldier="Ash", discard="all")
    await end(club, thread)
    old, host = await club.table(thread), User(ann.id, "Ann")
    await practice.retry(club.bot.tables, old, 0, host, thread.id, None)
    table = await club.table(thread)
    assert table.mission.challenge.practice
    assert table.game.secrets.dice.seed != SHUFFLE
    assert len(await places(ann)) == 1


async def test_starting_beside_someone_who_has_played_asks_first_and_counts_for_nobody(club):
    ann, bo = club.player("Ann"), club.player("Bo")
    await play(ann)
    thread = await brief(bo, ann)
    question = await bo.slash("mission start", thread)
    assert f"uses up the first attempt** of {bo.mention}" in question.text
    assert (await club.table(thread)).status == "lobby"
    await bo.click(question, "Start as practice")
    await end(club, thread)
    assert (await club.table(await start(bo))).is_practice
    assert bo.mention not in "".join(await places(bo))


@pytest.mark.parametrize("access", ["open", "ask"])
async def test_someone_who_has_played_cannot_join_a_first_attempt(club, access):
    ann, bo = club.player("Ann"), club.player("Bo")
    await play(ann)
    await club.forbid(create_private_threads=True)
    await bo.slash("mission settings", thread := await start(bo), access=access)
    assert "has played this deal" in (await ann.slash("mission join", thread)).text
    table = await club.table(thread)
    assert (len(table.seats), table.is_practice) == (1, False)


async def test_a_latecomer_uses_up_their_attempt_even_if_they_leave(club):
    ann, bo = club.player("Ann"), club.player("Bo")
    await ann.slash("mission invite", thread := await start(ann), player=bo.member)
    await bo.slash("mission join", thread)
    await bo.slash("mission leave", thread)
    assert (await club.table(await start(bo))).is_practice
    await end(club, thread)
    (line,) = await places(ann)
    assert (ann.mention in line, bo.mention in line) == (True, False)


@pytest.mark.parametrize("access", ["open", "ask"])
async def test_nobody_loses_a_first_attempt_by_joining_a_practice_in_play(club, access):
    ann, bo = club.player("Ann"), club.player("Bo")
    await play(ann)
    await club.forbid(create_private_threads=True)
    await ann.slash("mission settings", thread := await start(ann), access=access)
    assert "for nothing" in (await bo.slash("mission join", thread)).text
    assert "Place" in (await play(bo)).text
    await bo.slash("mission join", thread)
    assert bo.id in [each.user_id for each in (await club.table(thread)).people]


async def test_nor_by_retrying_another_players_game(club):
    ann, bo = club.player("Ann"), club.player("Bo")
    await ann.slash("draw", thread := await start(ann), soldier="Ash", discard="all")
    await end(club, thread)
    old = await club.table(thread)
    with pytest.raises(Denied, match="for nothing"):
        await practice.retry(club.bot.tables, old, 0, User(bo.id, "Bo"), thread.id, None)
    assert "Place" in (await play(bo)).text


async def test_an_invitation_lets_nobody_into_a_thread_that_would_spoil_the_deal(club):
    ann, bo, cy = map(club.player, ["Ann", "Bo", "Cy"])

    async def invite(host, thread, friend):
        answer = await host.slash("mission invite", thread, player=friend.member)
        return answer.text, bool(club.requests("PUT", f"*/{thread.id}/thread-members/{friend.id}"))

    await ann.click(await end(club, used := await start(ann)), "Play again")
    text, let_in = await invite(ann, used, bo)
    assert ("An earlier game in this thread" in text, let_in) == (True, False)
    await abandon(ann, used)
    text, let_in = await invite(ann, await start(ann), bo)
    assert ("for nothing" in text, let_in) == (True, False)
    first = await start(bo)
    text, let_in = await invite(cy, await start(cy), bo)
    assert ("show its cards early" in text, let_in) == (True, False)
    await end(club, first)
    await ann.slash("mission new", used)
    assert (await invite(ann, used, bo))[1]


async def test_a_hint_and_abandoning_say_what_they_cost_a_first_attempt(club):
    ann = club.player("Ann")
    for first in True, False:
        thread = await start(ann)
        assert ("marked as assisted" in (await ann.slash("hint", thread)).text) == first
        assert ("stays used" in (await ann.slash("mission abandon", thread)).text) == first
        await ann.slash("confirm", thread)
        assert "`/challenge play` begins another" in club.posts(thread)[-1].text


async def test_a_thread_that_was_deleted_unseen_does_not_hold_its_player(club):
    ann = club.player("Ann")
    gone = await brief(ann)
    club.env.inject_error("GET", f"/channels/{gone.id}", status=404, code=10003)
    assert "Place 1" in (await play(ann)).text
    assert (await club.table(gone)).status == "abandoned"


async def test_the_servers_defaults_hold(club):
    await club.player("Mo", manage_guild=True).slash(
        "mission defaults", pace="post", access="invite"
    )
    chosen = (await club.table(await brief(club.player("Ann")))).lobby
    assert (chosen.pace, chosen.access) == ("post", "invite")


async def test_a_second_game_cannot_scout_for_a_first_that_is_in_play(club):
    ann = club.player("Ann")
    first, away = await start(ann), abroad(club, ann)
    refusal = await away.slash("mission start", second := await brief(away))
    assert "Finish or abandon that one first" in refusal.text
    assert (await club.table(second)).status == "lobby"
    assert not (await club.table(first)).is_practice


async def test_two_games_begun_in_the_same_instant_are_both_practice(club, monkeypatch):
    ann, tables = club.player("Ann"), club.bot.tables
    threads = await brief(ann), await brief(abroad(club, ann))

    async def nothing_yet(week, user_id):
        return []

    monkeypatch.setattr(tables.store.challenges, "attempts", nothing_yet)
    async with tables.edit(threads[0].id) as one, tables.edit(threads[1].id) as other:
        for table in one, other:
            lobby.start(table, User(ann.id, "Ann"))
    assert [(await club.table(thread)).is_practice for thread in threads] == [True, True]


async def test_a_briefing_left_over_from_last_week_is_practice(club):
    ann = club.player("Ann")
    old = await brief(ann)
    await go_to(club, NEXT_MONDAY)
    question = await ann.slash("mission start", old)
    assert "week is over" in question.text
    await ann.click(question, "Start as practice")
    assert (await club.table(old)).is_practice
    assert not (await club.table(await start(ann))).is_practice


async def test_a_finished_game_spoils_the_deal_until_one_has_played_or_the_week_closes(club):
    ann, bo, cy, di = map(club.player, ["Ann", "Bo", "Cy", "Di"])
    await club.forbid(create_private_threads=True)
    await end(club, thread := await start(ann))
    await play(bo)
    await start(cy)

    async def spoilt():
        answers = [await each.slash("mission export", thread) for each in (ann, bo, cy, di)]
        return ["would spoil" in answer.text for answer in answers]

    assert await spoilt() == [False, False, True, True]
    assert "would spoil" in (await di.click(club.posts(thread)[-1], "Review")).text
    await go_to(club, NEXT_MONDAY + timedelta(days=1))
    assert await spoilt() == [False] * 4


async def test_the_service_record_opens_no_debrief_that_would_spoil_the_deal(club):
    ann, bo = club.player("Ann"), club.player("Bo")
    await play(ann)
    # As if no private thread could be had.
    await club.bot.database.write("UPDATE missions SET channel_id = ?", club.channel.id)

    async def opened():
        listing = await bo.click(await bo.slash("record", player=ann.member), "Past missions")
        return (await bo.choose(listing, "Open", "Weekly challenge")).text

    assert "would spoil" in await opened()
    await play(bo)
    assert "Mission accomplished" in await opened()
