"""Reading a .csv, with commas, semicolons or tabs."""

import csv
from contextlib import suppress
from io import StringIO
from itertools import islice

from engine.errors import PackError
from engine.queries import sheets

DELIMITERS = ",;\t|"
OPENING_ROWS = 100  # which hold the headings


def has_headings(text: str) -> bool:
    return _layout(text)[2] > 1


def read_delimited(text: str, title: str) -> sheets.Sheet:
    delimiter, header, known = _layout(text)
    rows: list[list[str]] = []
    try:
        rows.extend(
            csv.reader(StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
        )
    except csv.Error as error:
        raise PackError(
            f'{title}, row {len(rows) + 1}: a " has no partner, or a cell is far too long; '
            'put a cell that has a " in quotes, and double its own'
        ) from error
    # A spreadsheet makes every row as long as the widest, so only a typed file has this.
    for number, row in enumerate(rows[header + 1 :], start=header + 2):
        if known and any(row[len(rows[header]) :]):
            raise PackError(
                f"{title}, row {number}: it has more cells than there are headings; "
                f"put quotes around a cell that has a {delimiter!r} in it"
            )
    return sheets.Sheet(title, rows)


def _layout(text: str) -> tuple[str, int, int]:
    """The delimiter that finds the most headings, their row, and how many they are."""
    found = ((d, *sheets.find_headings(sheets.Sheet("", _opening(text, d)))) for d in DELIMITERS)
    return max(found, key=lambda layout: layout[2])


def _opening(text: str, delimiter: str) -> list[list[str]]:
    rows: list[list[str]] = []
    with suppress(csv.Error):
        reader = csv.reader(StringIO(text), delimiter=delimiter, skipinitialspace=True)
        rows.extend(islice(reader, OPENING_ROWS))
    return rows
