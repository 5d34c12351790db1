"""The columns of each sheet, worked out from the models."""

import re
from collections.abc import Iterator
from enum import Enum
from functools import cache
from typing import NamedTuple

from engine.cards.base import Card, CardId, Data
from engine.cards.effects import Price
from engine.cards.loader.drafting import Header
from engine.cards.loader.printed import printed
from engine.cards.loader.shapes import Shape, fields_of, shape_of
from engine.cards.names import tidy
from engine.cards.numbers import Numbers
from engine.cards.pack import SECTIONS, Pack
from engine.cards.sheets.entries import key
from engine.cards.sheets.notes import HEADINGS, NOTES, OTHER_HEADINGS, PRINTED_ORDER, TITLES

# The two sheets that have one row, and no cards.
SETTINGS: dict[str, type[Data]] = {"pack": Header, "numbers": Numbers}
SHEETS = ("pack", *SECTIONS, "numbers")

_LAST = {"rules_text": 1, "flavor": 2}
_WORDY = "modifiers", "effects", "attack", "squads", "flavor", "rules_text"


class Column(NamedTuple):
    field: str  # such as "cost", or "lock.need" for a part of a card
    heading: str
    shape: Shape
    note: str
    required: bool

    @property
    def choices(self) -> list[str]:
        """The words that its cells take, if there are only so many."""
        shape = self.shape.parts[0] if self.shape.kind is tuple else self.shape
        if shape.kind is bool:
            return ["yes", "no"]
        return list(map(printed, shape.parts)) if shape.kind is Enum else []

    @property
    def is_wordy(self) -> bool:
        return self.field.endswith(_WORDY)


def title_of(section: str) -> str:
    return TITLES.get(section) or section.replace("_", " ").capitalize()


def model_of(section: str) -> type[Data]:
    return SETTINGS.get(section) or fields_of(Pack)[section].parts[1].kind


@cache
def columns_of(section: str) -> tuple[Column, ...]:
    """A card's name comes first, then what its face prints, and its prose and id last."""
    model = model_of(section)
    columns = [column for column in _columns(model) if column.field != "format"]
    if not issubclass(model, Card):
        # Whatever is left out of the numbers is inherited.
        return tuple(column._replace(required=column.field == "name") for column in columns)
    face = next((PRINTED_ORDER[m] for m in model.__mro__ if m in PRINTED_ORDER), "")
    first = ["name", *face.split()]
    ranks = {name: rank - len(first) for rank, name in enumerate(first)} | _LAST
    columns.sort(key=lambda column: ranks.get(column.field.partition(".")[0], 0))
    return *columns, Column("id", "Id", shape_of(CardId), NOTES[Card]["id"], required=False)


@cache
def columns_by_key(section: str) -> dict[str, Column]:
    """A column goes by its heading, by its name in TOML, and by what else people call it."""
    columns = columns_of(section)
    others = {key(word): c for c in columns for word in OTHER_HEADINGS.get(c.field, ())}
    return others | {key(c.field): c for c in columns} | {key(c.heading): c for c in columns}


def column_at(section: str, path: str) -> tuple[Column, str] | None:
    """Where a path within a card leads, and its heading with the part of the cell that is meant."""
    path = re.sub(r"\[\d+]", "", path)
    for column in columns_of(section):
        if path.startswith(f"{column.field}."):
            part = tidy(path).rpartition(".")[2].replace("_", " ")
            return column, f"{column.heading}, {part}"
        if f"{column.field}.".startswith(f"{path}."):
            return column, column.heading
    return None


def _columns(model: type[Data], within: str = "", required: bool = True) -> Iterator[Column]:
    for name, shape in fields_of(model).items():
        field, needed = within + name, required and model.model_fields[name].is_required()
        if issubclass(shape.kind, Data) and shape.kind is not Price:
            yield from _columns(shape.kind, f"{field}.", needed)
        else:
            heading = field.removeprefix("orders.").replace(".", " ").replace("_", " ").capitalize()
            notes = (NOTES[m][name] for m in model.__mro__ if name in NOTES.get(m, ()))
            yield Column(field, HEADINGS.get(field, heading), shape, next(notes, ""), needed)
