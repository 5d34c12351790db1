"""Undo, as players meet it."""

import pytest

from tests.chat.positions import ambush, pair
from tests.chat.post.watch import finish
from tests.chat.test_limits import check_nothing_vital_is_cut, crowded
from tests.chat.test_tutorial import obey, presses


async def game(club):
    return (await club.table()).mission.snapshot


async def test_an_undo_is_announced_and_struck_out_and_old_controls_stay_dead(club, watch, players):
    ann, bo = players
    before, old_panel = await game(club), await ann.slash("act")
    await ann.slash("goggles", spend="action")
    await bo.slash("wait")
    await club.restart()
    panel = await ann.slash("act")
    assert "Taken back" in (await ann.click(panel, "Undo")).text
    assert await game(club) == before

    records = watch.turn, await bo.click(watch.turn, "Details")
    for shown in *records, await bo.slash("mission log"), await bo.slash("recap"):
        assert "~~**Ash** lowers the Goggles" in shown.text
        assert f"{ann.mention} took back" in shown.text
    assert "-# ~~Ash pays 1 Action~~" in records[1].text
    for stale, label in (panel, "Undo"), (old_panel, "Draw"):
        assert "out of date" in (await ann.click_late(stale, label)).text
    assert await game(club) == before


async def test_undo_stops_at_a_reveal_a_draw_and_a_finished_turn(club, players):
    ann, bo = players
    position = pair()
    position.unrevealed()
    position.deal("spot")
    await club.set_out(position)
    await ann.slash("play", card="spot", target="A")
    revealed = await game(club)
    await bo.slash("goggles", spend="action")
    await bo.slash("undo")
    refusal = (await bo.slash("undo")).text
    assert "Undo stops where" in refusal
    assert "Sentry" in refusal
    assert await game(club) == revealed

    await ann.slash("draw", discard="none")
    assert "> **Ash** draws" in (await ann.slash("undo")).text
    await bo.slash("goggles", spend="action")
    await finish(ann, bo)
    assert "stays finished" in (await bo.slash("undo")).text


async def test_undoing_a_teammates_action_takes_their_button(club, watch, players):
    ann, bo = players
    before = await game(club)
    await ann.slash("goggles", spend="action")
    assert "asked them" in (await bo.slash("undo")).text
    assert "asks to undo your last action" in watch.ping.text
    refused = watch.turn
    assert "Only the player whose" in (await bo.click(refused, "Undo it")).text
    await ann.click(refused, "Let it stand")
    assert watch.news() == ["1 12:00 Ann", "1 12:00 Bo"]

    await bo.slash("undo")
    assert "settled" in (await ann.click_late(refused, "Undo it", on=watch.turn)).text
    assert await game(club) != before
    await ann.slash("decide", choice="yes")
    assert await game(club) == before


async def test_a_request_to_undo_leaves_decide_free_for_the_games_question(club, watch, players):
    ann, bo = players
    await ann.slash("orders", do="ask")
    await club.set_out(ambush(hostiles=3))
    await finish(ann, bo)
    question = watch.turn
    await ann.click(question, "Play Duck")
    await bo.slash("undo")
    await ann.slash("decide", choice="undo it")
    assert len((await club.board()).soldier(1).hand) == 3
    late = await ann.click_late(question, "Play Duck", on=watch.turn)
    assert "already been answered" in late.text

    await ann.slash("decide", choice="play duck")
    await bo.slash("undo")
    assert "plays Duck" in (await ann.slash("decide", choice="play duck")).text
    assert "Undo it" not in watch.turn.labels


async def test_the_tutorial_goes_back_a_step_with_an_undo(club):
    ada = club.player("Ada")
    panel = await ada.slash("tutorial")
    while not (await club.table()).state.undoable:
        lesson, panel = presses(panel), await obey(ada, panel)
    assert presses(await ada.slash("undo")) == lesson


async def test_every_request_at_once_fits_a_crowded_table(club, watch):
    ann, bo = await crowded(club)
    await ann.slash("mission settings", pace="post", deadline=48)
    await ann.slash("over", player=bo.member, note="*" * 200)
    await club.arrange(lambda game: [game.board.soldier(own).hand.clear() for own in (1, 3)])
    assert "Undo" in (await ann.slash("gear drop", what="Ash: Drop Knife")).labels
    await ann.slash("play", card="gate")
    await bo.slash("undo")
    assert {"Agree", "Undo it", "Done"} <= set(watch.turn.labels)
    assert "The deadline is" in watch.turn.text
    check_nothing_vital_is_cut(watch.turn)
    for command in "act", "recap", "orders", "mission list":
        await ann.slash(command)
    refusal = await ann.click(watch.turn, "Agree")
    assert "not waiting for you" in refusal.text
    team = await bo.click(await bo.slash("act"), "Team")
    assert len((await bo.click(team, "Orders")).select("Add an order")["options"]) == 25


@pytest.mark.parametrize("pace", ["live", "post"])
async def test_whoever_asked_is_told_that_an_action_stands(club, watch, pace):
    ann, bo = await watch.begin("Ann", "Bo", pace=pace)
    await ann.slash("goggles", spend="action")
    await finish(bo)
    await bo.slash("undo")
    before = len(club.pings())
    await ann.click(watch.turn, "Let it stand")
    assert club.pings()[before:] == [[bo.id]]
    assert f"{ann.mention} lets their action stand, so {bo.mention}'s" in watch.turn.text
    assert pace == "live" or "said no to your request to undo" in watch.ping.text
