"""Scoring pages against a question: by their text, their names and how players ask for them."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import pairwise
from math import hypot, log
from statistics import fmean
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from bot.lookup.book import Page
from bot.lookup.words import EVERYDAY, FILLER, SAME, term, terms
from engine.queries import words

Sentence = Sequence[str]  # of terms
Scores = dict[str, float]

SATURATION, LENGTH_BIAS = 1.2, 0.5  # BM25's k1 and b
PAIR_WEIGHT = 0.3  # of two words side by side, against one word as rare
LEAST_IN_NAME = 1.0  # for any word, so that "how to play" is more than "play"
FILLER_SHARE = 0.4  # of its rarity in a phrasing, where "why" and "how many" say a little


class Weights(NamedTuple):
    text: float = 0.35
    names: float = 0.5
    phrasings: float = 0.6
    nearest: float = 0.2


WEIGHTS = Weights()
PLAUSIBLE, CONVINCING = 5.0, 9.0  # scores, with most of a question's words on the page and without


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


class Pooled:
    """BM25, with all of a page's sentences as one document."""

    def __init__(
        self, pages: Mapping[str, Sequence[Sentence]], signs: Callable[[Sentence], list[str]]
    ) -> None:
        counts = {
            page: Counter(sign for sentence in sentences for sign in signs(sentence))
            for page, sentences in pages.items()
        }
        self.rarity = _rarities(list(counts.values()))
        self._worth: dict[str, Scores] = defaultdict(dict)
        usual = fmean(count.total() for count in counts.values())
        for page, count in counts.items():
            damping = SATURATION * (1 - LENGTH_BIAS + LENGTH_BIAS * count.total() / usual)
            for sign, n in count.items():
                self._worth[sign][page] = self.rarity[sign] * n * (SATURATION + 1) / (n + damping)

    def scores(self, asked: Sentence) -> Scores:
        scores: Scores = defaultdict(float)
        for sign in dict.fromkeys(all_signs(asked)):
            for page, worth in self._worth.get(sign, {}).items():
                scores[page] += worth
        return scores

    def has(self, page: str, term: str) -> bool:
        return page in self._worth.get(term, {})


class Nearest:
    """The one sentence of each page that is most like the question, by TF-IDF cosine."""

    def __init__(self, pages: Mapping[str, Sequence[Sentence]]) -> None:
        self._owners = [page for page, sentences in pages.items() for _ in sentences]
        sentences = [dict.fromkeys(sentence) for each in pages.values() for sentence in each]
        self._rarity = _rarities(sentences)
        self._worth: dict[str, dict[int, float]] = defaultdict(dict)
        for number, sentence in enumerate(sentences):
            weights = self._weights(sentence)
            length = hypot(*weights.values())
            for sign, weight in weights.items():
                self._worth[sign][number] = weight / length

    def scores(self, asked: Sentence) -> Scores:
        """Not divided by the question's length, so that they grow with it as BM25's do."""
        likeness: dict[int, float] = defaultdict(float)
        for sign, weight in self._weights(asked).items():
            for number, worth in self._worth[sign].items():
                likeness[number] += weight * worth
        best_last = sorted(likeness, key=likeness.__getitem__)
        return {self._owners[number]: likeness[number] for number in best_last}

    def _weights(self, terms: Iterable[str]) -> dict[str, float]:
        return {
            term: self._rarity[term] * (FILLER_SHARE if term in FILLER else 1)
            for term in terms
            if term in self._rarity
        }


class Names:
    """The best of each page's names. Half of a name is worth much less than half."""

    def __init__(self, pages: Mapping[str, Sequence[Sentence]], rarity: Scores) -> None:
        self._names = [(page, frozenset(name)) for page, names in pages.items() for name in names]
        self._rarity = rarity

    def scores(self, asked: Sentence) -> Scores:
        scores: Scores = defaultdict(float)
        among = frozenset(asked)
        for page, name in self._names:
            if shared := name & among:
                part = self._weight(shared)
                scores[page] = max(scores[page], part * (part / self._weight(name)) ** 2)
        return scores

    def has(self, page: str, asked: Sentence) -> bool:
        return any(name.issubset(asked) for owner, name in self._names if owner == page)

    def _weight(self, terms: Iterable[str]) -> float:
        return sum(max(self._rarity[term], LEAST_IN_NAME) for term in sorted(terms))


def all_signs(sentence: Sentence) -> list[str]:
    """Each word, alone and with its neighbours: "run out" is not "run"."""
    return [*sentence, *map(" ".join, pairwise(sentence))]


def telling_signs(sentence: Sentence) -> list[str]:
    return [sign for sign in all_signs(sentence) if not FILLER.issuperset(sign.split())]


def _rarities(documents: Sequence[Iterable[str]]) -> Scores:
    uses = Counter(sign for document in documents for sign in document)
    return {
        sign: log(1 + (len(documents) - n + 0.5) / (n + 0.5)) * (PAIR_WEIGHT if " " in sign else 1)
        for sign, n in uses.items()
    }
