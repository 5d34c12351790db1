"""Runs: words and icons side by side, measured before they are given a place."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from bot.render import fonts, icons
from bot.render.colors import MUTED, NIGHT, Color, soldier_color
from bot.render.fonts import BOLD, PLAIN, Style
from bot.render.marks import Box, Icon, Mark, Rectangle, TextMark

GAP = 14


class Run(NamedTuple):
    """One mark, or smaller runs each at its own x. It starts at x = 0 and is centred on y = 0.

    Many wordings are measured and thrown away, so no mark is moved until its run is placed.
    """

    width: int = 0
    mark: Mark | None = None
    parts: tuple[tuple[int, "Run"], ...] = ()
    lift: int = 0

    def at(self, x: int, y: int) -> list[Mark]:
        marks: list[Mark] = []
        self._place(marks, x, y)
        return marks

    def _place(self, marks: list[Mark], x: int, y: int) -> None:
        y -= self.lift
        if mark := self.mark:
            marks.append(mark._replace(box=mark.box.moved(x, y)))
        for offset, part in self.parts:
            part._place(marks, x + offset, y)

    def left_in(self, box: Box) -> list[Mark]:
        return self.at(box.x, box.middle)

    def right_in(self, box: Box) -> list[Mark]:
        return self.at(box.right - self.width, box.middle)

    def centred_in(self, box: Box) -> list[Mark]:
        return self.at(box.x + (box.width - self.width) // 2, box.middle)


NOTHING = Run()


@lru_cache(maxsize=2048)
def words(text: str, color: Color = MUTED, style: Style = PLAIN) -> Run:
    """Our own words. Whatever a player or a pack wrote goes through `name`."""
    if not text:
        return NOTHING
    extent = fonts.extent(text, style)
    box = Box(0, extent.top + round(style.size * 0.35), *extent.size)  # centred on a capital
    return Run(box.width, TextMark(box, text, style, color))


def name(
    text: str, width: int, color: Color, style: Style = PLAIN, fallback: str = "", suffix: str = ""
) -> Run:
    text, style = fonts.fit(fonts.legible(text, fallback), style, width, suffix)
    return words(text, color, style)


@lru_cache(maxsize=512)
def icon(drawing: icons.IconPainter, color: Color, size: int = 30) -> Run:
    return Run(size, Icon(Box(0, -size // 2, size, size), drawing, color))


@lru_cache(maxsize=512)
def pip(width: int, height: int, fill: Color | None, edge: Color | None, radius: int) -> Run:
    return Run(width, Rectangle(Box(0, -height // 2, width, height), fill, edge, radius))


def over(backing: Run, face: Run) -> Run:
    return Run(backing.width, parts=((0, backing), ((backing.width - face.width) // 2, face)))


def chip(face: Run, fill: Color | None, edge: Color | None = None, height: int = 44) -> Run:
    return over(pip(face.width + 24, height, fill, edge, 10), face)


@lru_cache(maxsize=512)
def token(soldier: int, size: int = 34) -> Run:
    number = words(str(soldier), NIGHT, fonts.bold(max(fonts.SMALLEST, size * 3 // 4)))
    return over(icon(icons.disc, soldier_color(soldier), size), number)


@lru_cache(maxsize=512)
def tally(drawing: icons.IconPainter, count: int | str, color: Color) -> Run:
    return join(icon(drawing, color, 28), words(str(count), color, BOLD), gap=3)


def join(*runs: Run, gap: int = 8) -> Run:
    parts = []
    x = 0
    for run in runs:
        if run.width:
            parts.append((x, run))
            x += run.width + gap
    return Run(x - gap, parts=tuple(parts)) if parts else NOTHING


def roomiest(width: int, wordings: Iterable[Run]) -> Run:
    """The first wording that fits, or else the last."""
    run = NOTHING
    for run in wordings:
        if run.width <= width:
            break
    return run


def abridged(runs: Sequence[Run], width: int, rest: Callable[[int], Run]) -> Run:
    """As many runs as fit, then `rest(shown)` to count the others."""
    whole = join(*runs, gap=GAP)
    if whole.width <= width or not runs:
        return whole
    fewer = reversed(range(len(runs)))
    return roomiest(width, (join(*runs[:shown], rest(shown), gap=GAP) for shown in fewer))


def ends(box: Box, left: Run, right: Run) -> list[Mark]:
    return left.left_in(box) + right.right_in(box)


def plural(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"
