"""Collecting all that is wrong with a pack, in words for its author."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager

from rapidfuzz import fuzz, process

from engine.cards.loader.sources import Source
from engine.cards.names import tidy
from engine.errors import PackError

MOST_LISTED = 500
NEAR_MISS = 70  # rapidfuzz's ratio, out of 100


class Problems:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.count = len(source.problems)
        self._lines = list(source.problems[:MOST_LISTED])

    @property
    def full(self) -> bool:
        return self.count >= MOST_LISTED

    def add(self, path: str, problem: str) -> None:
        if not self.full:
            self._lines.append(f"{self.source.where(path)}: {problem}" if path else problem)
        self.count += 1

    @contextmanager
    def if_it_can_be_told(self) -> Iterator[None]:
        """Give up a check that needs a field or a card which is already reported as unreadable."""
        try:
            yield
        except (AttributeError, KeyError):
            if not self.count:
                raise

    def raise_any(self) -> None:
        if self.count:
            more = self.count - len(self._lines)
            raise PackError("\n".join(self._lines + [f"…and {more:,} more."] * bool(more)))


def nearest(typed: str, choices: Collection[str], least: int = NEAR_MISS) -> str | None:
    found = process.extractOne(typed[:60], list(choices), scorer=fuzz.ratio, score_cutoff=least)
    return found[0] if found else None


def brief(text: str) -> str:
    """Foreign text, fit for one line of a message."""
    return tidy(text[:40]) + "…" * (len(text) > 40)


def quoted(value: object) -> str:
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "a table"
    return f"'{brief(value)}'" if isinstance(value, str) else brief(str(value).lower())
