"""Writing a pack, or the empty template, as an .xlsx."""

from collections.abc import Mapping, Sequence
from io import BytesIO
from typing import Any

from xlsxwriter import Workbook
from xlsxwriter.utility import xl_range_abs

import assets
from engine.cards.pack import SECTIONS, Pack
from engine.errors import PackError
from engine.queries import sheets

Row = Mapping[str, str]  # by heading

LAST_ROW = 2_001  # that has its drop-down lists
LONGEST_CELL = 32_767
WIDEST = 48  # characters

_READ_ME, _WORDS = sheets.GUIDES
_HEADING = {"bold": True, "valign": "vcenter", "bottom": 1}
_STYLES: dict[str, dict[str, Any]] = {
    "required": _HEADING | {"bg_color": "#1F2A37", "font_color": "#FFFFFF"},
    "optional": _HEADING | {"bg_color": "#DDE3EA"},
    # Text, or "1-4" would become a date and "+1 attack" a formula.
    "text": {"num_format": "@", "valign": "top", "text_wrap": True},
    "number": {"align": "left", "valign": "top"},
    "title": {"bold": True, "font_size": 14},
    "prose": {"text_wrap": True, "valign": "top"},
}
_GREYED = {"italic": True, "font_color": "#6B7280"}


def write_workbook(table: Mapping[str, Any], base: Pack | None) -> bytes:
    """`table` is in the plainest spelling."""
    cards = {
        section: [card | {"id": name} for name, card in table.get(section, {}).items()]
        for section in SECTIONS
    }
    own = {card["id"]: card["name"] for alike in cards.values() for card in alike}
    names = sheets.unmistakable(sheets.names_in(base if "extends" in table else None), own)
    rows = {"pack": [table], "numbers": [table.get("numbers", {})]} | cards
    written = {s: [sheets.write_row(s, row, names) for row in alike] for s, alike in rows.items()}
    return _Writer().book(written, examples=False)


def template(base: Pack) -> bytes:
    """Each sheet's example is the card of ours that fills the most cells."""
    rows = {"pack": [{"Name": "My cards", "Extends": "Base", "Own region": "no"}]}
    names = sheets.unmistakable(sheets.names_in(base))
    for section, cards in base.sections.items():
        ours = [
            sheets.cells_of(section, card, names) | {"Flavor": "", "Id": ""}
            for card in cards.values()
        ]
        if fullest := max(ours, key=_fullness, default=None):
            rows[section] = [fullest | {"Name": sheets.EXAMPLE + fullest["Name"]}]
    return _Writer().book(rows, examples=True)


def _fullness(row: Row) -> tuple[int, int]:
    """Of two that are as full, the shorter."""
    return sum(map(bool, row.values())), -sum(map(len, row.values()))


def _room_for(column: sheets.Column) -> int:
    """In characters, for what may be typed there."""
    if column.is_wordy:
        return 30
    return 16 if column.shape.kind in (str, tuple, dict) else 4


class _Writer:
    def __init__(self) -> None:
        self._file = BytesIO()
        self._book = Workbook(self._file, {"in_memory": True})
        self._styles = {name: self._book.add_format(style) for name, style in _STYLES.items()}
        self._greyed = {name: self._book.add_format(_STYLES[name] | _GREYED) for name in _STYLES}
        self._lists: dict[tuple[str, ...], str] = {}  # of words, and the heading of each

    def book(self, rows: Mapping[str, Sequence[Row]], examples: bool) -> bytes:
        with self._book:
            self._read_me()
            self._lists = {
                tuple(sheets.effects()): "Effects",
                tuple(f"+1 {stat}" for stat in sheets.stats()): "Modifiers",
                tuple(sheets.conditions()): "After a modifier",
            }
            for section in sheets.SHEETS:
                greyed = examples and section not in sheets.SETTINGS
                self._sheet(
                    section, rows.get(section, ()), self._greyed if greyed else self._styles
                )
            self._words()
        return self._file.getvalue()

    def _read_me(self) -> None:
        sheet = self._book.add_worksheet(_READ_ME)
        sheet.hide_gridlines(2)
        sheet.set_column(0, 0, 100, self._styles["prose"])
        title, *paragraphs = assets.workbook_guide().strip().split("\n\n")
        sheet.write_string(0, 0, title, self._styles["title"])
        for row, paragraph in enumerate(paragraphs, start=1):
            sheet.write_string(2 * row, 0, " ".join(paragraph.split()))

    def _sheet(self, section: str, rows: Sequence[Row], styles: Mapping[str, Any]) -> None:
        sheet = self._book.add_worksheet(sheets.title_of(section))
        sheet.freeze_panes(1, 1)
        sheet.ignore_errors({"number_stored_as_text": "A1:XFD1048576"})
        for place, column in enumerate(sheets.columns_of(section)):
            style = "number" if column.shape.kind is int else "text"
            cells = [row.get(column.heading, "") for row in rows]
            widest = max(_room_for(column), len(column.heading), *map(len, cells))
            sheet.set_column(place, place, min(WIDEST, widest) + 3, self._styles[style])
            self._heading(sheet, place, column)
            for number, text in enumerate(cells, start=1):
                if len(text) > LONGEST_CELL:
                    name = rows[number - 1]["Name"]
                    raise PackError(f"{name}: its {column.heading} will not fit in one cell.")
                if text and style == "number":
                    sheet.write_number(number, place, int(text), styles[style])
                elif text:  # never `write`, which takes a leading = for a formula
                    sheet.write_string(number, place, text, styles[style])

    def _heading(self, sheet: Any, place: int, column: sheets.Column) -> None:
        style = self._styles["required" if column.required else "optional"]
        sheet.write_string(0, place, column.heading, style)
        note = "Required. " * column.required + column.note
        sheet.write_comment(
            0, place, note, {"width": 300, "height": 44 + len(note) // 2, "font_size": 10}
        )
        if words := tuple(column.choices):
            self._lists.setdefault(words, "Yes or no" if "yes" in words else column.heading)
            at = list(self._lists).index(words)
            source = f"={_WORDS}!{xl_range_abs(1, at, len(words), at)}"
            # The list only suggests: a cell may hold several keywords, or another spelling.
            options = {"validate": "list", "source": source, "show_error": False}
            sheet.data_validation(1, place, LAST_ROW, place, options)

    def _words(self) -> None:
        sheet = self._book.add_worksheet(_WORDS)
        sheet.freeze_panes(1, 0)
        for place, (words, heading) in enumerate(self._lists.items()):
            sheet.set_column(place, place, max(map(len, (heading, *words))) + 3)
            sheet.write_string(0, place, heading, self._styles["optional"])
            for row, word in enumerate(words, start=1):
                sheet.write_string(row, place, word)
