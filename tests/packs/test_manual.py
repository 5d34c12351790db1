"""The pages on packs are enough to write a pack from."""

import re

import assets
import engine
from bot.render.scenes import PAINTERS
from engine.advice.simulation import autopilot_policy, play_out
from engine.cards.effects import AttackType, Condition, Do, Stat, Window
from engine.cards.gear import GearKeyword
from engine.cards.hostiles import Entry, HostileKeyword
from engine.cards.pack import SECTIONS
from engine.cards.places import Failure, Goal, PlaceKeyword, RouteName
from engine.cards.sheets import SHEETS, card_from, title_of
from engine.play.vetting import vet_pack
from tests.cli.shell import ROOT

PAGE = (ROOT / "docs" / "pack-fields.md").read_text(encoding="utf-8")
CELLS = (ROOT / "docs" / "packs.md").read_text(encoding="utf-8")


def test_the_examples_make_a_pack_that_plays():
    source = "\n".join(re.findall(r"```toml\n(.*?)```", PAGE, re.DOTALL))
    pack = vet_pack(source, engine.load_pack(assets.base_pack())).pack
    assert play_out(pack, pack.scenarios["dry-run"].setup(), 1, autopilot_policy(1)).turns > 1


def test_the_whole_vocabulary_is_there():
    vocabularies = (
        *(Do, Stat, Condition, Window, AttackType, Goal, Failure, RouteName, Entry),
        *(GearKeyword, HostileKeyword, PlaceKeyword, PAINTERS),
    )
    words = [word for vocabulary in vocabularies for word in vocabulary]
    assert [word for word in words if not re.search(f'[`"]{word}[`"]', PAGE)] == []
    assert [kind for kind in SECTIONS if not re.search(rf"[`\[]{kind}[`.]", PAGE)] == []


def test_the_examples_of_cells_can_be_read():
    sections = {title_of(section): section for section in SHEETS}
    table = CELLS.partition("## What goes in a cell")[2].partition("\n## ")[0]
    rows = re.findall(r"^\| (.+?) \| (.+?) \| (`.+) \|$", table, re.MULTILINE)
    assert len(rows) > 10
    for title, heading, examples in rows:
        for example in re.findall("`(.+?)`", examples):
            _, card = card_from(sections[title], {heading: example})
            assert card or example == "Stationary"
