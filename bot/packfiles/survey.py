"""A look at a workbook's XML before calamine reads it, for two things that calamine does not do.

It sets no limit: a tiny file can have one cell in the far corner, or one long text a million times,
and it would lay all that out in memory. And it gives a formula that failed as an empty cell.
"""

import posixpath
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element, fromstring

from xlsxwriter.utility import xl_cell_to_rowcol, xl_rowcol_to_cell

from engine.errors import PackError
from engine.queries import Garbled, sheets, tidy

MOST_CELLS = 1_000_000  # from A1 to the last row and column in use, over all sheets
MOST_CHARACTERS = 4_000_000

NO_VALUE = Garbled(
    "its formula has no value saved with it; open the file in a spreadsheet, and save it again"
)


@dataclass(slots=True)
class Survey:
    """Of one sheet. Rows and columns count from 0."""

    height: int = 0
    width: int = 0
    faulty: dict[tuple[int, int], Garbled] = field(default_factory=dict)
    merged: list[tuple[int, int, int]] = field(default_factory=list)  # row, column and height


class _Surveyor:
    def __init__(self) -> None:
        self.surveys: dict[str, Survey] = {}
        self._title, self.sheet = "", Survey()
        self._cells_before = self._characters = 0

    def begin(self, title: str) -> None:
        self._cells_before += self.sheet.height * self.sheet.width
        self._title = tidy(title[:40])
        self.sheet = self.surveys[title] = Survey()

    def found(self, row: int, column: int, characters: int) -> None:
        sheet = self.sheet
        sheet.height, sheet.width = max(sheet.height, row + 1), max(sheet.width, column + 1)
        self._characters += characters
        if self._cells_before + sheet.height * sheet.width > MOST_CELLS:
            raise PackError(
                f"{self._title}, cell {xl_rowcol_to_cell(row, column)}: this takes the workbook "
                f"past {MOST_CELLS:,} cells; clear whatever lies so far from your cards"
            )
        if self._characters > MOST_CHARACTERS:
            raise PackError(
                f"The workbook has more than {MOST_CHARACTERS:,} characters, which is the most."
            )


def survey_xlsx(parts: Mapping[str, bytes]) -> dict[str, Survey]:
    links = _xml(parts["xl/_rels/workbook.xml.rels"])
    paths = {link.get("Id"): posixpath.join("/xl", link.get("Target", ""))[1:] for link in links}
    shared = _xml(parts.get("xl/sharedStrings.xml", b"<none/>"))
    lengths = [_length(text) for text in shared]
    surveyor = _Surveyor()
    for entry in _xml(parts["xl/workbook.xml"]).iterfind(".//{*}sheet"):
        surveyor.begin(entry.attrib["name"])
        sheet = _xml(parts[paths.pop(_attribute(entry, "id"))])
        for row, column, cell in _xlsx_cells(sheet):
            kind, value = cell.get("t"), cell.findtext("{*}v")
            surveyor.found(
                row, column, lengths[int(value)] if kind == "s" and value else _length(cell)
            )
            if kind == "e":
                surveyor.sheet.faulty[row, column] = sheets.failed_formula(value or "")
            elif not value and kind not in ("str", "inlineStr") and cell.find("{*}f") is not None:
                surveyor.sheet.faulty[row, column] = NO_VALUE
        for merge in sheet.iterfind("{*}mergeCells/*"):
            first, _, last = merge.attrib["ref"].partition(":")
            (top, left), (bottom, _) = _place(first), _place(last or first)
            surveyor.sheet.merged.append((top, left, bottom - top + 1))
    return surveyor.surveys


def _xlsx_cells(sheet: Element) -> Iterator[tuple[int, int, Element]]:
    """Those with anything in them. A row or cell that gives no address follows the one before."""
    row = -1
    for cells in sheet.iterfind("{*}sheetData/*"):
        row, column = int(cells.get("r", row + 2)) - 1, -1
        for cell in cells:
            address = cell.get("r")
            row, column = _place(address) if address else (row, column + 1)
            if len(cell):
                yield row, column, cell


def survey_ods(parts: Mapping[str, bytes]) -> dict[str, Survey]:
    surveyor = _Surveyor()
    for table in _xml(parts["content.xml"]).iterfind(".//{*}spreadsheet/{*}table"):
        surveyor.begin(_attribute(table, "name"))
        row = 0
        for cells in table.iterfind(".//{*}table-row"):
            rows, column = _count(cells, "number-rows-repeated"), 0
            for cell in cells:
                columns = _count(cell, "number-columns-repeated")
                if len(cell) or _attribute(cell, "value-type"):
                    spaces = sum(_count(run, "c") for run in cell.iterfind(".//{*}s"))
                    length = _length(cell) + spaces + len(_attribute(cell, "string-value"))
                    surveyor.found(row + rows - 1, column + columns - 1, length * rows * columns)
                    _note_error_and_merge(surveyor.sheet, cell, row, column)
                column += columns
            row += rows
    return surveyor.surveys


def _note_error_and_merge(sheet: Survey, cell: Element, row: int, column: int) -> None:
    if any(name.endswith("}value-type") and kind == "error" for name, kind in cell.items()):
        sheet.faulty[row, column] = sheets.failed_formula(cell.findtext("{*}p", ""))
    sheet.merged.append((row, column, _count(cell, "number-rows-spanned")))


def _xml(part: bytes) -> Element:
    """No spreadsheet declares entities, which could swell as they are parsed."""
    if "<!DOCTYPE" in (text := part.decode("utf-8-sig")):
        raise ValueError("It has a document type.")
    return fromstring(text)


def _place(address: str) -> tuple[int, int]:
    if not re.fullmatch("[A-Z]{1,3}[1-9][0-9]*", address):
        raise ValueError("It is no cell's address.")
    row, column = xl_cell_to_rowcol(address)
    return row, column


def _attribute(element: Element, name: str) -> str:
    """In whichever namespace."""
    return next((text for key, text in element.items() if key.endswith("}" + name)), "")


def _count(element: Element, name: str) -> int:
    return max(1, int(_attribute(element, name) or 1))


def _length(element: Element) -> int:
    return sum(map(len, element.itertext()))
