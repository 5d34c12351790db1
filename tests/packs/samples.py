"""Packs to try things on. They extend the frozen test pack, so tuning the real one spares them."""

import json
from pathlib import Path

import pytest

from engine.errors import PackError
from engine.play.vetting import vet_pack
from tests.chat.club import frozen_pack

BASE = frozen_pack()
HEADER = 'format = 1\nname = "Extra"\nextends = "base"\n'
REGION = (Path(__file__).parent / "salt_coast.toml").read_text(encoding="utf-8")
# Cards of every kind, typed into the template in LibreOffice.
PEAT_COUNTRY = (Path(__file__).parent / "peat_country.ods").read_bytes()


def vetted(source):
    return vet_pack(source, BASE).pack


def problems(source):
    with pytest.raises(PackError) as error:
        vetted(source)
    return str(error.value).splitlines()


def changed(*swaps):
    """The region, with each old text swapped for the new one after it."""
    text = REGION
    for old, new in zip(swaps[::2], swaps[1::2], strict=True):
        assert old in text
        text = text.replace(old, new, 1)
    return text


def as_toml(data):
    def inline(value):
        if isinstance(value, dict):
            return "{" + ", ".join(f"{json.dumps(k)} = {inline(v)}" for k, v in value.items()) + "}"
        if isinstance(value, list):
            return f"[{', '.join(map(inline, value))}]"
        return json.dumps(value, ensure_ascii=False)

    return "\n".join(f"{json.dumps(key)} = {inline(value)}" for key, value in data.items())


def many(section, number, fields):
    cards = (f'{section}-{n} = {{ name = "{section} {n}", {fields} }}' for n in range(number))
    return f"[{section}]\n" + "\n".join(cards).replace(f"{section}-", f"{section[:3]}-") + "\n"


def largest():
    """At the limits all at once: 2,000 cards, and 8 Soldiers of 30 Actions and 50 guns each
    against 50 Hostiles. It extends the real pack.
    """
    boost = ", ".join(['{ stat = "attack", amount = 1 }'] * 8)
    padding = f'flavor = "{"x" * 150}", modifiers = [{boost}]'
    guns = json.dumps([f"wea-{n}" for n in range(50)])
    soldier = "cost = 1, health = 12, cover = 20, move = 9, shadows = 1, loadout = 200"
    squad = ", ".join(f'{{ soldier = "sol-{n}" }}' for n in range(8))
    foe = 'value = 1, cover = 9, reticles = 1, alarm = 9, attack = { "1-10" = ["miss"] }'
    terms = "time = 30, resources = 200, objective_slot = 12, confusion = 1"
    return (
        HEADER
        + "own_region = true\n"
        + many("weapons", 900, f"cost = 0, kill = [5, 5, 5], ammo = 30, reload = 1, {padding}")
        + many("skills", 900, f"cost = 0, {padding}")
        + many("actions", 180, f'window = "attack", support = true, {padding}')
        + many("soldiers", 8, f"{soldier}, gear = {guns}, actions = {[30] * 12}")
        + many("unrevealed", 1, foe)
        + many("hostiles", 1, f'{foe}, unrevealed = "unr-0", copies = 200')
        + many("locations", 1, "copies = 20")
        + many("objectives", 1, f'goal = "escape", hostiles = {[50] * 6}')
        + many("missions", 1, f'{terms}, activity = {{ "1+" = 3 }}')
        + "[scenarios.horde]\n"
        + 'name = "Horde"\ndifficulty = "hard"\nplayers = "1-6"\nminutes = 200\n'
        + 'orders = { insertion = "on-foot", mission = "mis-0", objective = "obj-0" }\n'
        + f"squads = [{{ soldiers = [{squad}] }}]\n"
    )


def carrying(*gear, **names):
    """Kit, who has this free gear, and Equipment with these ids and names."""
    kit = {"name": "Kit", "cost": 1, "health": 3, "cover": 1, "move": 1, "shadows": 7, "loadout": 9}
    equipment = {key: {"name": name, "cost": 0} for key, name in names.items()}
    return HEADER + as_toml({"equipment": equipment, "soldiers": {"kit": kit | {"gear": [*gear]}}})
