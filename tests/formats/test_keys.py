"""The keys of all that is stored. To rename one, keep its alias or add an upgrade step."""

import json
from pathlib import Path

import pytest
from pydantic import TypeAdapter

from bot.chat.ui.intents import Intent
from bot.narration.chronicle import Note
from bot.tables.schedule import Prefs
from bot.tables.state import Lobby, TableState
from engine.cards.pack import Pack
from engine.state.events import Event
from engine.state.save import _Snapshot
from engine.state.view import View

STORED = {
    "save": _Snapshot,
    "view": View,
    "event": Event,
    "pack": Pack,
    "lobby": Lobby,
    "table": TableState,
    "note": Note,
    "panel": Intent,
    "prefs": Prefs,
}


def keys(name):
    """Each key, place in a row and value of an enum, by its path, and whether it must be there."""
    schema, found = TypeAdapter(STORED[name]).json_schema(), {}

    def walk(part, path):
        part = schema["$defs"][part["$ref"].rpartition("/")[2]] if "$ref" in part else part
        fields = part.get("properties", {})
        if "flavor" in fields and name != "pack":
            return  # a card, which is stored as its id
        if kind := fields.get("kind", {}).get("const"):
            path = kind
        found.update((f"{path}={value}", False) for value in part.get("enum", ()))
        for key, field in [*fields.items(), *enumerate(part.get("prefixItems", ()))]:
            found[f"{path}.{key}"] = key in part.get("required", ())
            walk(field, f"{path}.{key}")
        inner = [part.get("items"), part.get("additionalProperties"), part.get("propertyNames")]
        inner += part.get("patternProperties", {}).values()
        for each in *inner, *part.get("anyOf", ()), *part.get("oneOf", ()):
            if isinstance(each, dict):
                walk(each, path)

    walk(schema, "")
    return found


@pytest.mark.parametrize("name", STORED)
def test_what_format_1_stored_has_the_same_keys_and_needs_no_new_one(name):
    released = set(json.loads(Path(__file__).with_name("keys.json").read_text())[name].split())
    now = keys(name)
    assert released - set(now) == set()
    holders = {key.rpartition(".")[0] for key in released if "=" not in key}
    required = {key for key in now if now[key] and key.rpartition(".")[0] in holders}
    assert required - released == set()
