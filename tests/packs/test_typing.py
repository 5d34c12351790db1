"""Files as people save and type them."""

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from engine.cards.base import Span
from engine.cards.loader import freeze_pack, thaw_pack
from engine.cards.loader.parsing import decode
from tests.packs.samples import HEADER, REGION, changed, problems, vetted

CLEAN = vetted(REGION)
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"]


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_any_editors_encoding_gives_the_same_pack(encoding):
    pack = vetted(REGION.replace("\n", "\r\n").encode(encoding))
    assert pack == CLEAN
    assert pack.soldiers["inez"].name == "Inéz"


@given(
    st.text(st.characters(exclude_categories=["C", "Z"])),
    st.integers(1, 200),
)
@example("", 1)
@example("🐺★→§¤", 200)
@example("Лес李一ŁódźΩשלום", 200)
@example("低声㴀", 200)
def test_no_unicode_file_is_refused_or_garbled(name, times):
    text = f'name = "{name * times}"'
    for encoding in ENCODINGS:
        assert decode(text.encode(encoding)) == text
    assert decode(f"\ufeff{text}".encode("utf-16-be")) == text


@pytest.mark.parametrize("padding", ["", " "])  # only an even number of bytes can be UTF-16
@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("Inéz", "cp1252"),
        ("Łódź", "cp1250"),
        ("Лес", "cp1251"),
        ("森林", "gbk"),
        ("Inéz", "utf-32"),
    ],
)
def test_any_other_encoding_is_refused_with_how_to_save_it(name, encoding, padding):
    for text in HEADER.replace("Extra", name), REGION.replace("Inéz", name):
        (problem,) = problems((text + padding).encode(encoding, errors="replace"))
        assert "with UTF-8 as its encoding" in problem


@pytest.mark.parametrize(
    "swap",
    [
        ("[soldiers.inez]", '[Soldiers." Inéz"]'),
        ('"Inéz"', '" Ine\u0301z\u200b "'),
        ('soldier = "inez"', 'Soldier = "INÉZ "'),
        ('card = "eel-gun"', 'card = "Eel  Gun"'),
        ('card = "eel-gun"', 'card = "E’eł Gun"'),
        ('"silenced", "self_defense"', '"SILENCED", " Self-Defense"'),
        ('"Marais"\ncost = 3', '"MARAIS "\ncost = 3'),
        ('name = "Tide"', 'name = "tide"'),
        ("kill = [5, 8]", 'kill = ["5+", "8 +"]'),
        ("noise = -4", 'noise = "−4"'),
        ("ammo = 6", "ammo\xa0= 6.0"),
        ("amount = 1,", 'amount = "+1",'),
        ('stays = "3-8"', 'stays = "3 – 8"'),
        ('stays = "3-8"', 'stays = "3 to 8"'),
        ('"1-6" = ["miss"], "7-10" = ["1"]', '"1–6" = "Miss", "7+" = 1'),
        ('"2 again"', '"2  Again"'),
        ("support = true", 'support = "Yes"'),
        ("format = 1", 'Format = "1"'),
        ("[numbers]", "```\n```toml\n[numbers]"),
        ("own_region", '"Own Region"'),
        ('["vehicle"]', '"Vehicle"'),
    ],
)
def test_another_spelling_gives_the_same_pack(swap):
    assert vetted(changed(*swap)) == CLEAN


def test_an_open_range_reaches_a_d10_plus_a_hostile_value():
    pack = vetted(changed('reinforce = "1-2"', 'reinforce = "9+"'))
    assert pack.locations["salt-pans"].reinforce == Span(9, 20)


def test_what_was_read_freezes_and_thaws_unchanged():
    frozen = freeze_pack(CLEAN)
    assert thaw_pack(frozen) == CLEAN
    assert freeze_pack(thaw_pack(frozen)) == frozen


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (b"", "The file is empty"),
        (b"PK\x03\x04\x14\x00\x00", "not plain text"),
        (REGION.encode() + "# é".encode("cp1252"), "with UTF-8 as its encoding"),
        ('name = "Солончак"'.encode("cp1251"), "with UTF-8 as its encoding"),
        (changed('"Punt"', "“Punt”"), "Use straight quotes"),
        (changed('"3-8"', "3-8"), "Put a range or a roll in quotes"),
        (changed('"Punt"', "Punt"), "Put words in quotes"),
        (changed("[insertions.punt]", "[insertions.a punt]"), "Put an id with spaces"),
        (changed("ammo = 6", 'ammo = "1,000"'), "ammo: write a whole number from 0 to 30"),
        (changed("ammo = 6", "ammo = 1.5"), "not 1.5"),
        (changed("ammo = 6", "ammo = true"), "not true"),
        (changed("ammo = 6", "ammo = 6\nAmmo = 5"), "eel-gun.ammo: is written twice"),
        (changed('"7-10" = ["1"]', '"7-10" = 1, "7+" = 2'), "7-10 is written twice"),
        (REGION + '[skills.Wader]\nname = "W"\ncost = 2', "'Wader' is the same id again"),
        (changed("[skills.wader]", "[[skills]]"), "under the heading [skills.some-id]"),
        (changed("[skills.wader]", '[skills."брод"]'), "Latin letters"),
    ],
    ids=lambda value: value if len(value) < 50 else "",
)
def test_what_is_ambiguous_names_its_cause(source, cause):
    assert cause in "\n".join(problems(source))
