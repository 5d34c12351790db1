"""Where everything on the board goes. Nothing here touches a pixel of it."""

from collections.abc import Mapping

from bot.narration.changes import Changes
from bot.render.layout import columns, deeds, header, notices, route, soldiers
from bot.render.marks import Box, Picture
from engine.state.view import View

WIDTH, HEIGHT = 1600, 1000  # a board grows taller rather than hide a Hostile
_PAGE = Box(0, 0, WIDTH, HEIGHT).inset(23, 16)
_GAP = 8


def lay_out(
    view: View,
    seats: Mapping[int, soldiers.SeatLabel],
    *,
    title: str,
    goal: str,
    whole_route: bool = False,
    changes: Changes | None = None,
) -> Picture:
    changes = changes or Changes()
    top = _PAGE.with_height(header.HEIGHT)
    strip = top.under(route.HEIGHT, _GAP)
    marks = header.header(view, changes, title, goal, top)
    road, centres = route.strip(view, strip)
    story, lanes = deeds.lanes(view, changes, centres, strip.under(0, _GAP))

    foot = notices.height(view) + soldiers.height(view) + 2 * _GAP
    room = _PAGE.below(lanes.bottom + _GAP * bool(story))
    room = room.with_height(room.height - foot)
    places, bottom = (columns.whole_route if whole_route else columns.in_play)(view, changes, room)

    band = Box(room.x, max(bottom, room.bottom) + _GAP, room.width, notices.height(view))
    squad = band.under(soldiers.height(view), _GAP)
    marks += road + story + places + notices.band(view, band)
    marks += soldiers.squad(view, changes, seats, squad)
    return Picture((WIDTH, squad.bottom + _PAGE.y), marks)
