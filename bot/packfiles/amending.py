"""Changing a part of a pack: the cards of another file, or the cells of one card."""

from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from bot.packfiles.converting import Form, write_file
from bot.packfiles.reading import ending_of, read_file, vet_file
from engine.cards.pack import Pack
from engine.errors import PackError
from engine.queries import Source, Vetted, sheets, tidied, vet_pack


class MoreCards(NamedTuple):
    data: bytes
    file_name: str

    def source(self) -> Source:
        return read_file(self.data, self.file_name)


class EditedCard(NamedTuple):
    section: str
    cells: Mapping[str, str]  # all of them, by heading

    @property
    def id(self) -> str:
        return self.cells["Id"]

    def source(self) -> Source:
        return sheets.lone_card(self.section, self.cells)


Amendment = MoreCards | EditedCard


def amend_file(data: bytes, name: str, amendment: Amendment, base: Pack) -> tuple[bytes, Vetted]:
    """The pack's file written anew, and what it then holds. Raises a PackError."""
    try:
        table = tidied(read_file(data, name), base) | {"name": name}
    except PackError as error:
        raise PackError(
            "The pack's own file can no longer be read. "
            f"Get it with /pack export, mend it and upload it again.\n{error}"
        ) from error
    source = sheets.merged(table, amendment.source())
    vet_pack(source, base)  # here a problem can still be traced to the cell that was typed
    if ending_of(data) == Form.TOML:
        with suppress(PackError):  # our layout of it may be too large, and a workbook holds more
            return _written(source, Form.TOML, base)
    return _written(source, Form.XLSX, base)


def _written(source: Source, form: Form, base: Pack) -> tuple[bytes, Vetted]:
    """It is read back, so that what is played is just what the file says."""
    data = write_file(source, form, base)
    return data, vet_file(data, "", base)._replace(skipped=source.skipped)
