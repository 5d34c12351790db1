"""From sheets as people keep them to a pack's table, remembering the cell that each value had."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, NamedTuple

from engine.cards.loader.drafting import MOST_CARDS
from engine.cards.loader.problems import brief, nearest, quoted
from engine.cards.loader.sources import Garbled
from engine.cards.names import card_id, words
from engine.cards.pack import SECTIONS
from engine.cards.sheets.columns import (
    SETTINGS,
    SHEETS,
    column_at,
    columns_by_key,
    columns_of,
    title_of,
)
from engine.cards.sheets.entries import key
from engine.cards.sheets.notes import OTHER_TITLES
from engine.cards.sheets.rows import Cell, id_from, nested, read_values
from engine.cards.sheets.wording import FromCells
from engine.errors import PackError, listed

EXAMPLE = "e.g. "  # before a name, it marks a row that is no card
GUIDES = "Read me", "Words"  # the template's own sheets of notes
HEADINGS_WITHIN = 30  # rows that have anything in them
MOST_COLUMNS = 200
MISSPELT = 80  # higher than for TOML, because a column of notes may have any heading

_TOTALS = "total", "subtotal", "grandtotal"
_TITLES = {
    key(title): section
    for section in SHEETS
    for title in (section, title_of(section), *OTHER_TITLES.get(section, ()))
}
_FULL_TITLES = _TITLES | {f"{title}card": section for title, section in _TITLES.items()}


class Sheet(NamedTuple):
    title: str
    rows: Sequence[Sequence[Cell]]  # from A1


class _Layout(NamedTuple):
    title: str
    section: str
    header: int  # the row of the headings, counted from 0
    places: dict[str, int]  # of the columns, by field


@dataclass(frozen=True)
class Workbook(FromCells):
    rows: dict[str, tuple[_Layout, int]] = field(default_factory=dict)  # by the path of a card

    def where(self, path: str) -> str:
        section, _, rest = path.partition(".")
        name, _, within = rest.partition(".")
        if section == "numbers":
            row, within = section, rest
        else:
            row, within = (f"{section}.{name}", within) if section in SECTIONS else ("pack", path)
        if row in self.rows:
            return _cell(*self.rows[row], within)
        return path if rest or section not in SHEETS else title_of(section)


def read_sheets(sheets: Sequence[Sheet], name: str) -> Workbook:
    """`name` is the file's, less its ending. It is the pack's, if there is no Pack sheet."""
    reading = _Reading(name)
    titled = [_FULL_TITLES.get(key(sheet.title)) for sheet in sheets]
    for sheet, section in zip(sheets, titled, strict=True):
        # Beside sheets that are named for their cards, any other is taken for notes.
        if section := section if any(titled) else _section_by_headings(sheet, name):
            reading.add(sheet, section)
        elif sheet.title not in GUIDES and any(_filled(sheet)):
            reading.skipped.append(f"the sheet {quoted(sheet.title)}")
    return reading.finished()


def find_headings(sheet: Sheet) -> tuple[int, int]:
    """Their row and their number, for the kind of card that suits the sheet best."""
    return max((_header(sheet, section) for section in SECTIONS), key=lambda found: found[1])


class _Reading:
    def __init__(self, name: str) -> None:
        self.skipped: list[str] = []
        self._table: dict[str, Any] = {"format": 1, "name": name, "extends": "base"}
        self._rows: dict[str, tuple[_Layout, int]] = {}
        self._problems: list[str] = []
        self._readable = True

    def add(self, sheet: Sheet, section: str) -> None:
        if not (layout := self._layout(sheet, section)):
            return
        for number, cells in _filled(sheet):
            row = {f: cells[place] for f, place in layout.places.items() if place < len(cells)}
            if number > layout.header and _is_entry(section, row):
                values = read_values(section, row)
                if values and section in SETTINGS:
                    self._add_settings(layout, number, values)
                elif values:
                    self._add_card(layout, number, values)

    def finished(self) -> Workbook:
        if not self._readable:
            raise PackError("\n".join(self._problems))
        if not self._rows:
            raise PackError(
                "The file has no cards. Give each kind a sheet, such as Weapons, with a row of "
                "headings, such as Name and Cost, as the template does."
            )
        return Workbook(self._table, tuple(self._problems), tuple(self.skipped), self._rows)

    def _layout(self, sheet: Sheet, section: str) -> _Layout | None:
        header, known = _header(sheet, section)
        layout = _Layout(brief(sheet.title), section, header, {})
        if not known and section not in SETTINGS and any(_filled(sheet)):
            example = ", ".join(column.heading for column in columns_of(section)[:3])
            self._stop(f"{layout.title}: there is no row of headings; add one, such as {example}")
        if not known:
            self.skipped += [f"the sheet {quoted(sheet.title)}"] * any(_filled(sheet))
            return None
        columns = columns_by_key(section)
        headings = [cell if isinstance(cell, str) else "" for cell in sheet.rows[header]]
        present = {columns[key(heading)] for heading in headings if key(heading) in columns}
        absent = {key(c.heading): c for c in columns_of(section) if c not in present}
        used = {n for row in sheet.rows[header + 1 :] for n, cell in enumerate(row) if cell}
        for place, heading in enumerate(headings):
            at = f"{layout.title}, row {header + 1}, column {_letters(place)}"
            column = columns.get(key(heading))
            if not column and (meant := nearest(key(heading), absent, MISSPELT)):
                column = absent.pop(meant)
                advice = f"did you mean {column.heading}? If it is for notes, call it Notes"
                self._problems.append(f"{at}: {quoted(heading)} is unknown; {advice}")
            if column and layout.places.setdefault(column.field, place) != place:
                self._problems.append(f"{at}: there are two columns for {column.heading}; keep one")
            elif not column and place in used:
                label = quoted(heading) if heading.strip() else _letters(place)
                self.skipped.append(f"the column {label} of {layout.title}")
        lacking = [c.heading for c in absent.values() if c.required]
        if lacking and used:
            at = f"{layout.title}, row {header + 1}"
            self._stop(f"{at}: add a column for {listed(lacking)}, which every card needs")
        return layout

    def _add_settings(self, layout: _Layout, number: int, values: dict[str, Any]) -> None:
        if self._rows.setdefault(layout.section, (layout, number)) != (layout, number):
            self._problems.append(f"{layout.title}, row {number + 1}: keep to one row of values")
        elif layout.section == "numbers":
            self._table["numbers"] = values
        else:
            del self._table["name"]
            if "extends" in layout.places:
                del self._table["extends"]
            self._table |= values

    def _add_card(self, layout: _Layout, number: int, values: dict[str, Any]) -> None:
        if len(self._rows) >= MOST_CARDS + len(SETTINGS):
            raise PackError(f"The pack has more than {MOST_CARDS:,} cards, which is the most.")
        try:
            name = self._id(layout.section, values.pop("id", ""), values.get("name"))
        except ValueError as error:
            self._problems.append(f"{_cell(layout, number, 'id')}: {error}")
            name = None
        # Under a made-up id, the rest of the card is still checked.
        name = name or f"card-{len(self._rows)}-in-row-{number + 1}"
        self._table.setdefault(layout.section, {})[name] = nested(layout.section, values)
        self._rows[f"{layout.section}.{name}"] = layout, number

    def _id(self, section: str, typed: Cell, called: Cell | None) -> str | None:
        """None if the card has no name either, which the loader reports."""
        if isinstance(typed, Garbled):
            raise ValueError(typed.problem)
        if not typed and not isinstance(called, str):
            return None
        name = card_id(typed[:200]) if typed else id_from(str(called))
        if not re.fullmatch("[a-z0-9-]{1,40}", name):
            raise ValueError("write an id of 1 to 40 Latin letters, digits and hyphens")
        if other := self._rows.get(f"{section}.{name}"):
            raise ValueError(f"row {other[1] + 1} has the id {name!r} too; give this one another")
        return name

    def _stop(self, problem: str) -> None:
        self._problems.append(problem)
        self._readable = False


def _filled(sheet: Sheet) -> Iterator[tuple[int, Sequence[Cell]]]:
    return ((number, cells) for number, cells in enumerate(sheet.rows) if any(cells))


def _header(sheet: Sheet, section: str) -> tuple[int, int]:
    """The first of the rows that have the most of a section's headings, and how many that is."""
    columns, best = columns_by_key(section), (0, 0)
    for number, cells in islice(_filled(sheet), HEADINGS_WITHIN):
        keys = {key(cell) for cell in cells[:MOST_COLUMNS] if cell and isinstance(cell, str)}
        best = max(best, (number, len(keys & columns.keys())), key=lambda found: found[1])
    return best


def _section_by_headings(sheet: Sheet, file_name: str) -> str | None:
    """For a sheet that is not named for its cards. The file's name settles a tie."""
    fits = {section: _header(sheet, section) for section in SECTIONS}
    header, most = max(fits.values(), key=lambda found: found[1])
    if most < 2:
        return None
    headings = {key(cell) for cell in sheet.rows[header] if isinstance(cell, str)}
    best = [section for section in SECTIONS if fits[section][1] == most]
    named = _sections_named_in(f"{file_name} {sheet.title}")
    suited = [s for s in named if fits[s][1] >= most - 1] or _complete(best, headings) or best
    if len(suited := [section for section in best if section in suited] or suited) > 1:
        kinds = listed([title_of(section) for section in suited], "or")
        raise PackError(
            f"{brief(sheet.title)}, row {header + 1}: these headings could be those of {kinds}; "
            f"name the sheet or the .csv file for its cards, such as {title_of(suited[0])}"
        )
    return suited[0]


def _sections_named_in(text: str) -> list[str]:
    parts = words(text)
    runs = (" ".join(parts[n : n + length]) for n in range(len(parts)) for length in (1, 2, 3))
    return list(dict.fromkeys(s for run in runs if (s := _TITLES.get(key(run))) in SECTIONS))


def _complete(sections: list[str], headings: set[str]) -> list[str]:
    """Those that need no column beyond these."""

    def lacks(section: str) -> bool:
        columns = columns_by_key(section)
        present = {columns[heading] for heading in headings & columns.keys()}
        return any(column.required and column not in present for column in columns_of(section))

    return [section for section in sections if not lacks(section)]


def _is_entry(section: str, row: dict[str, Cell]) -> bool:
    """Not the template's example, a row of totals or the headings over again."""
    texts = {name: cell for name, cell in row.items() if isinstance(cell, str) and cell.strip()}
    called = texts.get("name", "").strip().casefold()
    if section not in SETTINGS and (called.startswith(EXAMPLE) or key(called) in _TOTALS):
        return "id" in texts
    columns = columns_by_key(section)
    heads = (name == getattr(columns.get(key(text)), "field", "") for name, text in texts.items())
    return len(texts) < 2 or not all(heads)


def _cell(layout: _Layout, number: int, path: str) -> str:
    """Where a path within a card leads. The card as a whole is found by its name."""
    row = f"{layout.title}, row {number + 1}"
    if not (found := column_at(layout.section, path or "name")):
        return row
    column, label = found
    place = layout.places.get(column.field)
    cell = f"{row}, a new column" if place is None else f"{row}, column {_letters(place)}"
    return f"{cell} ({label})"


def _letters(place: int) -> str:
    before, letter = divmod(place, 26)
    return (_letters(before - 1) if before else "") + chr(ord("A") + letter)
