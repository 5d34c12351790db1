"""A pack's file in each of its forms: a workbook, a .csv of one kind of card, or TOML."""

from bot.packfiles.forms import (
    MOST_WORKBOOK_BYTES,
    Form,
    check_file_size,
    convert,
    ending_of,
    read_file,
    stem_of,
    write_file,
)
from bot.packfiles.writing import template

__all__ = [
    "MOST_WORKBOOK_BYTES", "Form", "check_file_size", "convert", "ending_of", "read_file",
    "stem_of", "template", "write_file",
]  # fmt: skip
