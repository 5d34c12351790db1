"""A campaign's map: its missions from top to bottom, joined by the ways between them."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from bot.narration.campaign_map import CampaignMap, Row, Standing, Stop
from bot.render import icons, scenes
from bot.render.colors import (
    AMBER,
    DEEP,
    EDGE,
    GREEN,
    MUTED,
    NIGHT,
    PANEL,
    RED,
    STEEL,
    WHITE,
    Color,
)
from bot.render.fonts import Style, bold, stencil
from bot.render.layout import WIDTH
from bot.render.layout.runs import NOTHING, Run, ends, icon, join, name, over, pip, words
from bot.render.marks import Box, Lines, Mark, Picture, Rectangle, Scene, Spot
from bot.render.paint import encode, paint

_MARGIN, _HEADER, _NOTE, _BANNER = 22, 132, 64, 104
_STOP, _WAY, _GUTTER, _GAP, _PADDING = 132, 64, 84, 20, 8
_WIDEST, _ROOM_FOR_A_SCENE = 726, 460
_LEAN = 0.36


class _Look(NamedTuple):
    label: str
    sign: icons.IconPainter | None
    color: Color  # of its edge and label
    way: Color  # that leads to it
    way_width: int


_LOOKS = {
    Standing.PASSED: _Look("", None, EDGE, EDGE, 4),
    Standing.AHEAD: _Look("", None, STEEL, STEEL, 4),
    Standing.OPEN: _Look("CHOOSE", icons.flag, AMBER, AMBER, 8),
    Standing.NEXT: _Look("NEXT", icons.flag, AMBER, AMBER, 12),
    Standing.WON: _Look("WON", icons.tick, GREEN, WHITE, 12),
    Standing.LOST: _Look("LOST", icons.killed, RED, WHITE, 12),
}

_Placed = list[tuple[Stop, Box]]


def draw_map(shown: CampaignMap) -> bytes:
    """A PNG."""
    return encode(paint(lay_out(shown)))


def lay_out(shown: CampaignMap) -> Picture:
    box = Box(_MARGIN, _MARGIN, WIDTH - 2 * _MARGIN, _HEADER)
    marks, placed = _header(shown, box), list[_Placed]()
    if shown.earlier:
        box = box.under(_NOTE, 0)
        marks += _note(icons.upward, shown.earlier, box)
    for row in shown.rows:
        box = box.under(_STOP, _WAY if placed else _GAP)
        cells = _cells(row, box)
        placed.append(list(zip(row.stops, cells, strict=False)))
        marks += _number(row, box._replace(width=_GUTTER - _GAP))
        marks += [mark for stop, cell in placed[-1] for mark in _stop(stop, cell)]
        if row.left_out:
            marks.append(Rectangle(cells[-1], None, EDGE))
            marks += words(f"or {row.left_out} more", MUTED, Style(46)).centred_in(cells[-1])
    marks += [mark for above, below in pairwise(placed) for mark in _ways(above, below)]
    if shown.later:
        box = box.under(_NOTE, _GAP // 2)
        marks += _note(icons.downward, shown.later, box)
    if shown.ending:
        box = box.under(_BANNER, _GAP)
        marks += _ending(*shown.ending, box)
    return Picture((WIDTH, box.bottom + _MARGIN), marks)


def _header(shown: CampaignMap, box: Box) -> list[Mark]:
    alert = _alert(shown.alert, shown.top_alert) if shown.top_alert else NOTHING
    room = box.width - alert.width - 40
    title = name(shown.title.upper(), room, WHITE, stencil(70), "CAMPAIGN")
    return [
        *title.left_in(box.with_height(76)),
        *name(shown.caption, room, MUTED, Style(48)).left_in(box.below(box.y + 76)),
        *alert.right_in(box.with_height(100)),
    ]


def _alert(level: int, top: int) -> Run:
    color = GREEN if not level else RED if level == top else AMBER
    pips = (pip(26, 48, color if n < level else None, color, 6) for n in range(top))
    face = join(
        icon(icons.bell, color, 52),
        words(f"ALERT {level}", color, bold(54)),
        join(*pips, gap=6),
        gap=14,
    )
    return over(pip(face.width + 48, 92, PANEL, None, 12), face)


def _note(sign: icons.IconPainter, text: str, box: Box) -> list[Mark]:
    note = join(icon(sign, MUTED, 32), words(text, MUTED, Style(46)), gap=14)
    return note.centred_in(box._replace(x=box.x + _GUTTER, width=box.width - _GUTTER))


def _cells(row: Row, box: Box) -> list[Box]:
    across, room = len(row.stops) + bool(row.left_out), box.width - _GUTTER
    width = min(room, across * (_WIDEST + _GAP) - _GAP)
    return box._replace(x=box.x + _GUTTER + (room - width) // 2, width=width).columns(across, _GAP)


def _number(row: Row, box: Box) -> list[Mark]:
    now = any(stop.standing in (Standing.NEXT, Standing.OPEN) for stop in row.stops)
    style = stencil(60 if row.number < 10 else 42)
    return words(str(row.number), AMBER if now else MUTED, style).centred_in(box)


def _stop(stop: Stop, box: Box) -> list[Mark]:
    look, passed = _LOOKS[stop.standing], stop.standing is Standing.PASSED
    marks: list[Mark] = [
        Rectangle(box, PANEL if look.sign else None if passed else DEEP, look.color)
    ]
    inside = box.inset(_PADDING, _PADDING)
    if box.width >= _ROOM_FOR_A_SCENE and not passed:
        view = inside._replace(width=-(-inside.height * scenes.WIDTH // scenes.HEIGHT))
        marks.append(Scene(view, stop.scene))
        inside = inside._replace(x=view.right, width=inside.right - view.right)
    inside = inside.inset(12)
    label = NOTHING
    if look.sign:
        label = join(icon(look.sign, look.color, 36), words(look.label, look.color, bold(42)))
    room = inside.width - label.width - 16
    kind = name("Not taken" if passed else stop.kind, room, MUTED, Style(40))
    title = name(stop.name, inside.width, MUTED if passed else WHITE, bold(52), "Mission")
    marks += title.left_in(inside.with_height(64))
    return marks + join(label, kind, gap=16).left_in(inside.below(inside.y + 68))


def _ways(above: _Placed, below: _Placed) -> Iterator[Mark]:
    """The way that was taken lies on top, and is the thickest."""
    gap = Box(0, above[0][1].bottom, WIDTH, _WAY)
    for standing, look in _LOOKS.items():
        paths = [
            _road(start, end)
            for origin, start in above
            for stop, end in below
            if stop.standing is standing and stop.id in origin.onward
        ]
        if paths:
            yield Lines(gap, paths, look.way, look.way_width)


def _road(start: Box, end: Box) -> list[Spot]:
    """Each end leans toward the other, so that roads cross steeply enough to be told apart."""
    origin, goal = start.x + start.width / 2, end.x + end.width / 2
    lean = (goal - origin) * _LEAN

    def reach(box: Box) -> float:
        return max(-_LEAN * box.width, min(lean, _LEAN * box.width))

    return [(origin + reach(start), start.bottom), (goal - reach(end), end.y)]


def _ending(title: str, won: bool, box: Box) -> list[Mark]:
    inside = box.inset(20)
    verdict = words("CAMPAIGN WON" if won else "CAMPAIGN LOST", NIGHT, stencil(62))
    told = name(title, inside.width - verdict.width - 40, NIGHT, bold(56), "The end")
    return [Rectangle(box, GREEN if won else RED), *ends(inside, verdict, told)]
