"""A release makes cards dearer and Resources fewer, under what players have stored."""

import pytest

from tests.chat.club import bot_maker
from tests.engine.kit import pack_with

# The exercise's ready squad of 27 RP now costs 37, of 30.
DEARER = {"soldiers": {"ash": {"cost": 18}}, "missions": {"drill": {"resources": 30}}}


@pytest.fixture
def upgrade(club, tmp_path):
    return lambda: club.restart(bot_maker(tmp_path / "missions.db", pack_with(**DEARER)))


async def begin_anew(ann):
    await ann.slash("mission abandon")
    await ann.slash("confirm")
    await ann.slash("mission new")


async def test_an_open_briefing_keeps_its_cards_and_starts_with_them(club, ann, upgrade):
    panel = await ann.slash("squad open")
    await upgrade()
    assert "**33 RP left** of 60" in (await ann.click(panel, "Ash")).text
    await ann.slash("squad add", soldier="elm")
    assert "36 of 60 RP" in club.post.text
    await ann.slash("mission start")
    assert (await club.board()).soldier(1).card.cost == 8


async def test_a_mission_in_play_keeps_its_cards(club, ann, upgrade):
    await ann.slash("mission start")
    before = await club.table()
    await upgrade()
    assert (await club.table()).board == before.board
    await ann.click(await ann.slash("hint"), "Do it")
    after = await club.table()
    assert (after.pack, after.state.moves > before.state.moves) == (before.pack, True)
    await begin_anew(ann)
    assert "37 of 30 RP" in club.post.text


async def test_a_saved_squad_opens_and_says_how_far_over_it_is(club, ann, upgrade):
    await ann.slash("squad save", name="Old Hands")
    await upgrade()
    await begin_anew(ann)
    assert "37 RP, 7 over" in str(await ann.suggestions("squad load", "name"))
    preview = await ann.choose(await ann.slash("squad load"), "Look at", "Old Hands")
    assert "7 RP over" in preview.text.partition("Old Hands")[2]
    question = await ann.click(preview, "Use it")
    assert "You can take it and trim it here" in question.text
    assert "**7 RP over** of 30" in (await ann.click(question, "Use it anyway")).text
    await ann.slash("squad remove", soldier="birch")
    await ann.slash("confirm")
    await ann.slash("mission start")
    assert [soldier.name for soldier in (await club.board()).soldiers] == ["Ash"]
