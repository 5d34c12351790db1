"""The rulebook: Markdown pages in assets/rules, in the order that contents.md lists them."""

import re
from dataclasses import dataclass
from functools import cache

import assets

CONTENTS = "contents"

LINK = re.compile(r"\[([^\]]+)\]\(([\w-]+)\.md\)")
_PAGE = re.compile(r"# (?P<title>.+)\n(?:<!-- also: (?P<also>.+) -->\n)?\n(?P<body>(?s:.+))")


@dataclass(frozen=True, slots=True)
class Page:
    id: str
    title: str
    chapter: str
    also: tuple[str, ...]  # other names that players have for it
    body: str

    @property
    def links(self) -> list[str]:
        return list(dict.fromkeys(target for _, target in LINK.findall(self.body)))


@cache
def book() -> dict[str, Page]:
    pages = {}
    for section in assets.rule_page(CONTENTS).split("\n## ")[1:]:
        chapter = section.splitlines()[0]
        pages |= {page_id: _read(page_id, chapter) for _, page_id in LINK.findall(section)}
    return pages


def _read(page_id: str, chapter: str) -> Page:
    found = _PAGE.fullmatch(assets.rule_page(page_id))
    if not found:
        raise ValueError(f"{page_id}.md needs a title, a blank line and some text")
    also = tuple(found["also"].split(", ")) if found["also"] else ()
    return Page(page_id, found["title"], chapter, also, found["body"].strip())
