"""A pack's file in each of its forms: a workbook, a .csv of one kind of card, or TOML."""

from bot.packfiles.amending import Amendment, EditedCard, MoreCards, amend_file
from bot.packfiles.converting import Form, convert_file, write_pack
from bot.packfiles.reading import (
    MOST_WORKBOOK_BYTES,
    check_file_size,
    ending_of,
    read_file,
    vet_file,
)
from bot.packfiles.writing import template

__all__ = [
    "MOST_WORKBOOK_BYTES", "Amendment", "EditedCard", "Form", "MoreCards", "amend_file",
    "check_file_size", "convert_file", "ending_of", "read_file", "template", "vet_file",
    "write_pack",
]  # fmt: skip
