"""A JSON Schema of a pack file in its plainest spelling, for editors."""

from typing import Any

from engine.cards.loader.drafting import Header
from engine.cards.pack import Pack


def pack_schema() -> dict[str, Any]:
    header, schema = Header.model_json_schema(), Pack.model_json_schema()
    for part in schema["$defs"].values():
        # A card's id is the name of its table.
        if part.get("properties", {}).pop("id", None):
            part["required"].remove("id")
    # All the rest may be inherited.
    del schema["$defs"]["Numbers"]["required"]
    return schema | {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "properties": header["properties"] | schema["properties"],
        "required": header["required"],
    }
