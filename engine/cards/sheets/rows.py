"""One card as the cells of a row, and back again."""

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from anyascii import anyascii
from pydantic_core import to_jsonable_python

from engine.cards.base import Card, Data, Identifier, Picture, Span
from engine.cards.loader.problems import brief
from engine.cards.loader.references import Names
from engine.cards.loader.shapes import Shape, fields_of
from engine.cards.loader.sources import Garbled
from engine.cards.loader.tidying import plain
from engine.cards.names import card_id
from engine.cards.sheets.columns import Column, columns_by_key, columns_of, model_of
from engine.cards.sheets.entries import BLANKS, NONE, key
from engine.cards.sheets.phrases import entries, is_prose, read_cell, write_cell
from engine.cards.sheets.vocabulary import is_only_a_modifier
from engine.errors import PackError

Cell = str | Garbled

DATE = Garbled(
    'the spreadsheet has turned this into a date, as it does with "1-4" or "3/2/1"; '
    "format the column as Text, and type it again"
)
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_DATE_AS_TEXT = re.compile(
    rf"""
      \d\d? [-./ ]* {_MONTH} [-./ \d]* | {_MONTH} [-./ ]+ \d [-,/ \d]*
    | \d{{4}} [-./] \d\d? [-./] \d\d? (?: [ T] [\d:.]+ )?
    | \d\d? [-./] \d\d? [-./] \d{{4}} (?: [ ] [\d:]+ )?
    | 0\d [-./] \d\d (?: [-./] \d\d )? | \d\d [-./] 0\d [-./] \d\d
    | [34] \d{{4}}  # its count of days, once the cell is formatted as text again
    """,
    re.VERBOSE | re.IGNORECASE,
)


def cells_of(section: str, card: Card, names: Names) -> dict[str, str]:
    """By heading, in the sheet's order. What the card leaves at its default is blank."""
    return write_row(section, plain(card) | {"id": card.id}, names)


def card_from(section: str, cells: Mapping[str, str]) -> tuple[str, dict[str, Any]]:
    """A card's id and its table, for the loader to check. `cells` are by heading."""
    columns = columns_by_key(section)
    if unknown := [heading for heading in cells if key(heading) not in columns]:
        known = ", ".join(column.heading for column in columns_of(section))
        raise PackError(f"{unknown[0][:40]}: is not one of {known}")
    typed = {columns[key(heading)].field: text for heading, text in cells.items()}
    values = read_values(section, typed)
    if problems := [
        f"{column.heading}: {value.problem}"
        for column in columns_of(section)
        if isinstance(value := values.get(column.field), Garbled)
    ]:
        raise PackError("\n".join(problems))
    name = card_id(values.pop("id")) if "id" in values else id_from(values.get("name", ""))
    return name, nested(section, values)


def id_from(name: str) -> str:
    """A name in another script is romanised."""
    made = card_id(name[:200])
    if not made.isascii():
        made = card_id(anyascii(name[:200]))
    return made[:40].rstrip("-")


def failed_formula(error: str) -> Garbled:
    return Garbled(
        f"its formula gives {brief(error) or 'an error'}; mend it, or if this is text that starts "
        "with + or -, format the column as Text and type it again"
    )


def write_row(section: str, table: Mapping[str, Any], names: Names) -> dict[str, str]:
    """`table` is in the plainest spelling. Other cards go by `names`, or else by their ids."""
    named = _named(Shape(model_of(section)), table, names)
    values = {column: _value(section, named, column.field) for column in columns_of(section)}
    return {c.heading: "" if v is None else write_cell(c.shape, v) for c, v in values.items()}


def _named(shape: Shape, value: Any, names: Names) -> Any:
    if shape.kind is tuple:
        return [_named(shape.parts[0], entry, names) for entry in value]
    if shape.kind is dict:
        keys, values = shape.parts
        return {_named(keys, k, names): _named(values, v, names) for k, v in value.items()}
    if issubclass(shape.kind, Data):
        parts = fields_of(shape.kind)
        return {k: _named(parts[k], v, names) if k in parts else v for k, v in value.items()}
    is_card = Identifier in shape.marks and Picture not in shape.marks
    return names.get(value, value) if is_card else value


def _value(section: str, table: Mapping[str, Any], field: str) -> Any:
    model, (*parts, name) = model_of(section), field.split(".")
    for part in parts:
        if part not in table:
            return None
        model, table = fields_of(model)[part].kind, table[part]
    if parts and not table:  # blank cells would say that the card has no such part at all
        return to_jsonable_python(model.model_fields[name].get_default(call_default_factory=True))
    return table.get(name)


def read_values(section: str, cells: Mapping[str, Cell]) -> dict[str, Any]:
    """From cells by field to values by field, without the blank ones."""
    filled = {f: cell.strip() if isinstance(cell, str) else cell for f, cell in cells.items()}
    with suppress(ValueError):  # it will be found again, with its column
        _move_to_their_columns(section, filled)
    values = {}
    for column in columns_of(section):
        cell = filled.get(column.field, "")
        if isinstance(cell, Garbled):
            values[column.field] = cell
        elif not _is_blank(column, cell):
            values[column.field] = _read(column, cell)
    return values


def nested(section: str, values: Mapping[str, Any]) -> dict[str, Any]:
    table: dict[str, Any] = {}
    required = (column.field for column in columns_of(section) if column.required)
    for field in *values, *required:
        (*parts, name), holder = field.split("."), table
        for part in parts:
            holder = holder.setdefault(part, {})
        if field in values:
            holder[name] = values[field]
    return table


def _is_blank(column: Column, text: str) -> bool:
    if not text or is_prose(column.shape):
        return not text
    means_nothing = {NONE, "stationary"} if column.field == "stays" else {NONE}
    is_list = column.shape.kind in (tuple, dict)
    return text.casefold() in BLANKS or (text.casefold() in means_nothing and not is_list)


def _read(column: Column, text: str) -> Any:
    if _takes_numbers(column.shape) and _DATE_AS_TEXT.fullmatch(text):
        return DATE
    if not is_prose(column.shape) and re.fullmatch(r"#[A-Z/0]+[!?]", text):
        return failed_formula(text)
    try:
        return read_cell(column.shape, text)
    except ValueError as error:
        return Garbled(str(error))


def _takes_numbers(shape: Shape) -> bool:
    """A list of cards does not, and one of them may well be called May 4."""
    is_list = shape.kind is tuple
    return shape.parts[0].kind is not str if is_list else shape.kind in (int, Span, dict)


def _move_to_their_columns(section: str, cells: dict[str, Cell]) -> None:
    """A card prints "Penetration 1" among its keywords, and "+1 attack" among its effects."""
    for column in columns_of(section):
        text = cells.get(column.field)
        if isinstance(text, str) and text and column.field.endswith(("keywords", "effects")):
            kept = []
            for entry in entries(column.shape, text):
                field, value = _proper_field(section, column.field, entry)
                there = cells.get(field, "")
                if field and isinstance(there, str) and (field.endswith("modifiers") or not there):
                    cells[field] = f"{there}\n{value}".strip()
                else:
                    kept.append(entry)
            cells[column.field] = "\n".join(kept)


def _proper_field(section: str, field: str, entry: str) -> tuple[str, str]:
    """The one that an entry belongs in, if that is another, and its text there."""
    columns = columns_by_key(section)
    if field.endswith("effects"):
        modifiers = field.removesuffix("effects") + "modifiers"
        if key(modifiers) in columns and is_only_a_modifier(entry):
            return modifiers, entry
    elif found := re.fullmatch(r"(\D{1,40}?):? ([-+−]?\d.*)", entry):
        column = columns.get(key(found[1]))
        if column and column.shape.kind in (int, Span):
            return column.field, found[2]
    return "", ""
