"""A server's own packs, from the upload to the end of a mission."""

import asyncio
import gc
import re
import threading
import tomllib
import weakref
from io import BytesIO

import discord
import pytest
from PIL import Image

from bot.chat.ui.drawing import draw
from bot.store.packs import Listing, PackStore
from bot.tables import lent, privacy
from bot.tables.packs import FrozenPack
from engine.advice.autopilot import advise
from engine.advice.simulation import autopilot_policy
from tests.chat.club import Club, bot_maker
from tests.chat.driver import ByCommand, ByControl
from tests.packs.samples import HEADER, REGION, as_toml, changed, many, vetted

NOTEPAD = REGION.replace("\n", "\r\n").encode("utf-16")


@pytest.fixture
def ann(club):
    return club.player("Ann", manage_guild=True)


async def upload(player, source):
    data = source.encode() if isinstance(source, str) else source
    return await player.slash("pack add", file=("my pack.toml", data))


async def replace(player, source):
    return await player.click(await upload(player, source), "Replace it")


async def attached(answer):
    first, *_ = (file for file in answer.message.attachments if not file.filename.endswith("png"))
    return await first.read()


async def test_a_second_region_is_uploaded_and_won(club, ann, tmp_path):
    assert "Added **Salt Coast**" in (await upload(ann, NOTEPAD)).text
    await club.restart(bot_maker(tmp_path / "missions.db", draw=draw))
    card = await ann.slash("card", name="excise men")
    with Image.open(BytesIO(club.file(card, 0))) as picture:
        assert "Excise Men" in card.text
        assert picture.width > 300
    await club.restart(bot_maker(tmp_path / "missions.db"))

    assert "Spring Tide (Salt Coast)" in await ann.suggestions("mission new", "name")
    assert [*await ann.suggestions("mission new", "route", pack="salt coast")] == ["Low Water"]
    await ann.slash("mission new", name="spring tide")
    assert "Eel Gun" in (await ann.slash("squad open")).text
    await ann.slash("mission start")
    await replace(ann, changed("kill = [5, 8]", "kill = [10]"))
    await ann.slash("pack remove", name="salt coast")
    await club.restart()

    board = await ByCommand(club, [ann]).play(autopilot_policy(0))
    assert board.soldiers[0].gear[0].card.kill == (5, 8)
    assert board.outcome.won


async def test_every_file_comes_back_as_it_was_uploaded(ann):
    await upload(ann, NOTEPAD)
    assert await attached(await ann.slash("pack export", name="Salt Coast")) == NOTEPAD
    assert await attached(await replace(ann, REGION)) == NOTEPAD
    assert "no pack of that name" in (await ann.slash("pack remove", name="Salt")).text
    assert await attached(await ann.slash("pack remove", name="Salt Coast")) == REGION.encode()
    assert "Salt" not in (await ann.slash("pack list")).text


async def test_only_a_manager_adds_or_removes(club, ann):
    bo = club.player("Bo", manage_channels=True)
    assert "Manage Server" in (await upload(bo, HEADER)).text
    await upload(ann, REGION)
    assert "Manage Server" in (await bo.slash("pack remove", name="Salt Coast")).text
    listed = (await bo.slash("pack list")).text
    assert "Salt Coast" in listed
    assert "Extra" not in listed


async def test_a_pack_is_invisible_in_another_server(club, ann, make_bot):
    await upload(ann, REGION)
    elsewhere = Club(club.env, make_bot)
    await club.env.settle()
    cy = elsewhere.player("Cy", manage_guild=True)
    assert "Salt" not in (await cy.slash("pack list")).text
    for command, option in (
        ("pack export", "name"),
        ("pack remove", "name"),
        ("mission new", "pack"),
    ):
        assert "no pack" in (await cy.slash(command, **{option: "Salt Coast"})).text
        assert "Salt Coast" not in await cy.suggestions(command, option)
    assert "no card" in (await cy.slash("card", name="Excise Men")).text
    assert "Salt Coast" in (await ann.slash("pack list")).text


async def test_a_sixth_pack_is_refused_and_a_replacement_is_not(ann):
    for name in "A", "B", "C", "D", "E":
        await upload(ann, HEADER.replace("Extra", name))
    assert "which is the most" in (await upload(ann, HEADER)).text
    assert "Replaced" in (await replace(ann, HEADER.replace("Extra", "e"))).text


async def test_a_bad_upload_lists_its_problems_and_replaces_nothing(ann):
    await upload(ann, HEADER)
    answer = await upload(ann, HEADER + many("skills", 510, "cost = 1, colour = 1"))
    assert "not added" in answer.text
    assert (await attached(answer)).decode().endswith("and 10 more.")
    assert await attached(await ann.slash("pack export", name="Extra")) == HEADER.encode()


async def test_a_file_that_is_too_large_is_not_downloaded(ann, monkeypatch):
    monkeypatch.delattr(discord.Attachment, "read")
    assert "1 MB" in (await upload(ann, b"#" * (2**20 + 1))).text


async def test_change_mission_reaches_every_card(club, ann):
    await upload(ann, HEADER + many("objectives", 45, 'goal = "keep_clear"'))
    await ann.slash("mission new", pack="Extra")
    panel, seen = await ann.click(club.post, "Change"), set()
    for _ in range(3):
        seen |= {option["value"] for option in panel.select("Objective")["options"]}
        panel = await ann.click(panel, "Next")
    assert seen == set((await club.table()).pack.objectives)
    await ann.choose(await ann.click(panel, "Previous"), "Objective", "objectives 44")
    assert (await club.table()).lobby.orders.objective == "obj-44"


HOSTILE = "@here <@1> ||x|| [a](http://b.cc) `"
LIVE = re.compile(r"@here|<@1>|(?<!\\)\|\||(?<!\\)\[a|http://|b\.cc")


def defaced(data):
    if isinstance(data, list):
        return [defaced(entry) for entry in data]
    if not isinstance(data, dict):
        return data
    texts = "name", "flavor", "nation"
    return {k: f"{HOSTILE}{v[:4]}" if k in texts else defaced(v) for k, v in data.items()}


async def test_a_packs_text_stays_text(club, ann, monkeypatch):
    said = []
    monkeypatch.setattr(
        discord.ui.TextDisplay, "__init__", _recording(discord.ui.TextDisplay.__init__, said)
    )
    pack = defaced(tomllib.loads(REGION))
    await upload(ann, as_toml(pack | {HOSTILE: 1, "format": HOSTILE}))
    await upload(ann, f"name = {HOSTILE}")
    await upload(ann, as_toml(pack))
    await ann.slash("pack list")
    await ann.slash("pack export", name=pack["name"])
    for name in "Inéz", "Eel", "Exci", "Salt", "Low", "Cust", "Punt", "Sand", "Wade", "":
        await ann.slash("card", name=HOSTILE + name)
    await ann.slash("mission new", pack=pack["name"])
    await ann.click(await ann.click(await ann.slash("squad open"), HOSTILE), "Weapons")
    await ann.slash("mission start")
    driver = ByControl(club, [ann])
    await driver.play(autopilot_policy(0), until=lambda board: board.hostiles)
    for command in "hand", "inspect", "odds", "hint", "mission status":
        await ann.slash(command)
    await ann.slash("board", show="text")
    await driver.play(autopilot_policy(0), until=lambda board: board.turn == 3)
    await ann.click(club.posts()[1], "Details")

    # Nothing takes effect in a code block, so long as the text cannot close it.
    prose = [re.sub(r"```[^`]*```", "", text) for text in said]
    assert sum("here" in text for text in prose) > 30
    assert [line for text in prose for line in text.splitlines() if LIVE.search(line)] == []


def _recording(init, said):
    def record(self, content, **options):
        said.append(content)
        init(self, content, **options)

    return record


def skills(*names):
    cards = (f'[skills.s{n}]\nname = "{name}"\ncost = 1\n' for n, name in enumerate(names))
    return HEADER + "".join(cards)


async def test_a_card_is_found_however_its_name_is_typed(ann):
    await upload(ann, skills("Sergeant O'Neil", "Bjørn"))
    for typed, name in ("oneil", "O'Neil"), ("neil", "O'Neil"), ("bjorn", "Bjørn"):
        assert any(name in each for each in await ann.suggestions("card", "name", typed))
        text = (await ann.slash("card", name=typed)).text
        assert name in text
        assert "Skill" in text


async def test_a_soldier_is_found_without_their_accents(ann):
    await upload(ann, changed('"Inéz"', '"Bjørn O\'Neil"'))
    await ann.slash("mission new", name="spring tide")
    for typed in "bjorn", "oneil":
        assert [*await ann.suggestions("squad remove", "soldier", typed)] == ["Bjørn O'Neil"]


async def test_names_that_are_nearly_the_same_can_each_be_chosen(ann):
    names = ["Bjørn", "Bjorn", "李", "黎", "🐺", "🦊", "Den 🐺", "Den 🦊"]
    await upload(ann, skills(*names))
    for name in names:
        text = (await ann.slash("card", name=name)).text
        assert name in text
        assert "Skill" in text


async def store(club, key, name, data):
    """As a release did that made other keys, and read other encodings."""
    frozen = FrozenPack.of(vetted(HEADER.replace("Extra", name)))
    await PackStore(club.bot.database).put(
        club.guild.id, Listing(key, name, frozen.digest), data, frozen.body, most=5
    )


async def test_packs_stored_under_other_keys_are_found_and_replaced(club, ann):
    await store(club, "ħamrun", "Ħamrun", b"one")
    assert await attached(await ann.slash("pack export", name="hamrun")) == b"one"
    await store(club, "hamrun", "Hamrun", b"two")
    assert await attached(await replace(ann, HEADER.replace("Extra", "Ħamrun"))) == b"one"
    assert await attached(await ann.slash("pack remove", name="Hamrun")) == b"two"
    assert "added 1 of" in (await ann.slash("pack list")).text


async def test_a_pack_stored_from_an_old_code_page_still_plays(club, ann):
    data = HEADER.replace("Extra", "Forêt").encode("cp1252")
    await store(club, "foret", "Forêt", data)
    await club.restart()
    await ann.slash("mission new", pack="foret")
    assert (await club.table()).pack.name == "Forêt"
    assert await attached(await ann.slash("pack export", name="Forêt")) == data
    assert "UTF-8" in (await upload(ann, data)).text


async def test_the_default_pack_holds_for_as_long_as_the_server_has_it(club, ann):
    await upload(ann, HEADER)
    assert "Pack: Extra" in (await ann.slash("mission defaults", pack="extra")).text
    await ann.slash("mission new")
    assert (await club.table()).pack.name == "Extra"
    await ann.slash("pack remove", name="Extra")
    await ann.slash("mission new", thread := await club.thread())
    assert (await club.table(thread)).pack.name == club.bot.tables.pack.name


def called(name):
    return HEADER.replace("Extra", name).encode()


@pytest.mark.parametrize("names", [("Raid 🌲", "Raid 🏜️"), ("दिल", "दाल"), ("Raid", "Raid+")])
async def test_names_that_differ_are_two_packs(club, ann, names):
    for name in names:
        assert "Added" in (await upload(ann, called(name))).text
    for name in names:
        assert await attached(await ann.slash("pack export", name=name)) == called(name)
    await ann.slash("mission new", pack=names[1])
    assert (await club.table()).pack.name == names[1]


async def test_emoji_may_be_left_out_of_a_name_until_that_is_ambiguous(club, ann):
    await store(club, "raid", "Raid 🌲", b"old")
    assert await attached(await ann.slash("pack export", name="raid")) == b"old"
    await upload(ann, called("Raid 🏜️"))
    assert "Which do you mean" in (await ann.slash("pack remove", name="raid")).text
    await upload(ann, called("Raid"))
    assert "added 3 of" in (await ann.slash("pack list")).text


async def test_a_replacement_asks_first_and_again_if_the_pack_has_changed(club, ann):
    first, second, third = (skills(name).encode() for name in ("One", "Two", "Three"))
    await upload(ann, first)
    question = await upload(ann, second)
    assert await attached(await ann.slash("pack export", name="Extra")) == first
    await replace(ann, third)
    again = await ann.click(question, "Replace it")
    assert await attached(await ann.click(again, "Replace it")) == third
    assert "out of date" in (await ann.click_late(again, "Replace it")).text
    assert await attached(await ann.slash("pack export", name="Extra")) == second


async def test_only_the_copies_that_a_mission_needs_are_kept(club, ann):
    for name in "Played", "Dropped", "Also dropped", "Briefed":
        await upload(ann, called(name))
        await ann.slash("mission new", pack=name)
        await ann.slash("pack remove", name=name)
        if name == "Played":
            await ann.slash("mission start")
        if name != "Briefed":
            await ann.slash("mission abandon")
            await ann.slash("confirm")
    await privacy.sweep(club.bot.tables, {club.guild.id})
    kept = await club.bot.database.rows("SELECT json_extract(body, '$.name') FROM packs")
    assert {name for (name,) in kept} == {"Played", "Briefed"}
    assert "Exercise" in (await ann.slash("mission export")).text


async def test_packs_in_play_leave_memory_when_the_cache_is_full(club, ann, monkeypatch):
    size = len(FrozenPack.of(vetted(HEADER)).body)
    monkeypatch.setattr("bot.tables.packs.CACHED_CHARACTERS", 2 * size + 10)
    await club.restart()
    packs, channels = [], [club.guild.create_text_channel(name) for name in "abcd"]
    for name, channel in zip("ABCD", channels, strict=True):
        await upload(ann, called(name))
        await ann.slash("mission new", channel, pack=name)
        await ann.slash("mission start", channel)
        packs.append(weakref.ref((await club.table(channel)).pack))
        await ann.slash("pack remove", name=name)
    gc.collect()
    assert [pack() is not None for pack in packs] == [False, False, True, True]
    assert (await club.table(channels[0])).pack.name == "A"


async def test_the_loop_runs_on_while_the_autopilot_thinks(club, thinkers, monkeypatch):
    thinkers.busy = True
    ann, bo = await club.begin("Ann", "Bo")
    await bo.slash("mission lend")
    loop, served = asyncio.get_running_loop(), []

    def slowly(*arguments):
        heard = threading.Event()
        loop.call_soon_threadsafe(heard.set)
        served.append(all(served) and heard.wait(10))
        return advise(*arguments)

    monkeypatch.setattr(lent, "advise", slowly)
    await ann.slash("done")
    await ann.slash("confirm")
    assert set(served) == {True}
