"""Reading a pack's file, whose form is told by what is in it."""

import re
from contextlib import suppress

from bot.packfiles.delimited import has_headings, read_delimited
from bot.packfiles.workbooks import is_ods, read_workbook
from engine.cards.pack import Pack
from engine.errors import PackError
from engine.queries import (
    Source,
    Vetted,
    check_size,
    decode,
    read_toml,
    sheets,
    tidy,
    vet_pack,
)

# Google Sheets writes out every empty cell that has a format.
MOST_WORKBOOK_BYTES = 4 * 2**20

_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_WORKBOOKS = ".xlsx", ".xlsm", ".ods"
_FORMAT_LINE = re.compile(rb"^\W{0,20}format\W{0,20}=", re.IGNORECASE | re.MULTILINE)
_ENDING = re.compile(r"\.(toml|txt|xlsx|xlsm|xls|ods|csv|tsv)$", re.IGNORECASE)


def read_file(data: bytes, name: str = "") -> Source:
    """`name` is the file's, or that of the pack which it gave. Raises a PackError."""
    stem = _stem_of(name)
    if data.startswith(_OLD_OFFICE):
        raise PackError(
            "The workbook has a password, or is in the old .xls form. "
            "Save it as .xlsx, with no password."
        )
    if not data:
        raise PackError("The file is empty. Save it again.")
    if data.startswith(_ZIP) or (name.lower().endswith(_WORKBOOKS) and not _is_delimited(data)):
        check_file_size(len(data), ".xlsx")
        return sheets.read_sheets(read_workbook(data), stem)
    check_size(len(data))
    if not name.lower().endswith((".csv", ".tsv")):
        try:
            return read_toml(data)
        except PackError:
            if not _is_delimited(data):
                raise
    return sheets.read_sheets([read_delimited(_text_of_csv(data), stem)], stem)


def vet_file(data: bytes, name: str, base: Pack) -> Vetted:
    return vet_pack(read_file(data, name), base)


def ending_of(data: bytes) -> str:
    """For a file that `read_file` has taken. It is quick, and does not parse the file again."""
    if data.startswith(_ZIP):
        return "ods" if is_ods(data) else "xlsx"
    return "toml" if _FORMAT_LINE.search(data.replace(b"\0", b"")) else "csv"


def _stem_of(name: str) -> str:
    """A pack's name from its file's, in which Discord puts an underscore for each space."""
    return tidy(_ENDING.sub("", name).replace("_", " "))[:40].strip() or "My cards"


def check_file_size(size: int, name: str) -> None:
    if not name.lower().endswith(_WORKBOOKS):
        check_size(size)
    elif size > MOST_WORKBOOK_BYTES:
        raise PackError(
            f"The file has {size:,} bytes, and a workbook may have {MOST_WORKBOOK_BYTES:,} (4 MB). "
            "Take out any pictures."
        )


def _is_delimited(data: bytes) -> bool:
    with suppress(PackError):
        return has_headings(decode(data))
    return False


def _text_of_csv(data: bytes) -> str:
    try:
        return decode(data)
    except PackError as error:
        raise PackError(
            "The .csv is not in UTF-8. An old code page does not say which letters its bytes are. "
            'Save it as .xlsx, or as "CSV UTF-8".'
        ) from error
