"""The top of the board: the mission, the Noise track, the alert and the turns left."""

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
from bot.render.fonts import BOLD, Style, bold, stencil
from bot.render.layout.runs import GAP, NOTHING, Run, ends, join, name, roomiest, words
from bot.render.marks import Box, Mark, Rectangle
from engine.state.view import View

HEIGHT = 94
_HEAT = (GREEN, LIME, AMBER, RED)
_MOST_CELLS = 40
_LAST_TURNS = 2


def header(view: View, title: str, goal: str, box: Box) -> list[Mark]:
    clock = Box(box.right - 140, box.y, 140, box.height)
    alert = Box(clock.x - GAP - 176, box.y, 176, box.height)
    noise = Box(alert.x - 20 - 570, box.y, 570, box.height)
    upper, lower = box._replace(width=noise.x - box.x - 24).rows(2)
    return [
        *name(title.upper(), upper.width, WHITE, stencil(50), "MISSION").left_in(upper),
        *name(goal, lower.width, MUTED, Style(34)).left_in(lower.moved(0, 4)),
        *_noise(view, noise),
        *_alert(view, alert),
        *_clock(view, clock),
    ]


def _noise(view: View, box: Box) -> list[Mark]:
    upper, lower = box.rows(2)
    level = join(words("NOISE"), words(str(view.noise), heat(view, view.noise), bold(46)), gap=12)
    forecast = NOTHING if view.outcome else _forecast(view, box.width - level.width - GAP)
    return ends(upper, level, forecast) + _track(view, lower.inset(0, 5).moved(0, 5))


def _forecast(view: View, width: int) -> Run:
    change = view.noise_after_search - view.noise
    if change > 0 and view.noise_after_search == view.alarm_at and not view.on_alert:
        coming = words(f"+{change}: ALARM", RED, BOLD)
    elif change > 0:
        coming = words(f"+{change} coming", ORANGE, BOLD)
    else:
        coming = words(f"−{-change} coming" if change else "steady", GREEN, BOLD)
    reason = words(f"Search {view.search} − Activity {view.activity}")
    return roomiest(width, [join(reason, coming, gap=GAP), coming])


def _track(view: View, box: Box) -> list[Mark]:
    """Solid cells are Noise that will stay. Hollow ones are about to come, or to go."""
    count = min(view.alarm_at, _MOST_CELLS)
    low, high = sorted((view.noise, view.noise if view.outcome else view.noise_after_search))
    marks: list[Mark] = []
    for index, cell in enumerate(box.columns(count, gap=4)):
        level = index * view.alarm_at // count
        if level < low:
            marks.append(Rectangle(cell, heat(view, level), radius=4))
        elif level < high:
            edge = ORANGE if high > view.noise else heat(view, level)
            marks.append(Rectangle(cell, None, edge, radius=4))
        else:
            marks.append(Rectangle(cell, PANEL, radius=4))
    return marks


def heat(view: View, noise: int) -> Color:
    bands_passed = sum(noise >= band.start for band in view.noise_bands[1:])
    return _HEAT[bands_passed * (len(_HEAT) - 1) // max(1, len(view.noise_bands) - 1)]


def _alert(view: View, box: Box) -> list[Mark]:
    if view.on_alert:
        return [Rectangle(box, RED), *words("ON ALERT", NIGHT, bold(42)).centred_in(box)]
    return [Rectangle(box, PANEL, GREEN), *words("ON DUTY", GREEN, bold(42)).centred_in(box)]


def _clock(view: View, box: Box) -> list[Mark]:
    nearly_over = GREEN if view.defending else RED
    color = nearly_over if view.turns_left <= _LAST_TURNS else WHITE
    unit = "turn left" if view.turns_left == 1 else "turns left"
    return [
        Rectangle(box, PANEL),
        *words(str(view.turns_left), color, bold(54)).centred_in(box.with_height(60)),
        *words(unit).centred_in(box.below(box.y + 54)),
    ]
