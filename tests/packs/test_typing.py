"""Files as people save and type them."""

import pytest

from engine.cards.base import Span
from engine.cards.loader import freeze_pack, thaw_pack
from tests.packs.samples import REGION, changed, problems, vetted

CLEAN = vetted(REGION)


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_any_editors_encoding_gives_the_same_pack(encoding):
    pack = vetted(REGION.replace("\n", "\r\n").encode(encoding))
    assert pack == CLEAN
    assert pack.soldiers["inez"].name == "Inéz"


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
        (REGION.encode() + "# é".encode("cp1252"), "encoding cannot be told"),
        ('name = "Солончак"'.encode("cp1251"), "encoding cannot be told"),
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
