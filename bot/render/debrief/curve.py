"""The chance of winning over a mission, with a flag for each turning point and the best play."""

from math import ceil
from typing import NamedTuple

from bot.render import icons
from bot.render.colors import AMBER, BLUE, EDGE, GREEN, MUTED, NIGHT, PANEL, RED, WHITE, Color
from bot.render.fonts import Style, bold
from bot.render.layout import WIDTH
from bot.render.layout.runs import Run, chip, ends, icon, join, name, over, words
from bot.render.marks import Box, Lines, Mark, Picture, Rectangle, Spot
from engine.queries import Point, Review, TurningPoint

HEIGHT = 920
_MARGIN, _HEADING, _FLAG, _TURNS, _AXIS = 22, 84, 76, 60, 150
_ROOM = 26  # around the plot, for the width of its lines
_FLAG_GAP, _LABEL_WIDTH, _DOT = 12, 70, 15
_LABEL = Style(44)


class _Flag(NamedTuple):
    face: Run
    color: Color
    at: Point


class _Plot(NamedTuple):
    box: Box
    turns: range

    def spot(self, point: Point) -> Spot:
        across = (point.time - self.turns.start) / len(self.turns)
        return self.box.x + across * self.box.width, self.y(point.chance)

    def y(self, chance: float) -> int:
        return round(self.box.bottom - chance * self.box.height)


def lay_out(review: Review, title: str) -> Picture:
    panel = Box(0, 0, WIDTH, HEIGHT).inset(_MARGIN, _MARGIN)
    heading = panel.inset(20).with_height(_HEADING)
    strip = heading.under(_FLAG, 4)
    height = panel.bottom - strip.bottom - _TURNS
    canvas = Box(strip.x + _AXIS, strip.bottom, strip.width - _AXIS, height)
    turns = range(int(review.curve[0].time), int(review.curve[-1].time))
    plot = _Plot(canvas.inset(_ROOM, _ROOM), turns)

    label = words("CHANCE OF WINNING", WHITE, bold(52))
    room = heading.width - label.width - 40
    marks: list[Mark] = [Rectangle(panel, PANEL)]
    marks += ends(heading, label, name(title, room, MUTED, _LABEL, "Mission"))
    marks += _axes(plot, canvas)
    marks.append(Lines(canvas, [[*map(plot.spot, review.curve)]], BLUE, 7))
    for point in review.turning_points:
        swing = [plot.spot(point.before), plot.spot(point.after)]
        marks.append(Lines(canvas, [swing], _color(point), 14))
    marks += _flags(review, plot, canvas, strip._replace(x=canvas.x, width=canvas.width))
    return Picture((WIDTH, HEIGHT), marks)


def _axes(plot: _Plot, canvas: Box) -> list[Mark]:
    box, turns = plot.box, plot.turns
    grid: list[list[Spot]] = [
        [(box.x, y), (box.right, y)] for y in map(plot.y, (0, 0.25, 0.5, 0.75, 1))
    ]
    edges = [plot.spot(Point(turn, 0))[0] for turn in range(turns.start, turns.stop + 1)]
    every = ceil(_LABEL_WIDTH * len(turns) / box.width)
    grid += [[(x, box.y), (x, box.bottom)] for x in edges[::every]]
    marks: list[Mark] = [Lines(canvas, grid, EDGE, 3)]
    for chance in 0, 0.5, 1:
        row = Box(canvas.x - _AXIS, plot.y(chance), _AXIS, 0)
        marks += words(f"{chance:.0%}", MUTED, _LABEL).right_in(row)
    row = canvas.under(_TURNS - 12, 0)
    marks += words("Turn", MUTED, _LABEL).right_in(row._replace(x=row.x - _AXIS, width=_AXIS - 10))
    for turn in turns[::every]:
        middle, _ = plot.spot(Point(turn + 0.5, 0))
        marks += words(str(turn), WHITE, _LABEL).centred_in(row._replace(x=round(middle), width=0))
    return marks


def _flags(review: Review, plot: _Plot, canvas: Box, strip: Box) -> list[Mark]:
    """In a row above the plot, each as near to its moment as the others allow."""
    flags = [_flag(n, point) for n, point in enumerate(review.turning_points, start=1)]
    if play := review.best_play:
        face = join(icon(icons.sparkle, AMBER, 44), words("Best play", WHITE, bold(44)))
        at = next(point for point in review.curve if point.time == play.time)
        flags.insert(0, _Flag(chip(face, None, AMBER, _FLAG), AMBER, at))
    flags.sort(key=lambda flag: flag.at.time)

    marks: list[Mark] = []
    left, needed = strip.x, sum(flag.face.width + _FLAG_GAP for flag in flags) - _FLAG_GAP
    for face, color, at in flags:
        x, y = plot.spot(at)
        left = max(left, min(round(x) - face.width // 2, strip.right - needed))
        foot = min(max(x, left + _ROOM), left + face.width - _ROOM), canvas.y
        marks += face.at(left, strip.middle)
        marks.append(Lines(canvas, [[foot, (x, plot.box.y), (x, y)]], color, 3))
        marks.append(Lines(canvas, [[(x, y)]], color, 2 * _DOT))
        left, needed = left + face.width + _FLAG_GAP, needed - face.width - _FLAG_GAP
    return marks


def _flag(number: int, point: TurningPoint) -> _Flag:
    color = _color(point)
    badge = over(icon(icons.disc, color, 60), words(str(number), NIGHT, bold(48)))
    arrow = icon(icons.upward if _helped(point) else icons.downward, color, 34)
    face = join(badge, words("Choice" if point.by_choice else "Luck", WHITE, bold(44)), arrow)
    return _Flag(chip(face, None, color, _FLAG), color, point.before)


def _helped(point: TurningPoint) -> bool:
    return not point.by_choice and point.luck > 0


def _color(point: TurningPoint) -> Color:
    return GREEN if _helped(point) else RED
