"""What a field accepts, worked out from its type."""

from dataclasses import dataclass
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import BaseModel
from pydantic.fields import FieldInfo

from engine.cards.base import Identifier, Span
from engine.cards.hostiles import Harm

MOST_ENTRIES = 50  # of any list or table within a card


@dataclass(frozen=True, slots=True)
class Shape:
    kind: Any  # a model, a plain type, or Enum for any choice among words
    parts: tuple[Any, ...] = ()  # the choices, or the shapes of a list's or table's contents
    marks: tuple[Any, ...] = ()

    def limit(self, name: str, default: int) -> int:
        """A later mark overrides an earlier one."""
        return next((getattr(m, name) for m in reversed(self.marks) if hasattr(m, name)), default)

    @property
    def lengths(self) -> range:
        """Of a list or table."""
        if self.kind is tuple and len(self.parts) > 1:
            return range(len(self.parts), len(self.parts) + 1)
        return range(self.limit("min_length", 0), self.limit("max_length", MOST_ENTRIES) + 1)

    @property
    def wanted(self) -> str:
        """What would be right, to follow "write"."""
        if self.kind is int:
            return f"a whole number from {self.limit('ge', 0)} to {self.limit('le', 0)}"
        if Identifier in self.marks:
            return "an id of 1 to 40 Latin letters, digits and hyphens"
        if self.kind is str:
            return f"text of {self.lengths[0]} to {self.lengths[-1]} characters, in quotes"
        if self.kind is Enum:
            return "one of " * (len(self.parts) > 1) + ", ".join(map(str, self.parts))
        if self.kind is tuple:
            return f"a list in [ ], each entry {self.parts[0].wanted}"
        if self.kind is dict:
            return f"a table in {{ }}, each key {self.parts[0].wanted}"
        return _WANTED.get(self.kind) or f"a table in {{ }} with {', '.join(fields_of(self.kind))}"


_WANTED = {
    bool: "true or false",
    Span: 'a number or a range such as "1-4"',
    Harm: '"miss" or wounds, such as "1" or "2 all again"',
}


@cache
def fields_of(model: type[BaseModel]) -> dict[str, Shape]:
    """Without a card's id, which is the name of its table."""
    fields = model.model_fields.items()
    return {name: shape_of(f.annotation, *f.metadata) for name, f in fields if name != "id"}


def shape_of(annotation: Any, *marks: Any) -> Shape:
    origin, args = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        inner = (m.metadata if isinstance(m, FieldInfo) else [m] for m in args[1:])
        return shape_of(args[0], *(mark for each in inner for mark in each), *marks)
    if origin in (Union, UnionType):
        first, *others = (shape_of(arg, *marks) for arg in args if arg is not NoneType)
        choices = tuple(choice for shape in (first, *others) for choice in shape.parts)
        return Shape(Enum, choices) if others else first
    if origin is Literal:
        return Shape(Enum, args)
    if origin in (tuple, dict):
        return Shape(origin, tuple(shape_of(arg) for arg in args if arg is not ...), marks)
    if issubclass(annotation, Enum):
        return Shape(Enum, tuple(annotation))
    return Shape(annotation, (), marks)
