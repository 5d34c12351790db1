"""The rulebook: Markdown pages in assets/rules, in the order that contents.md lists them."""

import re
import tomllib
from dataclasses import dataclass
from functools import cache
from itertools import groupby
from string import Template

import assets
from bot.lookup.figures import figures
from engine.cards.numbers import Numbers

CONTENTS = "contents"

_LINK = re.compile(r"\[([^\]]+)\]\(([\w-]+)\.md\)")
_PAGE = re.compile(r"# (?P<title>.+)\n(?:<!-- also: (?P<also>.+) -->\n)?\n(?P<body>(?s:.+))")

_RULING = re.compile(r"^> (?:\*\*Our ruling:\*\*|-) (.+)", re.MULTILINE)


@dataclass(frozen=True, slots=True)
class Page:
    id: str
    title: str
    chapter: str
    also: tuple[str, ...]  # other names that players have for it
    body: str

    @property
    def names(self) -> tuple[str, ...]:
        return self.title, *self.also

    @property
    def related(self) -> list["Page"]:
        return list(dict.fromkeys(book()[page_id] for _, page_id in _LINK.findall(self.body)))

    @property
    def rulings(self) -> list[str]:
        return [_unlinked(ruling) for ruling in _RULING.findall(self.body)]

    @property
    def prose(self) -> str:
        return _unlinked(self.body)

    def text(self, numbers: Numbers) -> str:
        """Markdown with the pack's numbers in it, and no links: `related` has those."""
        return Template(self.prose).substitute(figures(numbers))


@cache
def book() -> dict[str, Page]:
    pages: dict[str, Page] = {}
    for section in assets.rule_page(CONTENTS).split("\n## ")[1:]:
        chapter = section.splitlines()[0]
        pages |= {page_id: _read(page_id, chapter) for _, page_id in _LINK.findall(section)}
    return pages


def chapters() -> dict[str, list[Page]]:
    return {title: list(pages) for title, pages in groupby(book().values(), lambda p: p.chapter)}


def phrasings() -> dict[str, list[str]]:
    """Ways in which a player might ask for each page, by its id."""
    return tomllib.loads(assets.phrasings())


def _read(page_id: str, chapter: str) -> Page:
    found = _PAGE.fullmatch(assets.rule_page(page_id))
    if not found:
        raise ValueError(f"{page_id}.md needs a title, a blank line and some text")
    also = tuple(found["also"].split(", ")) if found["also"] else ()
    return Page(page_id, found["title"], chapter, also, found["body"].strip())


def _unlinked(markdown: str) -> str:
    return _LINK.sub(r"\1", markdown)
