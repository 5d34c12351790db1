import pytest

from bot.store.squads import Owner, SavedSquad
from bot.tables import saved_squads, squads
from bot.tables.state import Denied
from engine.cards.scenarios import Squad
from tests.engine.kit import ASH, recruit


def shelf(club, player):
    return club.bot.tables.store.squads, Owner(club.guild.id, player.id)


async def test_a_squad_saved_in_one_mission_is_used_in_a_later_one(club, ann):
    await ann.slash("squad add", soldier="elm")
    await ann.slash("mission start")
    assert (
        "**@\u200beveryone \\*A\\***" in (await ann.slash("squad save", name="@everyone *A*")).text
    )
    await ann.slash("mission abandon")
    await ann.slash("confirm")

    await ann.slash("mission new")
    bob = club.player("Bob")
    await bob.click(club.post, "Join")
    assert await bob.suggestions("squad load", "name") == {}
    store, owner = shelf(club, ann)
    assert await store.all(owner._replace(guild_id=1)) == []
    assert "3 Soldiers, 36 RP, fits" in str(await ann.suggestions("squad load", "name"))
    preview = await ann.choose(await ann.slash("squad load"), "Look at", "@everyone")
    await ann.click(preview, "Use it")
    assert "36 of 60 RP" in club.post.text
    assert [seat.soldiers for seat in (await club.table()).seats] == [[1, 3], [2]]


async def test_a_squad_that_no_longer_fits_is_explained_and_stays_saved(club, ann):
    store, owner = shelf(club, ann)
    kept = [
        SavedSquad("Future", '{"format": 2, "squad": {}}'),
        saved_squads.written("Heavy", Squad(soldiers=(recruit("ash", *["vest"] * 6),))),
        saved_squads.written("Lost", Squad(soldiers=(recruit("ash", skills=("juggler",)),))),
    ]
    for saved in kept:
        await saved_squads.keep(store, owner, saved)
    assert "cannot read that squad" in (await ann.slash("squad load", name="future")).text
    assert "no Skill called 'juggler'" in (await ann.slash("squad load", name="lost")).text
    question = await ann.slash("squad load", name="heav")
    assert "Ash would carry 13, and has a Loadout of 12" in question.text
    assert (await club.table()).lobby.ready_made

    await ann.click(question, "Use it anyway")
    await ann.slash("squad sell", card="vest")
    assert not squads.equip(await club.table()).problems
    assert await store.all(owner) == kept


async def test_no_saved_squad_is_lost_to_a_slip(club, ann):
    store, owner = shelf(club, ann)
    old = saved_squads.written("Night Owls", Squad(soldiers=(ASH,)))
    await saved_squads.keep(store, owner, old)
    assert "whole name" in (await ann.slash("squad forget", name="night")).text
    question = await ann.slash("squad save", name="night  OWLS")
    assert await store.all(owner) == [old]
    await ann.click(question, "Save over it")
    assert [len(saved_squads.read(saved).soldiers) for saved in await store.all(owner)] == [2]
    await ann.slash("squad forget", name="Night Owls")
    assert await store.all(owner) == []


async def test_a_saved_squad_is_found_however_its_name_is_typed(club, ann):
    store, owner = shelf(club, ann)
    names = {"O'Neil": "oneil", "Bjørn": "bjorn", "Лес": "лес", "🐺": "🐺", "🦊": "🦊"}
    for name in names:
        await saved_squads.keep(store, owner, saved_squads.written(name, Squad(soldiers=(ASH,))))
    for name, typed in names.items():
        assert [*await ann.suggestions("squad load", "name", typed)] == [name]
        assert name in (await ann.slash("squad load", name=typed)).text


async def test_a_squad_is_forgotten_by_its_whole_name_however_that_is_typed(club, ann):
    store, owner = shelf(club, ann)
    for name in "O'Neil", "Bjørn", "Bjorn", "???":
        await saved_squads.keep(store, owner, saved_squads.written(name, Squad(soldiers=(ASH,))))
    for slip in "neil", "oneill", "!!!":
        assert "whole name" in (await ann.slash("squad forget", name=slip)).text
    for typed, name in {"oneil": "O'Neil", "bjorn": "Bjorn", "???": "???"}.items():
        assert f"**{name}** is forgotten" in (await ann.slash("squad forget", name=typed)).text
    assert [saved.name for saved in await store.all(owner)] == ["Bjørn"]


async def test_the_twenty_first_squad_is_refused_but_any_can_be_replaced(club, ann):
    store, owner = shelf(club, ann)
    for n in range(20):
        await saved_squads.keep(
            store, owner, saved_squads.written(f"No {n}", Squad(soldiers=(ASH,)))
        )
    assert "You have 20 saved squads" in (await ann.slash("squad save")).text
    question = await ann.slash("squad save", name="No 7")
    assert "Saved as **No 7**" in (await ann.click(question, "Save over it")).text
    preview = await ann.choose(await ann.slash("squad load"), "Look at", "No 7")
    panel = await ann.click(await ann.click(preview, "Forget"), "Forget it")
    assert "Saved as **Ash, Birch**" in (await ann.click(panel, "Save this squad")).text


@pytest.mark.parametrize("name", ["", " \n", "x" * 41])
def test_a_name_has_one_to_forty_characters(name):
    with pytest.raises(Denied, match="1 to 40 characters"):
        saved_squads.written(name, Squad(soldiers=(ASH,)))
