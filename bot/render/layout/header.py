"""The top of the board: the mission, the Noise track, the alert and the turns left."""

from bot.narration.changes import Changes
from bot.render import fonts, icons
from bot.render.colors import (
    AMBER,
    GREEN,
    LIME,
    MUTED,
    NIGHT,
    ORANGE,
    PANEL,
    RED,
    WHITE,
    Color,
)
from bot.render.fonts import BOLD, PLAIN, Style, bold, stencil
from bot.render.layout.runs import GAP, NOTHING, Run, ends, icon, join, name, roomiest, words
from bot.render.marks import Box, Mark, Rectangle
from engine.state.view import View

HEIGHT = 94
_HEAT = (GREEN, LIME, AMBER, RED)
_MOST_CELLS = 40
_LAST_TURNS = 2


def header(view: View, changes: Changes, title: str, goal: str, box: Box) -> list[Mark]:
    clock = Box(box.right - 160, box.y, 160, box.height)
    alert = Box(clock.x - 10 - 170, box.y, 170, box.height)
    noise = Box(alert.x - 16 - 640, box.y, 640, box.height)
    return [
        *_orders(title, goal, box._replace(width=noise.x - box.x - 20)),
        *_noise(view, changes.noise, noise),
        *_alert(view, changes.alarm, alert),
        *_clock(view, clock),
    ]


def _orders(title: str, goal: str, box: Box) -> list[Mark]:
    """A long goal takes a second line from the title."""
    first, *rest = list(fonts.wrap(fonts.legible(goal), PLAIN, box.width)) or [""]
    if rest:
        rows = box.inset(0, -6).moved(0, -2).rows(3)
        lines = [(title.upper(), WHITE, stencil(32), "MISSION"), (first, MUTED, PLAIN, "")]
        lines.append((" ".join(rest), MUTED, PLAIN, ""))
    else:
        rows = box.moved(0, 2).rows(2)
        lines = [(title.upper(), WHITE, stencil(50), "MISSION"), (first, MUTED, Style(34), "")]
    return [
        mark
        for row, (text, color, style, fallback) in zip(rows, lines, strict=True)
        for mark in name(text, row.width, color, style, fallback).left_in(row)
    ]


def _noise(view: View, moved: int, box: Box) -> list[Mark]:
    color = heat(view, view.noise)
    level = join(icon(icons.speaker, color, 44), words(str(view.noise), color, bold(88)))
    taken = max(level.width + GAP, 130)
    upper, lower = Box(box.x + taken, box.y, box.width - taken, box.height).rows(2)
    label = words("NOISE", MUTED, BOLD)
    if moved:
        sign = icon(icons.upward if moved > 0 else icons.downward, WHITE, 28)
        label = join(sign, words(str(abs(moved)), WHITE, bold(48)), gap=4)
    forecast = NOTHING if view.outcome else _forecast(view, upper.width - label.width - GAP)
    track = _track(view, moved, lower.inset(0, 5).moved(0, 5))
    return level.left_in(box) + ends(upper, label, forecast) + track


def _forecast(view: View, width: int) -> Run:
    change, style = view.noise_after_search - view.noise, bold(40)
    if change > 0 and view.noise_after_search == view.alarm_at and not view.on_alert:
        coming = words(f"+{change}: ALARM", RED, style)
    elif change > 0:
        coming = words(f"+{change} coming", ORANGE, style)
    elif not change and view.noise == view.alarm_at:
        coming = NOTHING
    else:
        coming = words(f"−{-change} coming" if change else "steady", GREEN, style)
    reason = words(f"Search {view.search} − Activity {view.activity}")
    return roomiest(width, [join(reason, coming, gap=GAP), coming])


def _track(view: View, moved: int, box: Box) -> list[Mark]:
    """Solid cells are Noise that will stay. Hollow ones are about to come, or to go.

    White ones have come since the last board.
    """
    count = min(view.alarm_at, _MOST_CELLS)
    low, high = sorted((view.noise, view.noise if view.outcome else view.noise_after_search))
    marks: list[Mark] = []
    for index, cell in enumerate(box.columns(count, gap=3)):
        level = index * view.alarm_at // count
        if level < low:
            fill = WHITE if level >= view.noise - moved else heat(view, level)
            marks.append(Rectangle(cell, fill, radius=4))
        elif level < high:
            edge = ORANGE if high > view.noise else heat(view, level)
            marks.append(Rectangle(cell, None, edge, radius=4))
        else:
            marks.append(Rectangle(cell, PANEL, radius=4))
    return marks


def heat(view: View, noise: int) -> Color:
    bands_passed = sum(noise >= band.start for band in view.noise_bands[1:])
    return _HEAT[bands_passed * (len(_HEAT) - 1) // max(1, len(view.noise_bands) - 1)]


def _alert(view: View, just_sounded: bool, box: Box) -> list[Mark]:
    if just_sounded:
        alarm = join(icon(icons.bell, NIGHT, 40), words("ALARM", NIGHT, bold(42)), gap=4)
        return [Rectangle(box, RED, WHITE), *alarm.centred_in(box)]
    if view.on_alert:
        return [Rectangle(box, RED), *words("ON ALERT", NIGHT, bold(42)).centred_in(box)]
    return [Rectangle(box, PANEL, GREEN), *words("ON DUTY", GREEN, bold(42)).centred_in(box)]


def _clock(view: View, box: Box) -> list[Mark]:
    nearly_over = GREEN if view.defending else RED
    color = nearly_over if view.turns_left <= _LAST_TURNS else WHITE
    number = words(str(view.turns_left), color, bold(88 if view.turns_left < 100 else 48))
    unit = words("turn" if view.turns_left == 1 else "turns")
    caption = Run(
        unit.width, parts=((0, unit._replace(lift=16)), (0, words("left")._replace(lift=-16)))
    )
    return [Rectangle(box, PANEL), *join(number, caption, gap=6).centred_in(box)]
