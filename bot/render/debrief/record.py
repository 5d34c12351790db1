"""Where everything in the record goes: the verdict, a row for each Soldier, and the Noise."""

from collections.abc import Mapping

from bot.narration.debrief import Debrief, verdict
from bot.render import SeatLabel, fonts
from bot.render.colors import AMBER, GREEN, MUTED, NIGHT, PANEL, RED, WHITE, soldier_color
from bot.render.debrief import noise
from bot.render.fonts import Style, bold, stencil
from bot.render.layout import WIDTH
from bot.render.layout.runs import NOTHING, chip, join, name, plural, token, words
from bot.render.marks import Box, Mark, Picture, Rectangle
from engine.queries import Deeds
from engine.state.view import SoldierView

_MARGIN, _GAP, _PADDING = 22, 8, 20
_BANNER, _CAUSE_LINE, _HEADINGS, _ROW = 96, 58, 48, 72
_CAUSE = Style(46)
_NAMES_WIDTH = 680
_COLUMNS = Deeds._fields
_LABELS = {"xp": "XP"}


def lay_out(report: Debrief, seats: Mapping[int, SeatLabel], title: str) -> Picture:
    box = Box(_MARGIN, _MARGIN, WIDTH - 2 * _MARGIN, _BANNER)
    marks = _banner(report, title, box)
    width = box.width - 2 * _PADDING
    for line in _two_lines(fonts.legible(report.cause, verdict(report)), width):
        box = box.under(_CAUSE_LINE, _GAP)
        marks += name(line, width, WHITE, _CAUSE).left_in(box.inset(_PADDING))

    box = box.under(_HEADINGS, _GAP)
    for column, cell in zip(_COLUMNS, _cells(box), strict=True):
        marks += words(_LABELS.get(column, column.title()), MUTED, Style(36)).centred_in(cell)
    best = Deeds(*map(max, zip(*report.deeds, strict=True)))
    for soldier, deeds in zip(report.view.soldiers, report.deeds, strict=True):
        box = box.under(_ROW, _GAP)
        marks += _soldier(soldier, seats.get(soldier.number, SeatLabel("")), box)
        marks += _figures(deeds, best, box)

    box = box.under(noise.HEIGHT, _GAP).moved(0, _GAP)
    return Picture((WIDTH, box.bottom + _MARGIN), marks + noise.chart(report, box))


def _banner(report: Debrief, title: str, box: Box) -> list[Mark]:
    inside = box.inset(_PADDING)
    result = words("MISSION COMPLETE" if report.won else "MISSION FAILED", NIGHT, stencil(66))
    room, length = inside.width - result.width - 40, f" · {plural(report.view.turn, 'turn')}"
    return [
        Rectangle(box, GREEN if report.won else RED),
        *result.left_in(inside),
        *name(title, room, NIGHT, bold(50), "Mission", length).right_in(inside),
    ]


def _two_lines(text: str, width: int) -> list[str]:
    first, *rest = fonts.wrap(text, _CAUSE, width)
    return [first, " ".join(rest)] if rest else [first]


def _cells(row: Box) -> list[Box]:
    figures = Box(row.x + _NAMES_WIDTH, row.y, row.width - _NAMES_WIDTH, row.height)
    return figures.columns(len(_COLUMNS))


def _soldier(soldier: SoldierView, seat: SeatLabel, row: Box) -> list[Mark]:
    badge = token(soldier.number, 50)
    down = chip(words("DOWN", NIGHT, bold(32)), RED) if soldier.down else NOTHING
    room = _NAMES_WIDTH - _PADDING - badge.width - down.width - 3 * 16
    color, style = soldier_color(soldier.number), Style(38)
    player = name(seat.name, room * 2 // 5, color, style, seat.fallback)
    title = name(soldier.name, room - player.width, WHITE, bold(48), "Soldier")
    heading = join(badge, title, player, down, gap=16)
    return [Rectangle(row, PANEL), *heading.left_in(row.inset(_PADDING))]


def _figures(deeds: Deeds, best: Deeds, row: Box) -> list[Mark]:
    """The most in each column is picked out, and a zero fades."""
    marks: list[Mark] = []
    for column, figure, most, cell in zip(_COLUMNS, deeds, best, _cells(row), strict=True):
        color = RED if column == "wounds" else AMBER if figure == most else WHITE
        run = words(str(figure), color, bold(50)) if figure else words("0", MUTED, Style(44))
        marks += run.centred_in(cell)
    return marks
