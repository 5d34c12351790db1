"""What an upload shows, adding a few cards to a pack, and editing one."""

import os

import pytest

from bot.packfiles import read_file
from bot.processes import JobUnfinished
from bot.store.packs import Listing, PackStore
from bot.tables.pack_ratings import PackRater
from engine.advice.rating import Rating, rate
from engine.cards.pack import SECTIONS
from engine.play.vetting import vet_pack
from tests.chat.club import CHEAP
from tests.chat.positions import NASTY
from tests.packs.samples import BASE, HEADER, REGION, carrying, many, vetted

CALM = HEADER + '[skills.s1]\nname = "Calm"\ncost = 1\n'
BOLD = '[skills.bold]\nname = "Bold"\ncost = 2\n'
OWL_EYES = '[equipment.goggles]\nname = "Owl Eyes"\ncost = 1\n'


@pytest.fixture
def ann(club):
    return club.player("Ann", manage_guild=True)


async def upload(player, source, name="pack.toml", **options):
    return await player.slash("pack add", file=(name, source.encode()), **options)


async def files(answer):
    return {file.filename: await file.read() for file in answer.message.attachments}


async def stored(club):
    (pack,) = await club.bot.packs.all(club.guild.id)
    return pack


async def change(player, panel, **typed):
    return await player.send_form(await player.open_form(panel, next(iter(typed))), typed)


def answer_ratings(club, monkeypatch, run):
    monkeypatch.setattr(club.bot.pack_rater.thinking._thinkers, "run", run)


async def test_a_new_pack_shows_what_it_adds_to_ours_and_changes_in_them(ann):
    answer = await upload(ann, CALM + '[equipment.goggles]\nname = "Specs"\ncost = 1')
    assert "**1 card added**\n- Skills: Calm" in answer.text
    assert "**1 card changed**\n- Specs: Name “Goggles” → “Specs”" in answer.text
    assert answer.pictures[0]["description"] == "Extra: Specs and Calm."
    assert "To keep both, rename yours." in answer.text


async def test_a_regions_namesake_of_a_card_that_it_does_not_inherit_is_new(ann):
    ours = next(iter(BASE.locations))
    answer = await upload(ann, REGION + f'\n[locations.{ours}]\nname = "Elsewhere"')
    assert "Elsewhere" in answer.text
    assert "card changed" not in answer.text


async def test_a_replacement_shows_its_differences_before_and_after(club, ann):
    await upload(ann, CALM + BOLD)
    new = CALM.replace("cost = 1", "cost = 3") + BOLD.replace("old", "rave")
    question = await upload(ann, new + "[numbers]\nalarm_at = 29")
    assert "bold" in (await stored(club)).skills
    for shown in question, await ann.click(question, "Replace it"):
        assert "**1 card added**\n- Skills: Brave" in shown.text
        assert "- Calm: Cost 1 → 3" in shown.text
        assert "**1 card removed**\n- Skills: Bold" in shown.text
        assert f"Alarm at {BASE.numbers.alarm_at} → 29" in shown.text


async def test_a_long_list_comes_as_a_file_and_hides_no_removal(ann):
    await upload(ann, HEADER + many("skills", 300, "cost = 1") + BOLD)
    question = await upload(ann, HEADER + many("skills", 300, "cost = 2"))
    assert "Skills: Bold" in question.text
    assert (await files(question))["changes.txt"].decode().count("Cost 1 → 2") == 300


async def test_a_damaged_pack_can_be_replaced(club, ann):
    listing = Listing("extra", "Extra", "0")
    await PackStore(club.bot.database).put(club.guild.id, listing, b"?", "{}", most=5)
    assert "can no longer be read" in (await upload(ann, BOLD, to="Extra")).text
    await ann.click(await upload(ann, CALM), "Replace it")
    assert "s1" in (await stored(club)).skills


async def test_the_pack_is_shown_and_playable_before_its_ratings_are_in(
    club, ann, thinkers, monkeypatch
):
    meanwhile = []

    async def run(job, **limits):
        edits = club.requests("PATCH", "/webhooks/*")
        meanwhile.append((len(edits), (await stored(club)).name))
        return Rating(0.2, 0.06)

    answer_ratings(club, monkeypatch, run)
    answer = await upload(ann, REGION)
    assert "**Spring Tide**: about 20%, which is hard (it is listed as" in answer.text
    assert (meanwhile, thinkers.jobs) == ([(1, "Salt Coast")], [])


async def test_a_pack_is_kept_when_it_cannot_be_rated(club, ann, monkeypatch):
    async def run(job, **limits):
        raise JobUnfinished

    answer_ratings(club, monkeypatch, run)
    assert "**Spring Tide**: not rated" in (await upload(ann, REGION)).text
    assert (await stored(club)).name == "Salt Coast"


async def test_a_pack_with_no_ready_mission_has_a_deal_rated(ann):
    assert "- A random deal: " in (await upload(ann, REGION.partition("[scenarios")[0])).text


async def test_ratings_come_from_a_process_of_their_own():
    rater, region = PackRater(CHEAP), vet_pack(REGION, BASE)
    with rater.pool.started():
        ((scenario, rating),) = await rater.rate(region, "digest")
        assert rater.pool.run(os.getpid, 10) != os.getpid()
    assert rating == rate(region.pack, scenario.setup(), CHEAP.rating_games)


async def test_a_text_card_goes_from_a_spreadsheet_into_play_and_nothing_is_rated(club, ann):
    await upload(ann, CALM)
    rows = "Name,Window,Copies,Card text\nBribe,Turn,200,=Gain 1 XP."
    question = await upload(ann, rows, "more.csv", to="Extra")
    for shown in question, await ann.click(question, "Add them"):
        assert "**Unrated**" in shown.text
    book = (await files(await ann.slash("pack export", name="Extra")))["extra.xlsx"]
    assert vetted(read_file(book)).actions["bribe"].rules_text == "=Gain 1 XP."
    await ann.slash("mission new", pack="Extra")
    await ann.slash("mission start")
    offer = await ann.click(await ann.slash("play", card="Bribe"), "Ash: Play Bribe")
    assert "Adjust…" in (await ann.click(offer, "Play")).labels
    assert "“=Gain 1 XP.”" in club.post.text


async def test_a_csv_adds_to_a_pack_and_may_name_its_cards(club, ann):
    await upload(ann, REGION)
    before = await stored(club)
    rows = "Name;Cost;Health;Cover;Move;Shadows;Loadout;Gear\nNell;9;5;3;2;6;12;Eel Gun"
    question = await upload(ann, rows, "soldiers.csv", to="salt coast")
    assert await stored(club) == before
    done = await ann.click(question, "Add them")
    assert (await files(done))["salt-coast.toml"] == REGION.encode()
    assert "out of date" in (await ann.click_late(question, "Add them", on=done)).text

    await club.restart()
    after = await stored(club)
    assert after.cards == before.cards | {"nell": after.soldiers["nell"]}
    assert [after.cards[name].name for name in after.soldiers["nell"].gear] == ["Eel Gun"]
    for data in (await files(await ann.slash("pack export", name="Salt Coast"))).values():
        assert vetted(read_file(data)) == after


async def test_toml_that_outgrows_its_limit_becomes_a_workbook(club, ann):
    wordy = f'cost = 1, flavor = "{"語" * 400}"'
    await upload(ann, HEADER + many("skills", 500, wordy))
    question = await upload(ann, many("equipment", 500, wordy), to="Extra")
    await ann.click(question, "Add them")
    assert {"ski-499", "equ-499"} <= (await stored(club)).cards.keys()
    assert "extra.xlsx" in await files(await ann.slash("pack remove", name="Extra"))


async def test_a_row_replaces_the_card_of_its_name(club, ann):
    await upload(ann, CALM)
    question = await upload(ann, "Name,Cost\nCalm,4", "skills.csv", to="Extra")
    assert "- Calm: Cost 1 → 4" in question.text
    await ann.click(question, "Add them")
    skills = (await stored(club)).skills
    assert (skills["s1"].cost, "calm" in skills) == (4, False)
    assert not (await upload(ann, "Name,Cost\nCalm,4", "skills.csv", to="Extra")).labels


async def test_problems_in_added_cards_name_their_own_cells(ann):
    await upload(ann, CALM)
    answer = await upload(ann, "Name,Cost\nBold,1\nCalm,x", "skills.csv", to="Extra")
    assert "skills, row 3, column B (Cost): write a whole number" in answer.text
    assert "no cards to add" in (await upload(ann, HEADER, to="Extra")).text
    assert "no pack of that name" in (await upload(ann, BOLD, to="Other")).text


async def test_a_file_that_would_replace_a_pack_can_add_to_it_instead(club, ann):
    await upload(ann, CALM)
    question = await ann.click(await upload(ann, HEADER + BOLD), "Add to it instead")
    assert "removed" not in question.text
    await ann.click(question, "Add them")
    assert {"s1", "bold"} <= (await stored(club)).skills.keys()


async def test_two_additions_at_once_both_last(club, ann):
    await upload(ann, CALM)
    first = await upload(ann, BOLD, to="Extra")
    second = await upload(ann, BOLD.replace("old", "rave"), to="Extra")
    await ann.click(first, "Add them")
    again = await ann.click(second, "Add them")
    assert "has changed since" in again.text
    await ann.click(again, "Add them")
    assert {"s1", "bold", "brave"} <= (await stored(club)).skills.keys()


async def test_a_card_is_edited_in_a_cells_words_and_seen_before_it_is_saved(club, ann):
    await upload(ann, "Name,Cost\nCalm,1", "Our skills.csv")
    before = await stored(club)
    panel = await ann.slash("pack edit", card="calm")
    form = await ann.open_form(panel, "Cost")
    assert form[1]["Cost"]["value"] == "1"
    preview = await ann.send_form(form, {"Name": "Cool", "Modifiers": "+1 attack against a runner"})
    assert "Modifiers blank → “+1 attack against a runner”" in preview.text
    assert preview.pictures[0]["description"] == "Not saved yet: Calm and Cool."
    assert await stored(club) == before

    assert "Saved **Our skills**" in (await ann.click(preview, "Save")).text
    after = await stored(club)
    assert (after.skills["calm"].name, after.skills["calm"].modifiers[0].amount) == ("Cool", 1)
    exported = await files(await ann.slash("pack export", name="Our skills"))
    assert vetted(read_file(exported["our-skills.xlsx"])) == after


async def test_a_mistake_names_its_field_and_keeps_what_was_typed(club, ann):
    await upload(ann, CALM)
    wrong = await change(ann, await ann.slash("pack edit", card="Calm"), Name="Cool", Cost="x")
    assert "- Cost: write a whole number" in wrong.text
    assert "Save" not in wrong.labels
    await ann.click(await change(ann, wrong, Cost="2"), "Save")
    card = (await stored(club)).skills["s1"]
    assert (card.name, card.cost) == ("Cool", 2)


async def test_an_edit_that_spoils_another_card_names_it(ann):
    await upload(ann, REGION)
    answer = await change(ann, await ann.slash("pack edit", card="Inez"), Cost="150")
    assert "Elsewhere in the pack, Ready-made missions, Spring Tide (Squads" in answer.text


@pytest.mark.parametrize("pack", [vetted(HEADER + OWL_EYES)])
async def test_a_renamed_card_is_still_known_to_those_that_named_it(club, ann):
    rows = "Name;Cost;Health;Cover;Move;Shadows;Loadout;Gear\nNell;9;5;3;2;6;12;Owl Eyes"
    await upload(ann, rows, "soldiers.csv")
    preview = await change(ann, await ann.slash("pack edit", card="Owl Eyes"), Name="Specs")
    await ann.click(preview, "Save")
    pack = await stored(club)
    assert [pack.cards[name].name for name in pack.soldiers["nell"].gear] == ["Specs"]


async def test_every_kind_of_card_opens_and_comes_through_its_form_unchanged(club, ann):
    await upload(ann, HEADER)
    for section in SECTIONS:
        for card in [*BASE.sections[section].values()][:1]:
            offered = await ann.suggestions("pack edit", "card", card.name)
            name = next(each for each in offered if each in (card.name, f"{card.name} ({card.id})"))
            answer = await change(ann, await ann.slash("pack edit", card=name), Name=card.name)
            assert "No card differs" in answer.text
            assert "Save" not in answer.labels


async def test_a_card_in_two_packs_is_asked_about(ann):
    await upload(ann, CALM)
    await upload(ann, CALM.replace("Extra", "Other"))
    assert "Which do you mean" in (await ann.slash("pack edit", card="Calm")).text
    assert "In Other" in (await ann.slash("pack edit", card="Calm (Other)")).text


async def test_an_edit_leaves_a_briefed_mission_alone(club, ann):
    await upload(ann, REGION)
    await ann.slash("mission new", name="spring tide")
    preview = await change(ann, await ann.slash("pack edit", card="Eel Gun"), Kill="9")
    await ann.click(preview, "Save")
    assert (await club.table()).pack == vetted(REGION) != await stored(club)


async def test_a_form_that_outlives_a_restart_hands_back_what_was_typed(club, ann):
    await upload(ann, CALM)
    form = await ann.open_form(await ann.slash("pack edit", card="Calm"), "Flavor")
    await club.restart()
    answer = await ann.send_form(form, {"Flavor": "A long story."})
    assert "out of date" in answer.text
    assert b"Flavor: A long story." in (await files(answer))["typed.txt"]


async def test_only_a_manager_edits_or_adds_to_a_pack(club, ann):
    await upload(ann, CALM)
    bo = club.player("Bo")
    assert "Manage Server" in (await bo.slash("pack edit", card="Calm")).text
    assert "Manage Server" in (await upload(bo, BOLD, to="Extra")).text


async def test_what_is_typed_stays_text(ann):
    await upload(ann, CALM)
    preview = await change(ann, await ann.slash("pack edit", card="Calm"), Flavor=NASTY)
    saved = await ann.click(preview, "Save")
    for shown in preview, saved, await ann.slash("pack edit", card="Calm"):
        assert "everyone" in shown.text
        assert not any(live in shown.text for live in ("@everyone", "<#1>", "**x**", "http://"))


async def test_an_edit_calls_other_cards_by_their_names(club, ann):
    await upload(ann, carrying("a", a="Marsh Light"))
    panel = await ann.slash("pack edit", card="Kit")
    assert "**Gear** · Marsh Light" in panel.text
    await ann.click(await change(ann, panel, Cost="2"), "Save")
    assert (await stored(club)).soldiers["kit"].gear == ("a",)
