"""Finding the page for a word or a whole question, or saying that there is none."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

import assets
from bot.lookup.book import Page, book, phrasings
from bot.lookup.index import Index
from bot.lookup.pages import pages_for
from bot.lookup.words import FILLER
from engine import load_pack
from engine.cards.add_ons import K9Card
from engine.cards.base import Card
from engine.cards.campaigns import Chapter, Ending
from engine.cards.gear import GearCard, SkillCard, WeaponCard
from engine.cards.hostiles import Face
from engine.cards.pack import Pack
from engine.cards.places import ExtractionCard, InsertionCard, MissionCard, ObjectiveCard, Place
from engine.cards.soldiers import SoldierCard
from engine.queries import unspaced, words

LONGEST_QUERY = 200  # characters
MOST_RESULTS = 5
FIRST_STEPS = ("overview", "actions", "attack", "noise", "winning")

RUNNER_UP = 0.4  # of the best score, below which a page is not worth offering
OFF_TOPIC = 1 / 4  # of a question's telling words being strange to us

# The most particular first.
_KINDS: dict[type[Card], str] = {
    Face: "hostile",
    SoldierCard: "soldier",
    K9Card: "dog",
    SkillCard: "skill",
    WeaponCard: "weapon",
    GearCard: "gear",
    InsertionCard: "insertion",
    MissionCard: "mission",
    ObjectiveCard: "objective",
    ExtractionCard: "extraction",
    Place: "location",
    Card: "card",
}


class SearchResult(NamedTuple):
    """Pages that answer the query, best first, or else some that might be worth a look."""

    pages: list[Page]
    suggestions: list[Page]


def search(query: str, pack: Pack | None = None) -> SearchResult:
    """`pack` has the cards that the question may name, and is the base pack unless given."""
    typed = words(query[:LONGEST_QUERY])
    every = (pack or _base_pack()).cards.values()
    cards = [card for card in every if not isinstance(card, Chapter | Ending)]  # titled in prose
    named = mentioned(typed, cards)
    asked = [_understand(word, named, cards) for word in typed]
    known = [term for term in asked if term]
    ranked = _ranked(known)
    if page := _named().get("".join(typed)):
        return SearchResult(_shortlist(page, *ranked), [])
    if card := subject(typed, named):
        pages = pages_for(card) or [book()["set-up"]]  # a scenario prints no keywords
        # "Frag Grenade" and "Medic" are cards, but say themselves which page is wanted.
        plain = [page for page in ranked[:1] if page in pages or unspaced(card.name) in _named()]
        return SearchResult(_shortlist(*plain, *pages), [])
    if ranked and _on_topic(asked) and (named or _index().answers(ranked[0].id, known)):
        return SearchResult(_shortlist(*ranked), [])
    return SearchResult([], _shortlist(*ranked[:3], *(book()[page_id] for page_id in FIRST_STEPS)))


def complete(typed: str) -> list[Page]:
    """Pages with a name that starts as typed, and then the answers to it as a question."""
    start = unspaced(typed[:LONGEST_QUERY])
    if not start:
        return list(book().values())
    begun = sorted((name for name in _named() if name.startswith(start)), key=start.__ne__)
    return list(dict.fromkeys([*(_named()[name] for name in begun), *search(typed).pages]))


def warm_up() -> None:
    """Read and index the pages now, so that the first question does not wait for it."""
    _index()
    _named()
    _base_pack()


def _understand(word: str, named: Iterable[Card], cards: Iterable[Card]) -> str | None:
    """A card's name is not a strange word, nor a slip for one of ours."""
    kind = None if _index().knows(word) else kind_of(word, named, cards)
    return _index().understand(kind or word)


def _ranked(asked: Sequence[str]) -> list[Page]:
    if FILLER.issuperset(asked):
        return []
    scores = _index().scores(asked)
    floor = RUNNER_UP * max(scores.values(), default=0)
    worthy = (page for page in scores if scores[page] >= floor)
    return [book()[page] for page in sorted(worthy, key=lambda page: -scores[page])]


def _on_topic(asked: Sequence[str | None]) -> bool:
    telling = [term for term in asked if term not in FILLER]
    return telling.count(None) / len(telling) < OFF_TOPIC


def _shortlist(*pages: Page) -> list[Page]:
    return list(dict.fromkeys(pages))[:MOST_RESULTS]


@cache
def _index() -> Index:
    return Index(list(book().values()), phrasings())


@cache
def _base_pack() -> Pack:
    return load_pack(assets.base_pack())


@cache
def _named() -> dict[str, Page]:
    """Every name of every page, without spaces, titles first."""
    pages = book().values()
    names = [(page.title, page) for page in pages]
    names += [(name, page) for page in pages for name in (page.id, *page.also)]
    return {unspaced(name): page for name, page in names}


def mentioned(typed: Sequence[str], cards: Iterable[Card]) -> list[Card]:
    """The cards whose whole name is among these words, perhaps with an s after it."""
    question = f" {' '.join(typed)} "
    names = ((card, " ".join(_name(card.name))) for card in cards)
    return [card for card, name in names if f" {name} " in question or f" {name}s " in question]


def subject(typed: Sequence[str], named: Iterable[Card]) -> Card | None:
    """The card that a question is about, if it asks nothing else: "what does Eat Dirt do"."""
    return next((card for card in named if _telling(_name(card.name)) == _telling(typed)), None)


def kind_of(word: str, named: Iterable[Card], cards: Iterable[Card]) -> str | None:
    """What a word from a card's name stands for. Players cut short those of guns and Hostiles."""
    owners = _owners(word, named)
    if not owners:
        owners = _owners(word, (card for card in cards if isinstance(card, WeaponCard | Face)))
        if len(owners) != 1:  # a word that several names share, such as "car", is a common one
            return None
    return next(said for kind, said in _KINDS.items() if isinstance(owners[0], kind))


def _owners(word: str, cards: Iterable[Card]) -> list[Card]:
    spellings = {word, word.removesuffix("s")}
    return [card for card in cards if not spellings.isdisjoint(_name(card.name))]


@lru_cache(maxsize=2048)
def _name(printed: str) -> tuple[str, ...]:
    return tuple(words(printed))


def _telling(sentence: Iterable[str]) -> set[str]:
    return {word for word in sentence if word not in FILLER} - {"card"}
