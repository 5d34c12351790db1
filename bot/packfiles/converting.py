"""Giving a pack as a workbook or as TOML."""

from enum import StrEnum, auto

import tomli_w

from bot.packfiles.reading import read_file
from bot.packfiles.writing import write_workbook
from engine.cards.pack import Pack
from engine.queries import Source, tidied


class Form(StrEnum):
    """Those that we write."""

    XLSX = auto()
    TOML = auto()


def convert_file(data: bytes, name: str, form: Form, base: Pack) -> bytes:
    return write_file(read_file(data, name), form, base)


def write_pack(pack: Pack, form: Form) -> bytes:
    """With every card that it has, so that it stands alone."""
    table = pack.model_dump(mode="json", exclude_defaults=True)
    for section in table.keys() & pack.sections.keys():
        for card in table[section].values():
            del card["id"]
    return write_file(Source(table), form, base=None)


def write_file(source: Source, form: Form, base: Pack | None) -> bytes:
    """Raises a PackError if a card cannot be read."""
    table = tidied(source, base)
    return write_workbook(table, base) if form is Form.XLSX else tomli_w.dumps(table).encode()
