"""In a workbook, one card refers to another by its name, unless that could mean a third."""

from io import BytesIO

import pytest
from python_calamine import CalamineWorkbook

from bot.packfiles import Form, convert_file, template, vet_file
from engine.cards.sheets import differences
from engine.errors import PackError
from tests.packs.samples import BASE, as_toml, carrying, vetted


def first_row(book, title):
    sheet = CalamineWorkbook.from_filelike(BytesIO(book)).get_sheet_by_name(title)
    return dict(zip(*sheet.to_python()[:2], strict=True))


@pytest.mark.parametrize(
    ("source", "cell"),
    [
        (carrying("goggles", "a", a="Marsh Light"), "Goggles, Marsh Light"),
        (carrying("a", a="Фонарь"), "Фонарь"),
        (carrying("a", a="May 4"), "May 4"),
        (carrying("a", a="Rope, long"), '"Rope, long"'),
        (carrying("a", a="Lamp", b="lamp"), "a"),
        (carrying("a", a="Goggles"), "a"),
        (carrying("a", a="B", b="Lamp"), "a"),
    ],
)
def test_a_name_is_written_wherever_it_leads_back_to_its_card(source, cell):
    book = convert_file(source.encode(), "", Form.XLSX, BASE)
    assert first_row(book, "Soldiers")["Gear"] == cell
    assert vet_file(book, "", BASE).pack == vetted(source)


def with_a_mission(source, purchase):
    ours = next(iter(BASE.scenarios.values()))
    mission = ours.model_dump(mode="json", exclude={"id"}, exclude_defaults=True)
    mission["squads"] = [{"soldiers": [{"soldier": "kit", "gear": [purchase]}]}]
    return (source + "\n" + as_toml({"scenarios": {"trial": mission}})).encode()


@pytest.mark.parametrize("name", ["Skill Book", "Tea with Rum", "Map and Pen", "None", "A: b (c)"])
def test_a_name_is_not_taken_for_the_words_of_a_squad(name):
    source = with_a_mission(carrying(a=name), {"card": "a", "attachments": ["a"]})
    book = convert_file(source, "", Form.XLSX, BASE)
    assert convert_file(book, "", Form.TOML, BASE) == convert_file(source, "", Form.TOML, BASE)


def test_the_templates_examples_use_names():
    back = first_row(template(BASE), "Hostiles")["Unrevealed"]
    assert back in [card.name for card in BASE.unrevealed.values()]


def test_a_change_is_told_in_names():
    before, after = (vetted(carrying(gear, a="Marsh Light")) for gear in ("goggles", "a"))
    assert differences(before, after).changed[0].cells == (("Gear", "Goggles", "Marsh Light"),)


def test_a_misspelt_name_is_answered_with_the_name():
    book = convert_file(carrying("marsh-lite", a="Marsh Light").encode(), "", Form.XLSX, BASE)
    with pytest.raises(PackError, match=r"did you mean Marsh Light\?"):
        vet_file(book, "", BASE)


@pytest.mark.parametrize(
    ("card", "advice"),
    [("marsh-lite", "did you mean Marsh Light"), ("calm", '"skill Calm"')],
)
def test_a_squads_wrong_card_is_answered_with_what_would_work(card, advice):
    cards = carrying(a="Marsh Light") + '\nskills.calm = { name = "Calm", cost = 1 }'
    source = with_a_mission(cards, {"card": card})
    with pytest.raises(PackError, match=advice):
        vet_file(convert_file(source, "", Form.XLSX, BASE), "", BASE)
