"""Reading packs as people write them, and the resolved form in which a mission keeps its own.

A file goes through `parsing`, `reading` and `drafting`, which forgive what they safely
can. A frozen pack goes through none of them.
"""

from typing import Any

from pydantic import ValidationError

from engine.cards.loader.drafting import Header, draft_pack
from engine.cards.loader.sources import Source
from engine.cards.pack import Pack
from engine.errors import PackError, problems


def load_pack(source: str | bytes | Source, base: Pack | None = None) -> Pack:
    """Read a pack, or raise a PackError that lists what is wrong with it.

    `base` is the pack that `extends = "base"` refers to.
    """
    return draft_pack(source, base).finished()


def freeze_pack(pack: Pack) -> str:
    return pack.model_dump_json(exclude_defaults=True)


def thaw_pack(frozen: str) -> Pack:
    try:
        return Pack.model_validate_json(frozen)
    except ValidationError as error:
        raise PackError(problems(error)) from error


def pack_schema() -> dict[str, Any]:
    """A JSON Schema of a pack file in its plainest spelling, for editors."""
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
