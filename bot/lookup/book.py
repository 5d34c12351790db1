"""The rulebook: Markdown pages in assets/rules, in the order that contents.md lists them."""

import re
import tomllib
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import groupby, pairwise
from string import Template

import assets
from engine.cards.base import Span
from engine.cards.numbers import Numbers, Sight, TargetCounter
from engine.queries import SHADOWS_NOISE, UNARMED

CONTENTS = "contents"

_LINK = re.compile(r"\[([^\]]+)\]\(([\w-]+)\.md\)")
_PAGE = re.compile(r"# (?P<title>.+)\n(?:<!-- also: (?P<also>.+) -->\n)?\n(?P<body>(?s:.+))")

_RULING = re.compile(r"^> (?:\*\*Our ruling:\*\*|-) (.+)", re.MULTILINE)

D10 = 10

_SIGHTS = {
    Sight.KILL_NO_RELOAD: "a free kill, with no Reload",
    Sight.KILL_FOR_XP: "a free kill, if you pay 1 XP",
    Sight.KILL_WITH_WITNESS: "a free kill, but a witness runs for the alarm",
    Sight.NO_SHOT: "no shot, and the Action is lost",
}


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


def figures(numbers: Numbers) -> dict[str, object]:
    """What the pages' $placeholders stand for."""
    return {
        "alarm_at": numbers.alarm_at,
        "noise_bands": "\n".join(_noise_bands(numbers)),
        **{f"{ammo}_noise": noise for ammo, noise in numbers.ammo_noise.items()},
        "explosion_noise": numbers.explosion_noise,
        "subsonic_cover": f"{numbers.subsonic_cover:+}",
        "tiers": "\n".join(_tiers(numbers.tiers)),
        "counter_count": len(numbers.counters),
        "counters": "\n".join(_counters(numbers.counters)),
        "shadows_noise": SHADOWS_NOISE,
        "unarmed_kill": UNARMED.kill[0],
    }


def _noise_bands(numbers: Numbers) -> Iterator[str]:
    bands = numbers.noise_bands
    for band, levels in zip(bands, _stretches([band.start for band in bands]), strict=True):
        runs, pauses = _rolls(1, band.run), _rolls(band.run + 1, band.pause)
        yield f"- **Noise {levels}:** runs on {runs}, Pauses on {pauses}"


def _tiers(starts: Sequence[int]) -> Iterator[str]:
    for tier, points in enumerate(_stretches(starts), start=1):
        yield f"- **Tier {tier}:** {points} RP"


def _counters(counters: Sequence[TargetCounter]) -> Iterator[str]:
    if bonuses := [counter for counter in counters if counter.sight is Sight.BONUS]:
        attack, cover = _spread([c.attack for c in bonuses]), _spread([c.cover for c in bonuses])
        yield f"- {len(bonuses)} × a bonus: {attack} to hit, and {cover} to defeat Cover"
    held = Counter(counter.sight for counter in counters)
    yield from (f"- {held[sight]} × {words}" for sight, words in _SIGHTS.items() if held[sight])


def _stretches(starts: Sequence[int]) -> list[str]:
    closed = [str(Span(low, after - 1)) for low, after in pairwise(starts)]
    return [*closed, f"{starts[-1]}+"]


def _rolls(low: int, high: int) -> str:
    return str(Span(low, min(high, D10))) if low <= min(high, D10) else "no roll"


def _spread(bonuses: Sequence[int]) -> str:
    low, high = min(bonuses), max(bonuses)
    return f"+{low}" if low == high else f"+{low} to +{high}"
