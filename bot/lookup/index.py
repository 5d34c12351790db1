"""Scoring pages against a question: BM25 on their text, and more for their names."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import log
from statistics import fmean
from typing import NamedTuple, Self

from rapidfuzz import process
from rapidfuzz.distance import OSA

from bot.lookup.book import Page
from bot.lookup.everyday import EVERYDAY
from bot.lookup.words import FILLER, SAME, term, terms, words

SATURATION, LENGTH_BIAS = 1.2, 0.5  # BM25's k1 and b
NAME_WEIGHT = 2.0  # of a whole name, against one mention in the text
PAIR_WEIGHT = 0.3  # of two words side by side, against one word as rare
FILLER_WEIGHT = 1.0  # in a name, so that "how to play" is more than "play"


class _Entry(NamedTuple):
    page: Page
    names: list[frozenset[str]]
    text: Counter[str]

    @classmethod
    def of(cls, page: Page) -> Self:
        names = [frozenset(terms(name)) for name in page.names]
        lines = [*page.names, *page.prose.splitlines()]
        return cls(page, names, Counter(sign for line in lines for sign in _signs(terms(line))))


class Index:
    def __init__(self, pages: Sequence[Page]) -> None:
        self._entries = [_Entry.of(page) for page in pages]
        self._usual_length = fmean(entry.text.total() for entry in self._entries)
        uses = Counter(sign for entry in self._entries for sign in entry.text)
        self._rarity = {
            sign: log(1 + (len(pages) - n + 0.5) / (n + 0.5)) * (PAIR_WEIGHT if " " in sign else 1)
            for sign, n in uses.items()
        }
        self._known = {*FILLER, *self._rarity, *terms(EVERYDAY)}
        # Only the game's own words are corrected to: any word is one slip from some other.
        names = [page.title for page in pages]
        names += [name for page in pages for name in page.also if name.count(" ") <= 1]
        self._spellings = list(dict.fromkeys([*words(" ".join(names)), *SAME]))

    def understand(self, word: str) -> str | None:
        """A word's term, allowing for a slip of the fingers, or None if it is a strange one."""
        if word.isdigit() or term(word) in self._known:
            return term(word)
        slips = 1 + (len(word) >= 9)
        near = process.extract(word, self._spellings, scorer=OSA.distance, score_cutoff=slips)
        return next((term(meant) for meant, *_ in near if _could_mean(word, meant)), None)

    def scores(self, asked: Sequence[str]) -> dict[Page, float]:
        """For each page that has anything to do with these terms."""
        signs, among = list(dict.fromkeys(_signs(asked))), frozenset(asked)
        return {
            entry.page: self._in_text(entry, signs) + NAME_WEIGHT * self._in_names(entry, among)
            for entry in self._entries
            if not entry.text.keys().isdisjoint(signs)
        }

    def answers(self, page: Page, asked: Sequence[str]) -> bool:
        """Whether a question names a page, or has at least half of its known terms there."""
        entry, among = next(e for e in self._entries if e.page is page), frozenset(asked)
        known = among & self._rarity.keys()
        named = any(name <= among for name in entry.names)
        return named or 2 * len(known & entry.text.keys()) >= len(known)

    def _in_text(self, entry: _Entry, signs: list[str]) -> float:
        length = 1 - LENGTH_BIAS + LENGTH_BIAS * entry.text.total() / self._usual_length
        return sum(
            self._rarity[sign] * n * (SATURATION + 1) / (n + SATURATION * length)
            for sign in signs
            if (n := entry.text.get(sign))
        )

    def _in_names(self, entry: _Entry, asked: frozenset[str]) -> float:
        """The best of a page's names. Half of a name is worth much less than half."""
        touched = (name for name in entry.names if not name.isdisjoint(asked))
        shares = ((self._weight(name & asked), self._weight(name)) for name in touched)
        return max((part * (part / whole) ** 2 for part, whole in shares), default=0)

    def _weight(self, among: Iterable[str]) -> float:
        return sum(self._rarity.get(term, FILLER_WEIGHT) for term in sorted(among))


def _signs(sentence: Sequence[str]) -> list[str]:
    """Each telling word, alone and with its neighbours: "run out" is not "run"."""
    pairs = (" ".join(pair) for pair in pairwise(sentence) if not FILLER.issuperset(pair))
    return [*(term for term in sentence if term not in FILLER), *pairs]


def _could_mean(typed: str, meant: str) -> bool:
    """One new letter turns a short word into another word, but a swap or a doubling does not."""
    return set(typed) == set(meant) or (len(typed) >= 5 and typed[0] == meant[0])
