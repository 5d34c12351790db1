"""Copying a piece quickly, since looking ahead copies the game for each thing that it tries."""

from collections.abc import Callable
from dataclasses import fields
from functools import cache
from operator import attrgetter
from typing import Any, TypeVar

T = TypeVar("T")


def shallow_copy(piece: T) -> T:
    """Of a dataclass, in a fifth of the time that `copy.copy` or `replace` takes."""
    kind: Any = type(piece)
    return kind(*_fields_of(kind)(piece))  # type: ignore[no-any-return]


@cache
def _fields_of(kind: Any) -> Callable[[Any], tuple[Any, ...]]:
    return attrgetter(*(field.name for field in fields(kind)))
