"""The tutorial, played through the bot by reading only what it says."""

import re

import pytest

from bot.tutorial.ideas import COURSE

MOST_LESSONS = 40


def presses(panel):
    return re.findall(r"\*\*(.+?)\*\*", panel.text.partition("👉")[2].partition("\n")[0])


async def obey(player, panel):
    for label in presses(panel):
        panel = await player.click(panel, label)
    return panel


async def obey_to_the_end(player, panel):
    headings = []
    while "👉" in panel.text and len(headings) < MOST_LESSONS:
        headings += re.findall("### 🎓 (.+)", panel.text)
        panel = await obey(player, panel)
    return headings, panel


async def test_pressing_what_it_says_teaches_every_idea_and_wins(club):
    ada = club.player("Ada")
    headings, ending = await obey_to_the_end(ada, await ada.slash("tutorial"))
    numbered = [heading for heading in dict.fromkeys(headings) if heading.startswith("Lesson")]
    assert numbered == [idea.heading for idea in COURSE]
    for shown in ending, club.post:
        assert "Mission accomplished" in shown.text
        assert "`/mission new` begins your first real mission" in shown.text

    assert "Exercise" in (await ada.slash("mission new")).text
    await ada.slash("mission start")
    assert "🎓" not in (await ada.slash("act")).text


async def test_it_carries_on_after_a_detour_and_a_restart(club):
    ada = club.player("Ada")
    panel = await ada.slash("tutorial")
    await ada.click(await ada.choose(await ada.more(panel), "Scout", "Scout Gatehouse"), "Scout")
    await club.restart()
    panel = await ada.slash("tutorial")
    assert presses(panel) == ["Reveal A · discard Steady Hands"]
    assert "Lone Sentry" in (await obey(ada, panel)).text
    assert "Training Rifle" in (await ada.slash("card", name="rifle")).text


def _rifle(game):
    return next(gear for gear in game.board.soldier(1).gear if gear.capacity)


def empty_the_rifle(game):
    _rifle(game).loaded = None


def drop_the_rifle(game):
    game.board.slot(1).gear.append(rifle := _rifle(game))
    game.board.soldier(1).gear.remove(rifle)


@pytest.mark.parametrize(
    ("mishap", "heading"), [(empty_the_rifle, "An empty gun"), (drop_the_rifle, "No rifle")]
)
async def test_it_names_the_buttons_that_mend_a_mishap(club, mishap, heading):
    ada = club.player("Ada")
    await ada.slash("tutorial")
    await club.arrange(mishap)
    panel = await ada.slash("act")
    assert heading in panel.text
    assert "Lesson 1 of 7" in (await obey(ada, panel)).text


async def test_it_never_disturbs_a_mission_or_another_players_tutorial(club):
    ada, bo = club.player("Ada"), club.player("Bo")
    for command in "mission new", "tutorial":
        await ada.slash(command)
        before = await club.stored()
        assert "another channel or a new thread" in (await bo.slash("tutorial")).text
        assert await club.stored() == before
        await ada.click(await ada.slash("mission abandon"), "Abandon")
