"""Sharing the middle of the board among the slots in play.

It is three or four cells wide. A crowded slot takes several, and the Hostiles of a slot that gets
none are listed underneath.
"""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from bot.narration.changes import Changes
from bot.render import icons
from bot.render.colors import AMBER, DEEP, MUTED, PANEL, STEEL, WHITE
from bot.render.fonts import bold, stencil
from bot.render.layout import hostiles, places
from bot.render.layout.runs import Run, icon, join, name, plural, token, words
from bot.render.layout.threats import by_danger
from bot.render.marks import Box, Mark, Rectangle
from engine.state.pieces import Alertness
from engine.state.view import SlotView, View

_FEWEST_CELLS, _MOST_CELLS = 3, 4
_GUTTER = 14
_SKIP = 26  # more gutter, where the route goes on between two columns
_GAP = 5
_CAPTION = 44
_LABEL_WIDTH = 190
_COLUMN_WORTH = 130  # the height that is worth spending to keep one more slot in a column
_PER_CELL = 6  # Hostiles, on the whole route

Spans = dict[int, int]  # how many cells each slot takes


class Drawn(NamedTuple):
    marks: list[Mark]
    bottom: int


def in_play(view: View, changes: Changes, room: Box) -> Drawn:
    """It overruns the room's height if it must."""
    spans = choose(view, room)
    cells = sum(spans.values())
    low, high = places.skies(_cell_width(room, spans, cells))
    panels, listed = _elsewhere(view, changes, spans, room.width)
    # The scenes take whatever room the Hostiles leave.
    skies = range(low, high + 1, 10)
    fitting = bisect_right(
        skies, room.height - listed, lo=1, key=lambda sky: _height(view, spans, room, cells, sky)
    )
    marks, bottom = _row(view, changes, spans, room, cells, skies[fitting - 1])
    for box, run in panels:
        panel = box.moved(room.x, bottom)
        marks += [Rectangle(panel, PANEL), *run.left_in(panel)]
    return Drawn(marks, bottom + listed)


def whole_route(view: View, changes: Changes, room: Box) -> Drawn:
    rows: list[Spans] = [{}]
    for slot in view.slots:
        span = min(_MOST_CELLS, 1 + len(by_danger(view, slot.number)) // _PER_CELL)
        if sum(rows[-1].values()) + span > _MOST_CELLS:
            rows.append({})
        rows[-1][slot.number] = span
    marks: list[Mark] = []
    bottom = room.y - _GUTTER
    for spans in rows:
        box = room.below(bottom + _GUTTER)
        row, bottom = _row(view, changes, spans, box, _MOST_CELLS, places.LOW_SKY)
        marks += row
    return Drawn(marks, bottom)


def choose(view: View, room: Box) -> Spans:
    """The slots that get a column, in route order."""
    ranked = sorted(view.slots, key=lambda slot: _importance(view, slot), reverse=True)
    wanted = min(_MOST_CELLS, sum(_in_play(view, slot) for slot in ranked))
    occupied = min(_MOST_CELLS, sum(_occupied(view, slot) for slot in ranked))
    numbers = [slot.number for slot in ranked]

    def height(spans: Spans) -> int:
        cells = sum(spans.values())
        low, _ = places.skies(_cell_width(room, spans, cells))
        _, listed = _elsewhere(view, Changes(), spans, room.width)
        return _height(view, spans, room, cells, low) + listed

    def cost(spans: Spans) -> int:
        return max(room.height, height(spans)) + _COLUMN_WORTH * max(0, occupied - len(spans))

    # Of those that cost the same, the first wins.
    quiet = [dict.fromkeys(sorted(numbers[:_FEWEST_CELLS]), 1)] * (wanted <= _FEWEST_CELLS)
    busy = [_widened(view, numbers[:count]) for count in range(max(wanted, _FEWEST_CELLS), 0, -1)]
    return min(quiet + busy, key=cost)


def _widened(view: View, numbers: Sequence[int]) -> Spans:
    """Every spare cell goes to the slot with the longest stack."""
    spans = dict.fromkeys(sorted(numbers), 1)
    for _ in range(_MOST_CELLS - len(spans)):
        spans[max(spans, key=lambda n: len(by_danger(view, n)) / spans[n])] += 1
    return spans


def _squad(view: View) -> set[int]:
    return {s.slot for s in view.soldiers if not s.down} or {s.slot for s in view.soldiers}


def _front(view: View) -> int:
    return max(_squad(view), key=lambda number: number * view.heading, default=1)


def _next_stop(view: View) -> int | None:
    return view.exit_slot if view.extraction and view.exit_open else _front(view) + view.heading


def _occupied(view: View, slot: SlotView) -> bool:
    return slot.number in _squad(view) or any(h.slot == slot.number for h in view.hostiles)


def _in_play(view: View, slot: SlotView) -> bool:
    ahead = slot.number == _next_stop(view) and (slot.card or slot.reserved_for)
    goal = slot.number == view.focus.slot and not view.exit_open
    left_there = slot.charges or slot.gear or slot.encounter
    return bool(_occupied(view, slot) or ahead or goal or left_there)


def _importance(view: View, slot: SlotView) -> tuple[int, ...]:
    number, front = slot.number, _front(view)
    here = [hostile.alertness for hostile in view.hostiles if hostile.slot == number]
    return (
        slot.checkpoint and bool(here),
        number == front,
        _occupied(view, slot),
        _in_play(view, slot),
        Alertness.RUNNING in here,
        number in _squad(view),
        number == _next_stop(view) and slot.card is not None,
        Alertness.AWARE in here,
        bool(slot.card or slot.reserved_for),
        -abs(number - front),
        number * view.heading,
    )


def _cell_width(room: Box, spans: Spans, cells: int) -> int:
    skips = sum(after - before > 1 for before, after in pairwise(spans))
    return (room.width + _GUTTER - skips * _SKIP) // cells - _GUTTER


def _stacked(view: View, slot: SlotView, span: int, card: int) -> list[tuple[int, int, int]]:
    """A cell, a top and a height for each Hostile. They read down one cell, and then the next."""
    heights = [hostiles.height(hostile) for hostile in by_danger(view, slot.number)]
    tops = [card + _GAP] + [_CAPTION + _GAP] * (span - 1)

    def within(limit: int) -> list[tuple[int, int, int]]:
        placed, cell, y = [], 0, tops[0]
        for height in heights:
            while y + height > limit and cell < span - 1:
                cell += 1
                y = tops[cell]
            placed.append((cell, y, height))
            y += height + _GAP
        return placed

    limit = (sum(tops) + sum(heights)) // span
    while any(y + height > limit for _, y, height in within(limit)):
        limit += hostiles.HEIGHT // 4
    return within(limit)


def _height(view: View, spans: Spans, room: Box, cells: int, sky: int) -> int:
    width = _cell_width(room, spans, cells)
    bottoms = []
    for number, span in spans.items():
        slot = view.slot(number)
        card = places.height(view, slot, width, sky)
        bottoms += [card, *(y + height for _, y, height in _stacked(view, slot, span, card))]
    return max(bottoms)


def _row(view: View, changes: Changes, spans: Spans, room: Box, cells: int, sky: int) -> Drawn:
    width, height = _cell_width(room, spans, cells), _height(view, spans, room, cells, sky)
    marks: list[Mark] = []
    x, last = room.x, min(spans)
    for number, span in spans.items():
        if number - last > 1:
            skip = Box(x - _GUTTER, room.y, _GUTTER + _SKIP, sky)
            marks += icon(icons.dots, MUTED, 28).centred_in(skip)
            x += _SKIP
        box = Box(x, room.y, span * (width + _GUTTER) - _GUTTER, height)
        marks += _column(view, changes, view.slot(number), box, span, sky)
        x, last = box.right + _GUTTER, number
    return Drawn(marks, room.y + height)


def _column(
    view: View, changes: Changes, slot: SlotView, box: Box, span: int, sky: int
) -> list[Mark]:
    cells, here = box.columns(span, _GAP), by_danger(view, slot.number)
    # The card is as tall as it was measured, at the width of a cell that stands alone.
    measured = (box.width + _GUTTER) // span - _GUTTER
    card = cells[0].with_height(places.height(view, slot, measured, sky))
    marks = [Rectangle(box, DEEP), *places.card(view, changes, slot, card, measured, sky)]
    if span > 1:
        caption = Box(cells[1].x, box.y, box.right - cells[1].x, _CAPTION)
        text = words(f"{plural(len(here), 'Hostile')} in slot {slot.number}", WHITE, bold(34))
        marks.append(Rectangle(caption, STEEL))
        marks += join(icon(icons.leftward, WHITE, 22), text, gap=12).left_in(caption.inset(12))
    places_for = _stacked(view, slot, span, card.height)
    for hostile, (cell, y, height) in zip(here, places_for, strict=True):
        marks += hostiles.card(view, changes, hostile, cells[cell].moved(0, y).with_height(height))
    return marks


def _elsewhere(
    view: View, changes: Changes, spans: Spans, width: int
) -> tuple[list[tuple[Box, Run]], int]:
    """A panel for each other slot with someone in it, wrapped, and the height of them all."""
    panels = []
    line = Box(width, -hostiles.TILE, 0, hostiles.TILE)
    for slot in view.slots:
        if slot.number in spans or not (parts := _occupants(view, changes, slot)):
            continue
        while parts:
            label = _label(slot)
            whole = join(label, *parts, gap=_GAP).width
            if line.right + _GUTTER + whole > width:
                line = Box(-_GUTTER, line.bottom + 8, 0, line.height)
            run = label
            while parts and run.width + _GAP + parts[0].width <= width:
                run = join(run, parts.pop(0), gap=_GAP)
            line = Box(line.right + _GUTTER, line.y, run.width, line.height)
            panels.append((line, run))
    return panels, line.bottom


def _occupants(view: View, changes: Changes, slot: SlotView) -> list[Run]:
    squad = [token(s.number, 48) for s in view.soldiers if s.slot == slot.number and not s.down]
    tiles = [hostiles.tile(view, changes, hostile) for hostile in by_danger(view, slot.number)]
    return [run._replace(width=run.width + 4) for run in squad] + tiles


def _label(slot: SlotView) -> Run:
    title = slot.card.name if slot.card else "Unexplored"
    text = join(
        words(str(slot.number), AMBER, stencil(42)),
        name(title, _LABEL_WIDTH, WHITE, bold(32), "Location"),
    )
    return Run(text.width + 18, parts=((12, text),))
