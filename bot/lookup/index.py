"""Scoring pages against a question: by their text, their names and how players ask for them."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from bot.lookup.book import Page
from bot.lookup.everyday import EVERYDAY
from bot.lookup.fields import Names, Nearest, Pooled, Scores, Sentence, all_signs, telling_signs
from bot.lookup.words import FILLER, SAME, term, terms
from engine.cards.names import words


class Weights(NamedTuple):
    text: float = 0.35
    names: float = 0.5
    phrasings: float = 0.6
    nearest: float = 0.2


WEIGHTS = Weights()
PLAUSIBLE, CONVINCING = 5.0, 8.5  # scores, with most of a question's words on the page and without


class Index:
    def __init__(self, pages: Sequence[Page], phrasings: Mapping[str, Sequence[str]]) -> None:
        names = {page.id: [terms(name) for name in page.names] for page in pages}
        lines = {page.id: [terms(line) for line in page.prose.splitlines()] for page in pages}
        asked = {page.id: [terms(way) for way in phrasings.get(page.id, ())] for page in pages}
        self._text = Pooled({page: names[page] + lines[page] for page in names}, telling_signs)
        self._phrasings = Pooled({page: names[page] + asked[page] for page in names}, all_signs)
        self._names = Names(names, self._phrasings.rarity)
        self._nearest = Nearest(asked)
        self._ours = {*self._text.rarity, *self._phrasings.rarity} - FILLER
        self._known = {*FILLER, *self._ours, *terms(EVERYDAY)}
        # Only the game's own words are corrected to: any word is one slip from some other.
        short = [page.title for page in pages]
        short += [name for page in pages for name in page.also if name.count(" ") <= 1]
        self._spellings = list(dict.fromkeys([*words(" ".join(short)), *SAME]))

    def knows(self, word: str) -> bool:
        return word.isdigit() or term(word) in self._known

    def understand(self, word: str) -> str | None:
        """A word's term, allowing for a slip of the fingers, or None if it is a strange one."""
        if self.knows(word):
            return term(word)
        slips = 1 + (len(word) >= 9)
        near = process.extract(word, self._spellings, scorer=OSA.distance, score_cutoff=slips)
        return next((term(meant) for meant, *_ in near if _could_mean(word, meant)), None)

    def scores(self, asked: Sentence) -> Scores:
        """For each page that has anything to do with these terms."""
        scores: Scores = defaultdict(float)
        fields = self._text.scores, self._names.scores, self._phrasings.scores, self._nearest.scores
        for scored, weight in zip(fields, WEIGHTS, strict=True):
            for page, score in scored(asked).items():
                scores[page] += weight * score
        return scores

    def answers(self, page: str, asked: Sentence) -> bool:
        """Whether a question names a page, or scores too well there for it to be chance."""
        ours = self._ours.intersection(asked)
        found = sum(self._text.has(page, t) or self._phrasings.has(page, t) for t in ours)
        enough = PLAUSIBLE if 2 * found > len(ours) else CONVINCING
        return self._names.has(page, asked) or self.scores(asked)[page] >= enough


def _could_mean(typed: str, meant: str) -> bool:
    """One new letter turns a short word into another word, but a swap or a doubling does not."""
    return set(typed) == set(meant) or (len(typed) >= 5 and typed[0] == meant[0])
