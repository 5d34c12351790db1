"""A pack's file once it is parsed, whichever form it had."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from engine.cards.loader.shapes import Shape


class Garbled(NamedTuple):
    """Stands for a value that could not be parsed, so that it is listed with the other problems."""

    problem: str


@dataclass(frozen=True)
class Source:
    """`table` is what TOML parses to. Another form has its own words for problems."""

    table: dict[str, Any]
    problems: tuple[str, ...] = ()  # that parsing found
    skipped: tuple[str, ...] = ()  # the parts of the file that are taken for notes

    def where(self, path: str) -> str:
        """The place in the file of a path such as weapons.smg.kill[2]."""
        return path

    def wanted(self, shape: Shape) -> str:
        """What would be right, to follow "write"."""
        return shape.wanted

    def spelling(self, ours: str, printed: str) -> str:
        """Which of the two to suggest, for a card or a choice."""
        return ours
