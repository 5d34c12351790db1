"""The sheets follow the models, and a card survives its row."""

import pytest

import assets
import engine
from bot.render.scenes import PAINTERS
from engine.cards.loader.sources import Source
from engine.cards.loader.tidying import plain, tidied
from engine.cards.sheets import (
    SHEETS,
    card_from,
    cells_of,
    columns_of,
    names_in,
    title_of,
    unmistakable,
)
from engine.cards.sheets.columns import columns_by_key
from engine.cards.sheets.entries import key
from tests.engine import mission_types
from tests.engine.kit import FULL_PACK

OURS = engine.load_pack(assets.base_pack())


def test_every_column_has_a_note():
    """A new field needs one in engine/cards/sheets/notes.py."""
    assert [(s, c.field) for s in SHEETS for c in columns_of(s) if not c.note] == []


@pytest.mark.parametrize("section", SHEETS)
def test_no_two_headings_can_be_mistaken(section):
    found = columns_by_key(section)
    for column in columns_of(section):
        assert found[key(column.heading)] == column
    assert len(title_of(section)) <= 31  # Excel's limit


def test_the_note_on_scenes_lists_them_all():
    (note,) = (column.note for column in columns_of("locations") if column.field == "scene")
    assert [scene for scene in PAINTERS if scene not in note] == []


@pytest.mark.parametrize(
    "pack", [OURS, FULL_PACK, mission_types.PACK], ids=["ours", "full", "types"]
)
def test_every_card_comes_back_from_its_cells(pack):
    names = unmistakable(names_in(pack))
    back = {
        section: dict(card_from(section, cells_of(section, card, names)) for card in cards.values())
        for section, cards in pack.sections.items()
    }
    table = tidied(Source({"format": 1, "name": "Back", **back}))
    for section, cards in pack.sections.items():
        assert table.get(section, {}) == {name: plain(card) for name, card in cards.items()}
