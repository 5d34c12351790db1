"""Finding the page for a word or a whole question: BM25 on the text, and more for its names."""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from math import log
from statistics import fmean
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from bot.lookup.book import LINK, Page, book
from bot.lookup.words import FILLER, SAME, term, terms, words

LONGEST_QUERY = 200  # characters
MOST_RESULTS = 5
FIRST_STEPS = ("overview", "actions", "attack", "noise", "winning")

SATURATION, LENGTH_BIAS = 1.2, 0.5  # BM25's k1 and b
NAME_WEIGHT = 2.5  # of a whole name, against a single mention in the text
RUNNER_UP = 0.4  # of the best score, below which a page is not worth offering


class Found(NamedTuple):
    """Pages that answer the query, best first, or else some that might be worth a look."""

    pages: list[Page]
    suggestions: list[Page]


def search(query: str) -> Found:
    index, typed = _index(), words(query[:LONGEST_QUERY])
    asked = [index.understand(word) for word in typed if word not in FILLER]
    ranked = index.rank(set(filter(None, asked)))
    if named := index.named.get("".join(typed)):
        return Found(_shortlist(named, *ranked), [])
    if ranked and _on_topic(asked):
        return Found(_shortlist(*ranked), [])
    return Found([], _shortlist(*ranked[:2], *(book()[page_id] for page_id in FIRST_STEPS)))


def complete(typed: str) -> list[Page]:
    """Pages with a name that starts as typed, and then the answers to it as a question."""
    start = "".join(words(typed[:LONGEST_QUERY]))
    if not start:
        return list(book().values())
    begun = [page for name, page in _index().named.items() if name.startswith(start)]
    found = search(typed).pages
    exact = start in _index().named
    return list(dict.fromkeys(found[:exact] + begun + found))


def _on_topic(asked: list[str | None]) -> bool:
    """Most of a question about the game is in the rulebook's own words."""
    return asked.count(None) < len(asked) / 2


def _shortlist(*pages: Page) -> list[Page]:
    return list(dict.fromkeys(pages))[:MOST_RESULTS]


class _Entry(NamedTuple):
    page: Page
    names: list[frozenset[str]]
    text: Counter[str]

    @classmethod
    def of(cls, page: Page) -> "_Entry":
        names = [frozenset(terms(name)) for name in page.names]
        return cls(page, names, Counter(terms(_prose(page))))


class _Index:
    def __init__(self, pages: Iterable[Page]) -> None:
        pages = list(pages)
        self._entries = [_Entry.of(page) for page in pages]
        self._usual_length = fmean(entry.text.total() for entry in self._entries)
        uses = Counter(term for entry in self._entries for term in entry.text)
        self._rarity = {
            term: log(1 + (len(pages) - n + 0.5) / (n + 0.5)) for term, n in uses.items()
        }
        # Names come first, so that they win a tie between two corrections.
        texts = [*(name for page in pages for name in page.names), *SAME, *map(_prose, pages)]
        self._spellings = [*dict.fromkeys(words(" ".join(texts))), *sorted(FILLER)]
        self.named = {"".join(words(page.title)): page for page in pages}
        for page in pages:
            for name in page.id, *page.also:
                self.named.setdefault("".join(words(name)), page)

    def understand(self, word: str) -> str | None:
        """The rulebook's term for a word, allowing for a slip of the fingers, if it has one."""
        if term(word) in self._rarity:
            return term(word)
        slips = (len(word) >= 5) + (len(word) >= 9)
        near = process.extractOne(word, self._spellings, scorer=OSA.distance, score_cutoff=slips)
        return term(near[0]) if near else None

    def rank(self, asked: set[str]) -> list[Page]:
        scores = {
            entry.page: self._in_text(entry, asked) + NAME_WEIGHT * self._in_names(entry, asked)
            for entry in self._entries
            if not asked.isdisjoint(entry.text)
        }
        floor = RUNNER_UP * max(scores.values(), default=0)
        return sorted((page for page in scores if scores[page] >= floor), key=lambda p: -scores[p])

    def _in_text(self, entry: _Entry, asked: set[str]) -> float:
        length = 1 - LENGTH_BIAS + LENGTH_BIAS * entry.text.total() / self._usual_length
        return sum(
            self._rarity[term] * n * (SATURATION + 1) / (n + SATURATION * length)
            for term in sorted(asked)
            if (n := entry.text[term])
        )

    def _in_names(self, entry: _Entry, asked: set[str]) -> float:
        """The best of a page's names. Half of a name is worth much less than half."""
        return max(
            self._weight(name & asked) ** 3 / self._weight(name) ** 2
            for name in entry.names
            if name
        )

    def _weight(self, terms: Iterable[str]) -> float:
        return sum(self._rarity[term] for term in sorted(terms))


def _prose(page: Page) -> str:
    return "\n".join([*page.names, LINK.sub(r"\1", page.body)])


@cache
def _index() -> _Index:
    return _Index(book().values())
