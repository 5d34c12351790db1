"""Lent Soldiers, who think outside the channel's lock. Ann runs Ash, and Bo has lent Birch."""

import asyncio

import pytest

from bot.store.records import Readiness
from bot.tables import absence, lent, schedule, turns
from engine.queries import Position
from engine.state.actions import Defend, Draw, EndTurn, Move, Play, Recover
from tests.chat.positions import ambush, pair
from tests.chat.post.watch import finish
from tests.chat.thinkers import Spy

HURRIED = "no time to look ahead"
DUCK = Defend(Play(2, "duck"))


async def lend(club, position=None, **options):
    ann, bo = await club.begin("Ann", "Bo", **options)
    await bo.slash("mission lend")
    if position:
        await club.set_out(position)
    return ann, bo


async def killed():
    raise asyncio.CancelledError


async def where(club):
    board = await club.board()
    return board.turn, board.soldier(2).slot


async def test_they_play_what_the_thinker_chose_and_the_turn_is_posted_once(club, thinkers):
    ann, _ = await lend(club, pair())
    thinkers.replies = [Move(2, 2), Draw(2), EndTurn()]
    edits = len(club.requests("PATCH", "/channels/*/messages/*"))
    await finish(ann)
    assert await where(club) == (2, 2)
    assert thinkers.asked == ["play_on"] * 3
    assert {(type(job.args[0]), job.args[1]) for job in thinkers.jobs} == {(Position, (2,))}
    assert len(club.requests("PATCH", "/channels/*/messages/*")) == edits + 1
    assert "Hostile Turn 1" in club.post.text
    assert HURRIED not in club.posts()[-2].text


async def test_under_load_the_autopilot_plays_and_the_log_says_so_once(club, thinkers):
    ann, _ = await lend(club, ambush(hostiles=2, target=2))
    thinkers.busy = True
    await finish(ann)
    assert (await club.board()).turn == 2
    assert len(thinkers.jobs) == 1
    assert sum(post.text.count(HURRIED) for post in club.posts()) == 1


async def test_a_choice_that_the_rules_refuse_does_not_hold_the_table(club, thinkers, caplog):
    ann, _ = await lend(club, pair())
    thinkers.replies = [Move(2, 4)]
    await finish(ann)
    assert (await club.board()).turn == 2
    assert "which the rules refuse" in caplog.text
    caplog.clear()


async def test_a_player_who_comes_back_meanwhile_finds_their_soldier_unmoved(club, thinkers):
    ann, bo = await lend(club, pair())
    thinkers.replies = [Move(2, 2)]
    thinkers.edit(1, lambda table: absence.reclaim(table, table.seat_of(bo.id)))
    await finish(ann)
    assert await where(club) == (1, 1)
    assert f"To act: {bo.mention}" in club.post.text
    await finish(bo)
    assert (await where(club), len(thinkers.jobs)) == ((2, 1), 1)


async def test_they_stop_for_a_player_who_takes_done_back_and_go_on_afterwards(club, thinkers):
    ann, _ = await lend(club, pair())
    thinkers.replies = [Draw(2), Move(2, 2), EndTurn()]
    thinkers.edit(2, lambda table: turns.set_readiness(table, table.seats[0], Readiness.ACTING))
    await finish(ann)
    assert (await where(club), (await club.board()).soldier(2).actions) == ((1, 1), 1)
    await ann.slash("move")
    await finish(ann)
    assert await where(club) == (2, 1)
    assert thinkers.jobs[-1].args[0].board.soldier(1).slot == 2


@pytest.mark.parametrize("made", [0, 1, 2])
async def test_a_restart_neither_loses_nor_repeats_a_step(club, thinkers, monkeypatch, made):
    ann, _ = await lend(club, pair())
    steps = [Move(2, 2), Draw(2), EndTurn()]
    thinkers.replies, thinkers.meanwhile[made + 1] = steps[:made], killed
    await finish(ann)
    await club.restart()
    assert "To act: the lent Soldiers" in club.post.text

    thinkers = Spy(club, monkeypatch)
    thinkers.replies = steps[made:]
    await club.env.advance_time(11)
    assert [job.args[0].board.soldier(2).actions for job in thinkers.jobs] == [2, 1, 0][made:]
    assert await where(club) == (2, 2)
    assert "Hostile Turn 1" in club.post.text


async def test_a_step_that_cannot_be_stored_is_tried_again(club, thinkers, caplog):
    ann, _ = await lend(club, pair())
    store = club.bot.tables.store

    async def full_disk(*_, **__):
        del store.save
        raise OSError("No space left on device")

    async def fill():
        store.save = full_disk

    thinkers.meanwhile[1] = fill
    await finish(ann)
    assert "To act: the lent Soldiers" in club.post.text
    await club.env.advance_time(301)
    assert (await club.board()).turn == 2
    assert "No space left" in caplog.text
    caplog.clear()


async def test_a_deadline_sets_them_going(club, thinkers):
    await lend(club, pair(), deadline=1)
    thinkers.replies = [Move(2, 2), EndTurn()]
    await club.env.advance_time(3601)
    assert await where(club) == (2, 2)
    assert "Hostile Turn 1" in club.post.text


async def test_a_deadline_that_falls_while_they_think_is_nobodys_fault(club, thinkers):
    def falls(table):
        table.state.deadline = table.now
        schedule.enforce_deadline(table)

    ann, _ = await lend(club, pair(), deadline=1)
    thinkers.edit(1, falls)
    await finish(ann)
    assert (await club.board()).turn == 2
    assert not any("deadline passed" in post.text for post in club.posts())


@pytest.mark.parametrize("pace", ["live", "post"])
async def test_their_decisions_are_thought_about_and_ping_nobody(club, thinkers, pace):
    ann, bo = await lend(club, ambush(target=2), pace=pace)
    thinkers.replies = [EndTurn(), DUCK]
    pings = len(club.pings())
    await finish(ann)
    assert thinkers.jobs[1].args[0].board.pending.soldier == 2
    assert "**Birch** plays Duck" in club.post.text
    assert not any(bo.id in ping for ping in club.pings()[pings:])


def two_decisions():
    """The Hostile Turn stops for Ash, and then for Birch."""
    position = ambush()
    position.deal("duck", to=2)
    position.aware(target=2)
    return position


async def test_their_decision_after_a_players_leaves_that_player_a_way_on(club, thinkers):
    ann, _ = await lend(club, two_decisions())
    thinkers.replies = [EndTurn(), DUCK]
    await finish(ann)
    answer = await ann.slash("decide", choice="play duck")
    assert "on loan, and will decide in a moment" in answer.text
    assert "**Birch** plays Duck" in club.post.text
    assert "Done" in (await ann.click(answer, "Act")).labels


async def test_a_passed_deadline_settles_their_decision_with_the_rest(club, thinkers):
    ann, _ = await lend(club, two_decisions(), deadline=1)
    thinkers.replies = [EndTurn()]
    await finish(ann)
    await club.env.advance_time(3601)
    board = await club.board()
    assert (board.turn, board.pending, len(thinkers.jobs)) == (2, None, 1)


async def test_they_keep_to_a_standing_order_never_to_do_something(club, thinkers):
    ann, bo = await club.begin("Ann", "Bo")
    await club.set_out(ambush(target=2))
    await bo.slash("orders", do="never")
    await bo.slash("mission lend")
    thinkers.replies = [EndTurn(), DUCK]
    await finish(ann)
    assert ((await club.board()).turn, len(thinkers.jobs)) == (2, 1)
    assert "Duck" not in club.post.text


async def test_lending_hands_over_a_decision_that_was_open(club, thinkers):
    ann, bo = await club.begin("Ann", "Bo")
    await club.set_out(ambush(target=2))
    await finish(ann, bo)
    thinkers.replies = [DUCK]
    await bo.slash("mission lend")
    assert "**Birch** plays Duck" in club.post.text


async def test_each_lent_seat_plays_from_its_own_means_and_looks_again(club, thinkers):
    ann, bo, cy = await club.begin("Ann", "Bo", "Cy", name="Manoeuvres")
    await bo.slash("mission lend")
    await cy.slash("mission lend")
    thinkers.replies = [EndTurn(), Recover(3), EndTurn(), EndTurn()]
    await club.arrange(lambda game: setattr(game.board.soldier(3), "suppress", 1))
    await finish(ann)
    assert [job.args[1] for job in thinkers.jobs[:4]] == [(2,), (3,), (3,), (2,)]
    assert (await club.board()).turn == 2


async def test_a_turn_ends_however_much_they_could_still_do(club, thinkers, monkeypatch):
    monkeypatch.setattr(lent, "MOST_STEPS", 1)
    ann, _ = await lend(club, pair())
    thinkers.replies = [Draw(2), Move(2, 2)]
    await finish(ann)
    assert await where(club) == (2, 1)
