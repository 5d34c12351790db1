from bot.tables import squads
from engine.squad import editing


async def spent(club):
    return squads.equip(await club.table()).spent


async def crews(club):
    owners = squads.owners(await club.table())
    return {soldier: seat.name for soldier, seat in owners.items()}


async def test_a_squad_is_built_by_controls_and_sets_out(club, ann):
    panel = await ann.click(club.post, "Squad")
    assert "**33 RP left** of 60" in panel.text
    panel = await ann.choose(await ann.click(panel, "Add a Soldier"), "Add", "Elm")
    assert "**19 Loadout left** of 20" in panel.text
    assert "Hostile tier **2** · 7 RP less would drop a tier" in panel.text

    shelf = await ann.click(panel, "Weapons")
    assert "**Murmur** · 2 RP, weight 1\n-# Kills on 7+ at Range 0" in shelf.text
    panel = await ann.click(await ann.choose(shelf, "Buy", "Murmur"), "Ammo")
    panel = await ann.choose(await ann.click(panel, "Extra set"), "Black", "3 black")
    panel = await ann.click(panel, "Load subsonic")
    assert "3 black, 1 subsonic (subsonic loaded)" in panel.text
    assert "42 of 60 RP" in club.post.text

    await ann.click(club.post, "Start")
    gun = (await club.table()).board.soldier(3).gear[0]
    assert (gun.name, gun.loaded, gun.spare) == ("Murmur", "subsonic", ["black"] * 3)
    assert "out of date" in (await ann.click(panel, "Return a set")).text
    assert "already started" in (await ann.slash("squad remove", soldier="ash")).text
    assert await spent(club) == 42


async def test_typing_forgives_names_and_asks_what_it_cannot_work_out(club, ann):
    question = await ann.slash("squad buy", card="scop")
    question = await ann.click(question, "Ash")
    assert "takes Scope on the Pistol" in (await ann.click(question, "Pistol")).text
    panel = await ann.slash("squad buy", card="GRENADES", soldier="birch", count=2)
    assert "**Grenade** ×3" in (await ann.click(panel, "One more")).text
    assert "×1" in (await ann.slash("squad sell", card="grenade", count=2)).text
    assert "4 regular" in (await ann.slash("squad ammo", gun="smg", regular=4)).text
    assert "returns Scope on the Pistol" in (await ann.slash("squad sell", card="scope")).text
    assert await spent(club) == 27 + 1 - 2


async def test_only_what_is_affordable_is_suggested_and_the_rest_says_why(club, ann):
    await ann.slash("squad buy", card="mine", soldier="ash", count=3)
    offered = await ann.suggestions("squad buy", "card", soldier="Ash")
    assert offered["Pistol"].startswith("Pistol · 1 RP, weight 1 · Kills on 8+")
    assert "Carbine" not in offered
    refused = await ann.slash("squad buy", card="carbine", soldier="ash")
    assert "Ash would carry 14, and has a Loadout of 12" in refused.text
    assert await spent(club) == 33


async def test_a_teammates_edit_spoils_no_open_panel_and_the_seats_follow_it(club, ann, bob):
    shelf = await bob.click(await bob.slash("squad open", soldier="birch"), "Weapons")
    await ann.slash("squad remove", soldier="ash")  # Birch becomes the first Soldier
    await bob.choose(shelf, "Buy", "Grenade")
    assert await spent(club) == 13 + 1
    assert await crews(club) == {"birch": "Bob"}

    await bob.slash("squad add", soldier="elm")
    await bob.slash("squad add", soldier="cedar")
    assert await crews(club) == {"birch": "Bob", "elm": "Ann", "cedar": "Bob"}
    await bob.slash("squad assign", soldier="cedar", player=ann.member)
    assert (await crews(club))["cedar"] == "Ann"


async def test_a_player_changes_only_their_own_soldiers_and_a_spectator_none(club, ann, bob):
    await ann.slash("squad buy", card="vest")
    ash = (await club.table()).lobby.squad.soldiers[0]
    for command, options in [
        ("buy", {"card": "vest", "soldier": "ash"}),
        ("remove", {"soldier": "ash"}),
        ("assign", {"soldier": "ash", "player": bob.member}),
        ("reset", {}),
    ]:
        assert f"whom {ann.mention} runs" in (await bob.slash(f"squad {command}", **options)).text
    assert "**Birch** takes" in (await bob.slash("squad fill")).text
    assert (await club.table()).lobby.squad.soldiers[0] == ash

    cat, before = club.player("Cat"), await spent(club)
    shelf = await cat.click(await cat.slash("squad open", soldier="ash"), "Weapons")
    assert ("Carbine" in shelf.text, shelf.selects) == (True, [])
    assert "You are watching" in (await cat.slash("squad add", soldier="cedar")).text
    assert await spent(club) == before


async def test_a_teammates_work_is_listed_before_it_goes_and_again_if_it_grew(club, ann, bob):
    assert "would lose SMG" in (await ann.slash("squad sell", card="smg", soldier="birch")).text
    await bob.slash("squad buy", card="vest")
    question = await ann.slash("squad reset")
    assert f"**Birch** ({bob.mention}) would lose Vest." in question.text
    await bob.slash("squad buy", card="hacker")
    question = await ann.click(question, "Use the ready squad")
    assert "would lose Vest and Hacker." in question.text
    assert await spent(club) == 31

    await ann.slash("confirm")
    assert await spent(club) == 27
    assert "your own squad" not in club.post.text


async def test_a_squad_that_a_new_mission_cannot_afford_is_kept_and_can_be_trimmed(club, ann):
    await ann.slash("squad buy", card="vest", soldier="ash")
    await ann.choose(await ann.click(club.post, "Change mission"), "Insertion", "Swim")
    panel = await ann.slash("squad open", soldier="ash")
    assert "**9 RP over** of 20" in panel.text
    panel = await ann.choose(await ann.click(panel, "Return"), "Return", "Carbine")
    assert "returns Carbine, black ammo ×2 and regular ammo" in panel.text
    assert "**4 RP over** of 20" in panel.text


async def test_long_lists_are_paged(club, ann):
    async with club.bot.tables.edit(club.channel.id) as table:
        for n in range(1, 27):
            table.lobby.squad = editing.buy(squads.equip(table), "birch", f"charm-{n}")
        table.touch()
    panel = await ann.slash("squad open", soldier="birch")
    panel = await ann.click(await ann.click(panel, "Return"), "Next")
    panel = await ann.choose(panel, "Return", "Charm 26")
    assert "returns Charm 26" in panel.text
    shelf = await ann.click(await ann.click(panel, "Equipment"), "Next")
    assert "Page 2 of 5" in shelf.text
    assert "takes Charm 1." in (await ann.choose(shelf, "Buy", "Charm 1 ")).text


async def test_a_double_click_buys_once_and_leaves_the_builder_open(club, ann):
    panel = await ann.slash("squad buy", card="grenade", soldier="ash")
    await ann.click(panel, "One more")
    again = await ann.click_late(panel, "One more")
    assert "already used" in again.text
    assert "Grenade ×2" in again.text
    assert await spent(club) == 27 + 2
