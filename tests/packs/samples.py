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
