"""Finding the page for a word or a whole question, or saying that there is none."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from bot.lookup.book import Page, book
from bot.lookup.index import Index
from bot.lookup.words import FILLER, words

LONGEST_QUERY = 200  # characters
MOST_RESULTS = 5
FIRST_STEPS = ("overview", "actions", "attack", "noise", "winning")

RUNNER_UP = 0.4  # of the best score, below which a page is not worth offering
OFF_TOPIC = 1 / 4  # of a question's telling words being strange to us


class Found(NamedTuple):
    """Pages that answer the query, best first, or else some that might be worth a look."""

    pages: list[Page]
    suggestions: list[Page]


def search(query: str) -> Found:
    typed = words(query[:LONGEST_QUERY])
    asked = [_index().understand(word) for word in typed]
    known = [term for term in asked if term]
    scores = _index().scores(known)
    floor = RUNNER_UP * max(scores.values(), default=0)
    ranked = sorted((page for page in scores if scores[page] >= floor), key=lambda p: -scores[p])
    if named := _named().get("".join(typed)):
        return Found(_shortlist(named, *ranked), [])
    if ranked and _on_topic(asked) and _index().answers(ranked[0], known):
        return Found(_shortlist(*ranked), [])
    return Found([], _shortlist(*ranked[:3], *(book()[page_id] for page_id in FIRST_STEPS)))


def complete(typed: str) -> list[Page]:
    """Pages with a name that starts as typed, and then the answers to it as a question."""
    start = "".join(words(typed[:LONGEST_QUERY]))
    if not start:
        return list(book().values())
    begun = sorted((name for name in _named() if name.startswith(start)), key=start.__ne__)
    return list(dict.fromkeys([*(_named()[name] for name in begun), *search(typed).pages]))


def warm_up() -> None:
    """Read and index the pages now, so that the first question does not wait for it."""
    _index()


def _on_topic(asked: Sequence[str | None]) -> bool:
    telling = [term for term in asked if term not in FILLER]
    return telling.count(None) / len(telling) < OFF_TOPIC


def _shortlist(*pages: Page) -> list[Page]:
    return list(dict.fromkeys(pages))[:MOST_RESULTS]


@cache
def _index() -> Index:
    return Index(list(book().values()))


@cache
def _named() -> dict[str, Page]:
    """Every name of every page, without spaces, titles first."""
    pages = book().values()
    names = [(page.title, page) for page in pages]
    names += [(name, page) for page in pages for name in (page.id, *page.also)]
    return {"".join(words(name)): page for name, page in names}
