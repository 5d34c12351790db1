"""The Noise over time: a bar for each turn, under the level at which the alarm sounds."""

from math import ceil

from bot.narration.debrief import Debrief, TurnNoise, alarm_line
from bot.render import icons
from bot.render.colors import EDGE, GREEN, MUTED, PANEL, RED, WHITE
from bot.render.fonts import BOLD, Style, bold
from bot.render.layout.header import heat
from bot.render.layout.runs import ends, icon, join, name, words
from bot.render.marks import Box, Mark, Rectangle
from engine.state.view import View

HEIGHT = 440
_AXIS = 130  # the width of the labels on the left
_LINE = 42
_WIDEST_BAR = 110
_LABEL_WIDTH = 44
_RADIUS = 3


def chart(report: Debrief, box: Box) -> list[Mark]:
    inside = box.inset(20, 12)
    heading = inside.with_height(52)
    body = inside.below(heading.bottom + 16)
    axis, plot = body._replace(width=_AXIS), body.moved(_AXIS, 0)._replace(width=body.width - _AXIS)
    limit = words(f"Alarm {report.view.alarm_at}", RED, BOLD)
    marks = [Rectangle(box, PANEL), *_heading(report, heading)]
    marks += limit.at(axis.x, plot.y + _LINE)
    marks += [Rectangle(Box(plot.x, plot.y + _LINE - 2, plot.width, 2), RED, radius=0)]
    marks += words("Noise").left_in(_row(axis, 2)) + words("Turn").left_in(_row(axis, 1))

    turns = len(report.noise)
    columns = plot.columns(turns)
    every = ceil(_LABEL_WIDTH / columns[0].width)
    for number, (noise, column) in enumerate(
        zip(report.noise, columns, strict=True), report.first_turn
    ):
        marks += _bar(report.view, noise, column)
        sounded = report.alarm is not None and report.alarm.turn == number
        if sounded:
            marks += icon(icons.bell, RED, 36).centred_in(column.with_height(_LINE - 4))
        if number % every == 0:
            size = 38 if column.width > 60 else 30
            marks += words(str(noise.end), WHITE, bold(size)).centred_in(_row(column, 2))
            marks += words(str(number), RED if sounded else MUTED).centred_in(_row(column, 1))
    return marks


def _heading(report: Debrief, box: Box) -> list[Mark]:
    title = join(words("NOISE", WHITE, bold(42)), words("as each turn ended"), gap=14)
    if any(turn.peak > turn.end for turn in report.noise):
        title = join(title, words("· outlined to its peak"))
    color = RED if report.view.on_alert else GREEN
    alarm = alarm_line(report).removesuffix(".")
    return ends(box, title, name(alarm, box.width - title.width - 30, color, Style(42), "Alarm"))


def _row(column: Box, from_bottom: int) -> Box:
    return Box(column.x, column.bottom - from_bottom * _LINE, column.width, _LINE)


def _bar(view: View, noise: TurnNoise, column: Box) -> list[Mark]:
    floor = column.bottom - 2 * _LINE - 4
    tallest = floor - column.y - _LINE
    width = min(_WIDEST_BAR, column.width * 4 // 5)

    def up_to(level: int) -> Box:
        height = max(2 * _RADIUS, tallest * level // view.alarm_at)
        return Box(column.x + (column.width - width) // 2, floor - height, width, height)

    solid = Rectangle(
        up_to(noise.end), heat(view, noise.end) if noise.end else EDGE, radius=_RADIUS
    )
    if noise.peak == noise.end:
        return [solid]
    return [Rectangle(up_to(noise.peak), None, heat(view, noise.peak), _RADIUS), solid]
