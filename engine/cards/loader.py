"""Reading packs from TOML, and the resolved form in which a mission keeps its own."""

import tomllib

from pydantic import ValidationError

from engine.cards.pack import Pack
from engine.errors import PackError, problems


def load_pack(toml: str) -> Pack:
    """Read a pack, or raise a PackError that lists what is wrong with it."""
    try:
        return Pack.model_validate(tomllib.loads(toml))
    except tomllib.TOMLDecodeError as error:
        raise PackError(f"The pack is not valid TOML: {error}") from error
    except ValidationError as error:
        raise PackError(problems(error)) from error


def freeze_pack(pack: Pack) -> str:
    return pack.model_dump_json(exclude_defaults=True)


def thaw_pack(frozen: str) -> Pack:
    try:
        return Pack.model_validate_json(frozen)
    except ValidationError as error:
        raise PackError(problems(error)) from error
