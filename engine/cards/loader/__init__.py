"""Reading packs as people write them, and the resolved form in which a mission keeps its own.

A file goes through `decoding`, `parsing`, `reading` and `drafting`, which forgive what they safely
can. A frozen pack goes through none of them.
"""

from pydantic import ValidationError

from engine.cards.loader.drafting import draft_pack
from engine.cards.pack import Pack
from engine.errors import PackError, problems


def load_pack(source: str | bytes, base: Pack | None = None) -> Pack:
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
