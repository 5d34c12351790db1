"""Any control may be pressed twice, late, after a restart, or by the wrong person."""

import re

import pytest

from tests.chat.positions import PACK, ambush, pair


@pytest.fixture
def pack():
    return PACK


async def considering(player, label):
    return await player.click(await player.more(), label)


async def test_a_double_click_acts_once(club):
    ann, _ = await club.begin("Ann", "Bo")
    await club.set_out(pair())
    considered = await considering(ann, "Discard and Draw")
    await ann.click(considered, "Draw")
    before = await club.stored()

    again = await ann.click_late(considered, "Draw")

    assert "already used" in again.text
    assert "Move to Lane" in again.labels
    assert await club.stored() == before
    assert (await club.board()).soldier(1).actions == 1


async def test_a_panel_works_a_week_and_a_restart_later(club):
    (ann,) = await club.begin("Ann")
    await club.set_out(pair())
    considered = await considering(ann, "Move to Lane")
    await club.env.advance_time(7 * 86400)
    await club.restart()
    assert "into **Lane**" in (await ann.click(considered, "Move")).text


async def test_controls_of_an_earlier_turn_do_nothing(club):
    (ann,) = await club.begin("Ann")
    await club.set_out(pair())
    turn, considered = club.post, await considering(ann, "Move to Lane")
    await ann.click(await ann.click(turn, "Done"), "Finish anyway")
    before = await club.stored()

    assert "turn 1, which is over" in (await ann.click_late(turn, "Done")).text
    assert "out of date" in (await ann.click(considered, "Move")).text
    assert await club.stored() == before


async def test_controls_of_an_earlier_mission_leave_the_new_one_alone(club):
    ann = club.player("Ann")
    await ann.slash("mission new")
    briefing = club.post
    await ann.slash("mission leave")
    await ann.slash("mission new")
    assert "is over" in (await ann.click_late(briefing, "Start")).text
    assert (await club.table()).status == "lobby"


async def test_a_control_from_another_channel_does_nothing(club):
    other = club.guild.create_text_channel("other")
    (ann,) = await club.begin("Ann")
    await ann.slash("mission new", other)
    before = await club.stored()
    assert (await ann.click_late(club.post, "Done", on=club.posts(other)[-1])).private
    assert await club.stored() == before
    assert (await club.table(other)).status == "lobby"


async def test_a_spectator_may_look_but_not_touch(club):
    await club.begin("Ann")
    cy, before = club.player("Cy"), await club.stored()
    for label in "Act", "Wait", "Done":
        assert "You are watching" in (await cy.click(club.post, label)).text
    assert "You are watching" in (await cy.slash("draw", discard="all")).text
    assert "### Ash" in (await cy.click(club.post, "Hand")).text
    assert "**Ash** draws" in (await cy.click(club.post, "Details")).text
    assert await club.stored() == before


async def test_a_teammates_unrelated_action_leaves_a_panel_good(club):
    ann, bo = await club.begin("Ann", "Bo")
    await club.set_out(pair())
    considered = await considering(ann, "Move to Lane")
    await bo.slash("draw", discard="none")
    assert "into **Lane**" in (await ann.click(considered, "Move")).text


async def test_changed_odds_are_shown_again(club):
    ann, bo = await club.begin("Ann", "Bo")
    position = pair()
    position.unrevealed()
    position.deal("spot", to=2)
    await club.set_out(position)
    considered = await considering(ann, "Attack A")
    await bo.slash("play", card="spot")
    before = await club.stored()

    again = await ann.click(considered, "Take aim")

    assert "have changed" in again.text
    assert "Cover 3" in considered.text
    assert "Cover 2" in again.text
    assert await club.stored() == before
    assert "Hold fire" in (await ann.click(again, "Take aim")).labels


async def test_an_old_answer_never_answers_a_later_question(club):
    (ann,) = await club.begin("Ann")
    position = ambush(hostiles=2)
    position.end_turn()
    await club.set_out(position)
    question, panel = club.post, await ann.slash("act")
    await ann.click(question, "Play Duck")
    before = await club.stored()

    assert "already been answered" in (await ann.click_late(question, "Play Duck")).text
    assert "earlier question" in (await ann.click(panel, "Play Duck")).text
    assert await club.stored() == before
    assert (await club.board()).pending.hostile == "B"


async def test_a_refusal_says_why_and_changes_nothing(club):
    ann, _ = await club.begin("Ann", "Bo")
    position = pair()
    position.lay(2, "gate")
    position.hostile(slot=2)
    await club.set_out(position)
    before, posted = await club.stored(), str(club.post)

    for command, options, reason in (
        ("move", {}, "costs 5 to enter (3 + 2 for its guards), and 2 discards for the dark"),
        ("draw", {"soldier": "Birch", "discard": "none"}, "another player's Soldier"),
        ("reload", {}, "no empty gun"),
        ("use bipod", {}, "a weapon with a Bipod"),
        ("decide", {"choice": "yes"}, "not waiting on a decision"),
        ("confirm", {}, "Nothing is waiting"),
    ):
        assert reason in (await ann.slash(command, **options)).text
    assert (await club.stored(), str(club.post)) == (before, posted)


async def test_an_unexpected_error_rolls_back_and_gives_an_id(club, monkeypatch, caplog):
    (ann,) = await club.begin("Ann")
    before = await club.stored()
    monkeypatch.setattr("bot.chat.panels.act.acting.story", lambda *_, **__: 1 / 0)

    answer = await ann.slash("draw", soldier="Ash", discard="all")

    assert "nothing was changed" in answer.text
    assert f"Incident {re.search('`(.+)`', answer.text)[1]}" in caplog.text
    assert await club.stored() == before
    caplog.clear()


async def test_a_screen_that_cannot_be_built_still_gets_an_answer(club, monkeypatch, caplog):
    (ann,) = await club.begin("Ann")
    monkeypatch.setattr("bot.chat.ui.layout._alt_text", lambda _: 1 / 0)
    assert "cannot show the result" in (await ann.slash("board")).text
    caplog.clear()


async def test_the_acknowledgement_comes_before_any_work(club, monkeypatch):
    (ann,) = await club.begin("Ann")
    store, acknowledged = club.bot.tables.store, []
    earlier, load = len(club.requests("POST", "/interactions/*")), store.load

    async def watched(*arguments):
        acknowledged.append(len(club.requests("POST", "/interactions/*")) - earlier)
        return await load(*arguments)

    monkeypatch.setattr(store, "load", watched)
    await ann.click(await ann.slash("act"), "More…")
    assert acknowledged == [1, 2]


async def test_a_changed_cost_is_shown_again_even_with_chosen_discards(club):
    ann, bo = await club.begin("Ann", "Bo")
    position = pair()
    position.lay(2, "gate")
    position.hostile(slot=2)
    position.one.night_vision = True
    position.deal("aim", "aim", "duck", "spot")
    position.two.xp = 2
    await club.set_out(position)
    considered = await ann.choose(
        await considering(ann, "Move to"), "Choose 3", "Aim", "Duck", "Spot"
    )
    await bo.slash("evade", hostile="A")

    again = await ann.click(considered, "Move")

    assert "have changed" in again.text
    assert "Move · 1 Action, discard Aim" in again.labels
    assert (await club.board()).soldier(1).slot == 1
