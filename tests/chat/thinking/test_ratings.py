"""Dealing to a difficulty, and the rating on the briefing and in the builder."""

import pytest

from bot.tables import lobby, squads
from bot.tables.state import User
from engine.queries import Rating, dealt_setup, editing
from tests.chat.club import frozen_pack


@pytest.fixture
def pack():
    """The plain test pack."""


def dealing(chance):
    return lambda job: (dealt_setup(frozen_pack(), 1, job.args[2]), Rating(chance, 0.09))


def rated(words):
    return f"The autopilot wins {words} of games with this squad."


async def test_a_newcomers_mission_is_not_kept_waiting(club, thinkers):
    ann = club.player("Ann")
    await ann.click(await ann.slash("mission new"), "Start")
    assert (bool(club.post.pictures), thinkers.jobs) == (True, [])


async def test_a_deal_is_rated_by_real_games_before_it_is_offered(club, thinkers):
    await club.player("Ann").slash("mission new", name="Random")
    (posted,) = club.requests("POST", "/channels/*/messages")
    assert "The autopilot wins" in str(posted.json)
    assert [(job.func.__name__, job.args[3]) for job in thinkers.jobs] == [("deal_rated", "normal")]


async def test_a_difficulty_alone_deals_a_mission_and_its_rating_lasts(club, thinkers):
    thinkers.replies = [dealing(0.27)]
    ann = club.player("Ann")
    answer = await ann.slash("mission new", difficulty="hard")
    assert (thinkers.jobs[0].args[3], "nearest" in answer.text) == ("hard", False)
    await club.restart()
    assert rated("about 30%") in (await ann.slash("squad open")).text
    assert f"**Rated hard** · {rated('about 30%')}" in club.post.text


@pytest.mark.parametrize(("chance", "nearest"), [(0.8, "easy"), (0.03, "hard")])
async def test_a_deal_that_misses_the_difficulty_says_so(club, thinkers, chance, nearest):
    thinkers.replies = [dealing(chance)]
    answer = await club.player("Ann").slash("mission new", difficulty="hard")
    assert "No deal fell in the hard band" in answer.text
    assert f"**Rated {nearest}**" in club.post.text


async def test_busy_thinkers_still_leave_a_mission_to_play(club, thinkers):
    thinkers.busy = True
    ann = club.player("Ann")
    answer = await ann.slash("mission new", difficulty="easy")
    assert "it is unrated, and may not be easy" in answer.text
    assert "**Unrated**" in club.post.text
    await ann.click(answer, "Start")
    assert "Turn 1" in club.post.text


@pytest.mark.parametrize(
    ("options", "reason"),
    [({"name": "Exercise"}, "is ready-made"), ({"insertion": "walk"}, "deals all four cards")],
)
async def test_only_a_deal_has_a_difficulty(club, thinkers, options, reason):
    answer = await club.player("Ann").slash("mission new", difficulty="hard", **options)
    assert (reason in answer.text, club.posts(), thinkers.jobs) == (True, [], [])


async def test_a_channel_that_is_taken_is_refused_before_any_dealing(club, thinkers):
    (ann,) = await club.begin("Ann")
    assert "already has a mission" in (await ann.slash("mission new", name="Random")).text
    assert thinkers.jobs == []


async def test_the_buttons_deal_afresh_for_those_who_are_seated(club, thinkers):
    ann, bo = club.player("Ann"), club.player("Bo")
    await ann.slash("mission new")
    await bo.slash("mission join")
    thinkers.replies = [dealing(0.8), dealing(0.7)]
    panel = await ann.click(await ann.click(club.post, "Change mission"), "Deal easy")
    assert rated("about 80%") in panel.text
    assert any("I am dealing" in str(edit.json) for edit in club.requests("PATCH", "*@original"))
    await ann.click(panel, "Deal easy")
    assert rated("about 70%") in club.post.text
    assert [job.args[2:4] for job in thinkers.jobs] == [(2, "easy")] * 2


async def test_a_deals_rating_is_not_passed_off_for_other_rules_or_another_squad(club, thinkers):
    thinkers.replies = [dealing(0.5), Rating(0.2, 0.07), dealing(0.8)]
    ann = club.player("Ann")
    answer = await ann.slash("mission new", name="Random", jam=True)
    assert "It was rated normal without the Jam rule." in answer.text
    assert rated("about 20%") in club.post.text

    await ann.slash("squad remove", soldier=(await club.table()).lobby.squad.soldiers[-1].soldier)
    panel = await ann.click(await ann.click(club.post, "Change mission"), "Deal easy")
    assert "It was rated easy with its ready squad, not yours." in panel.text
    assert ("**Unrated**" in club.post.text, len(thinkers.jobs)) == (True, 3)


async def test_a_deal_that_comes_after_the_start_changes_nothing(club, thinkers):
    ann = club.player("Ann")
    await ann.slash("mission new")
    thinkers.replies = [dealing(0.5)]
    thinkers.edit(1, lambda table: lobby.start(table, User.of(table.host)))
    answer = await ann.click(await ann.click(club.post, "Change mission"), "Deal hard")
    assert "⚠️" in answer.text
    assert ((await club.table()).title, (await club.board()).turn) == ("Exercise", 1)


async def test_a_deal_is_rated_again_when_its_squad_or_rules_change(club, thinkers):
    thinkers.replies = [dealing(0.5), Rating(0.8, 0.07)]
    ann = club.player("Ann")
    await ann.slash("mission new", name="Random")
    for name in "Bo", "Cy":
        await club.player(name).slash("mission join")
    assert thinkers.jobs[-1].args[1] == (await club.table()).lobby.setup
    assert rated("about 80%") in club.post.text

    thinkers.busy = True
    await ann.click(await ann.click(club.post, "Change mission"), "Jam rule")
    assert ("**Unrated**" in club.post.text, "80%" in club.post.text) == (True, False)


async def test_the_builder_rates_on_request_and_no_edit_waits_for_it(club, thinkers):
    ann = club.player("Ann")
    await ann.slash("mission new")
    thinkers.replies = [Rating(0.62, 0.09)]
    panel = await ann.click(await ann.slash("squad open"), "Rate its chance")
    assert rated("about 60%") in panel.text
    assert rated("about 60%") in club.post.text
    assert "Rate its chance" not in panel.labels

    await ann.slash("squad add", soldier="cedar")
    panel = await ann.slash("squad open")
    assert "autopilot" not in panel.text + club.post.text
    assert "Rate its chance" in panel.labels
    assert rated("about 60%") in (await ann.slash("squad remove", soldier="cedar")).text
    assert thinkers.asked == ["rate"]


async def test_a_squad_is_rated_once_for_every_table(club, thinkers):
    ann = club.player("Ann")
    for channel in club.channel, club.guild.create_text_channel("other"):
        await ann.slash("mission new", channel)
        panel = await ann.click(await ann.slash("squad open", channel), "Rate its chance")
        assert "The autopilot wins" in panel.text
    assert thinkers.asked == ["rate"]


async def test_a_squad_that_a_teammate_changes_meanwhile_is_rated_anew(club, thinkers):
    def add(table):
        squads.adopt(table, User.of(table.host), editing.add(squads.equip(table), "cedar"))

    ann = club.player("Ann")
    await ann.slash("mission new")
    thinkers.replies = [Rating(0.2, 0.07), Rating(0.8, 0.07)]
    thinkers.edit(1, add)
    panel = await ann.click(await ann.slash("squad open"), "Rate its chance")
    assert ("Cedar" in panel.text, rated("about 80%") in panel.text) == (True, True)


async def test_busy_thinkers_leave_the_builder_open(club, thinkers):
    ann = club.player("Ann")
    await ann.slash("mission new")
    thinkers.busy = True
    panel = await ann.click(await ann.slash("squad open"), "Rate its chance")
    assert ("too busy to rate it" in panel.text, "Rate its chance" in panel.labels) == (True, True)
