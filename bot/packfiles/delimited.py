"""Reading a .csv, with commas, semicolons or tabs."""

import csv
from contextlib import suppress
from io import StringIO
from itertools import islice

from engine.errors import PackError
from engine.queries import sheets

DELIMITERS = ",;\t|"
OPENING_ROWS = 100  # which hold the headings


def read_delimited(text: str, title: str, *, strict: bool = True) -> sheets.Sheet:
    """The delimiter is the one that finds the most headings."""
    openings = {each: sheets.Sheet(title, _opening(text, each)) for each in DELIMITERS}
    delimiter = max(openings, key=lambda each: sheets.known_headings(openings[each]))
    if not strict:
        return openings[delimiter]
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
    return sheets.Sheet(title, rows)


def _opening(text: str, delimiter: str) -> list[list[str]]:
    rows: list[list[str]] = []
    with suppress(csv.Error):
        reader = csv.reader(StringIO(text), delimiter=delimiter, skipinitialspace=True)
        rows.extend(islice(reader, OPENING_ROWS))
    return rows
