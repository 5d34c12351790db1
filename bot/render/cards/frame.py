"""The one frame of every card: art, title, figures, rules and flavor. It grows to fit its text."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from bot.narration.printing import Figure, Printed
from bot.render import fonts, icons
from bot.render.cards.emblems import look_of, rings
from bot.render.colors import AMBER, EDGE, MUTED, NIGHT, PANEL, WHITE, Color, blend
from bot.render.fonts import BOLD, PLAIN, Style, bold, stencil
from bot.render.layout.runs import Run, chip, icon, join, name, over, pip, words
from bot.render.marks import Box, Mark, Rectangle, Scene
from engine.cards.places import Place

_BORDER = 10
_PADDING = 26
_BULLET = 26
_GAP = 14
_MORE = "The rest is in the text."


class Size(NamedTuple):
    width: int
    art: int
    title: int
    text: int
    figures: int  # the height of their row
    most_lines: int
    flavor: bool


LARGE = Size(width=776, art=360, title=68, text=36, figures=124, most_lines=26, flavor=True)
IN_HAND = Size(width=504, art=220, title=54, text=36, figures=108, most_lines=9, flavor=False)
IN_FULL = IN_HAND._replace(width=600, most_lines=40, flavor=True)


class _Line(NamedTuple):
    run: Run
    height: int
    indent: int = 0
    lead: int = 0  # room above it


class CardFrame:
    """Measured before it is placed, so that the cards of a row can share one height."""

    def __init__(self, face: Printed, size: Size) -> None:
        self._face, self._size = face, size
        self._look = look_of(face.card)
        self._width = size.width - 2 * _PADDING
        self._heading = list(self._title())
        self._body = self._shortened(list(islice(self._text(), size.most_lines + 1)))

    @property
    def height(self) -> int:
        lines = sum(line.lead + line.height for line in self._heading + self._body)
        figures = _GAP + self._size.figures if self._face.figures else 0
        return _BORDER + self._size.art + _GAP + lines + figures + _PADDING

    def marks(self, box: Box) -> list[Mark]:
        art = box.inset(_BORDER, _BORDER).with_height(self._size.art)
        marks = [Rectangle(box, PANEL, self._look.color, radius=22), *self._art(art)]
        rest = box.inset(_PADDING).below(art.bottom + _GAP)
        rest = _write(marks, self._heading, rest)
        if figures := self._face.figures:
            row = rest.moved(0, _GAP).with_height(self._size.figures)
            for figure, tile in zip(figures, row.columns(len(figures), 10), strict=True):
                marks += self._figure(figure, tile)
            rest = rest.below(row.bottom)
        _write(marks, self._body, rest)
        return marks

    def _art(self, box: Box) -> list[Mark]:
        """A place has its scene. Any other card has the emblem of its kind."""
        card, (color, emblem) = self._face.card, self._look
        kind = chip(name(self._face.kind.upper(), box.width // 2, NIGHT, BOLD), color)
        if isinstance(card, Place):
            return [Scene(box, card.scene), *kind.at(box.x + 16, box.y + 38)]
        side = box.height * 5 // 6
        halo = icon(rings, blend(PANEL, color, 3 / 6), side)
        badge = over(halo, icon(emblem, color, side * 2 // 3))
        beside = box._replace(x=box.right - side - 24, width=side)
        if box.width - side >= 2 * (kind.width + 24):
            beside = box
        return [
            Rectangle(box, blend(PANEL, color, 1 / 6)),
            *badge.centred_in(beside),
            *kind.at(box.x + 16, box.y + 38),
        ]

    def _title(self) -> Iterator[_Line]:
        text = fonts.legible(self._face.title, self._face.kind)
        style = bold(self._size.title)
        if next(fonts.wrap(text, style, self._width), "") != text:
            style = bold(self._size.title * 3 // 4)
        for line in fonts.wrap(text, style, self._width):
            yield _Line(words(line, WHITE, style), style.size * 5 // 4)

    def _figure(self, figure: Figure, box: Box) -> list[Mark]:
        room = box.width - 12
        value = name(str(figure.value), room, self._look.color, stencil(box.height // 2))
        label = box.below(box.bottom - 48).with_height(40)
        return [
            Rectangle(box, NIGHT, EDGE),
            *value.centred_in(box.with_height(box.height - 40).moved(0, 3)),
            *name(figure.label, room, MUTED).centred_in(label),
        ]

    def _text(self) -> Iterator[_Line]:
        face, style = self._face, Style(self._size.text)
        yield from self._paragraph(face.state, AMBER, bold(style.size))
        for rule in face.rules:
            yield from self._paragraph(rule, WHITE, style, bulleted=True)
        if self._size.flavor and face.card.flavor:
            yield _Line(pip(self._width, 2, EDGE, None, 0), 2, lead=_PADDING)
            yield from self._paragraph(face.card.flavor, MUTED, Style(32, 400))

    def _paragraph(
        self, text: str, color: Color, style: Style, *, bulleted: bool = False
    ) -> Iterator[_Line]:
        indent, height = _BULLET * bulleted, style.size * 13 // 10
        lines = fonts.wrap(fonts.legible(text), style, self._width - indent)
        for number, line in enumerate(lines):
            run = words(line, color, style)
            if number:
                yield _Line(run, height, indent)
            elif bulleted:
                bullet = icon(icons.diamond, self._look.color, 14)
                yield _Line(join(bullet, run, gap=indent - bullet.width), height, lead=_GAP)
            else:
                yield _Line(run, height, lead=_GAP)

    def _shortened(self, lines: list[_Line]) -> list[_Line]:
        if len(lines) <= self._size.most_lines:
            return lines
        more = _Line(words(_MORE, AMBER, PLAIN), 40, lead=_GAP)
        return [*lines[: self._size.most_lines - 1], more]


def _write(marks: list[Mark], lines: list[_Line], box: Box) -> Box:
    """Add the lines from the top of the box, and give back what is left of it."""
    for line in lines:
        row = box.moved(line.indent, line.lead).with_height(line.height)
        marks += line.run.left_in(row)
        box = box.below(row.bottom)
    return box
