"""Where everything on the board goes. Nothing here touches a pixel of it."""

from collections.abc import Mapping, Sequence

from bot.render.layout import header, hostiles, notices, places, route, soldiers
from bot.render.marks import Box, Mark, Picture
from engine.state.pieces import Alertness
from engine.state.view import SlotView, View

WIDTH, HEIGHT = 1600, 1000
COLUMNS = 4
_PAGE = Box(0, 0, WIDTH, HEIGHT).inset(23, 16)
_GUTTER = 14
_GAP = 8
_WHOLE_ROUTE_STACK = 440  # a stack that would be taller packs tighter


def lay_out(
    view: View,
    seats: Mapping[int, soldiers.SeatLabel],
    *,
    title: str,
    goal: str,
    whole_route: bool = False,
) -> Picture:
    shown = view.slots if whole_route else slots_in_focus(view)
    top = _PAGE.with_height(header.HEIGHT)
    strip = top.under(route.HEIGHT, _GAP)
    marks = header.header(view, title, goal, top) + route.strip(view, shown, strip)

    above = strip
    for first in range(0, len(shown), COLUMNS):
        slots = shown[first : first + COLUMNS]
        height = _height_for_all(view, slots) if whole_route else _height_left(view, strip)
        above = above.under(height, _GAP)
        marks += _columns(view, slots, above)

    band = above.under(notices.height(view), _GAP)
    squad = band.under(soldiers.height(view), _GAP)
    marks += notices.band(view, shown, band) + soldiers.squad(view, seats, squad)
    return Picture((WIDTH, squad.bottom + _PAGE.y), marks)


def _height_left(view: View, strip: Box) -> int:
    return _PAGE.bottom - strip.bottom - notices.height(view) - soldiers.height(view) - 3 * _GAP


def _height_for_all(view: View, slots: Sequence[SlotView]) -> int:
    """Enough that no Hostile is left to a count."""

    def needed(slot: SlotView) -> int:
        loose, tight = hostiles.heights(view, slot)
        stack = max(min(loose, _WHOLE_ROUTE_STACK), tight)
        return places.height(view, slot, places.LOW_SKY) + _GAP + stack

    return max(map(needed, slots))


def _columns(view: View, slots: Sequence[SlotView], box: Box) -> list[Mark]:
    sky = _sky(view, slots, box.height)
    marks: list[Mark] = []
    for slot, column in zip(slots, box.columns(COLUMNS, _GUTTER), strict=False):
        card = column.with_height(places.height(view, slot, sky))
        marks += places.card(view, slot, card, sky)
        marks += hostiles.stack(view, slot, column.below(card.bottom + _GAP))
    return marks


def _sky(view: View, slots: Sequence[SlotView], height: int) -> int:
    """The scenes take whatever room the Hostiles leave."""
    taken = max(places.height(view, slot, 0) + hostiles.heights(view, slot)[0] for slot in slots)
    return max(places.LOW_SKY, min(places.HIGH_SKY, height - taken - _GAP))


def slots_in_focus(view: View) -> list[SlotView]:
    """The slots that matter most, in route order."""
    standing = [soldier for soldier in view.soldiers if not soldier.down] or view.soldiers
    squad = {soldier.slot for soldier in standing}
    front = max(squad, key=lambda number: number * view.heading)
    extracting = view.extraction and view.exit_open
    ahead = view.exit_slot if extracting else front + view.heading
    breached = {hostile.slot for hostile in view.intruders}
    occupied = {hostile.slot for hostile in view.hostiles}
    running = {h.slot for h in view.hostiles if h.alertness is Alertness.RUNNING}
    aware = {h.slot for h in view.hostiles if h.alertness is Alertness.AWARE}

    def importance(slot: SlotView) -> tuple[int, ...]:
        number = slot.number
        return (
            number in breached,
            number == front,
            number in running,
            number in squad,
            number == ahead,
            number in aware,
            (number in occupied) - abs(number - front),
            number * view.heading,
        )

    chosen = sorted(view.slots, key=importance)[-COLUMNS:]
    return sorted(chosen, key=lambda slot: slot.number)
