"""The route strip: every slot, with the Soldiers on it and a count of its Hostiles."""

from collections.abc import Sequence
from itertools import groupby

from bot.render import icons
from bot.render.colors import AMBER, BLUE, GREEN, MUTED, NIGHT, PANEL, RED, STEEL, WHITE, Color
from bot.render.fonts import BOLD, bold
from bot.render.layout.runs import NOTHING, Run, icon, join, over, pip, token, words
from bot.render.marks import Box, Mark, Rectangle
from engine.cards.places import RouteName
from engine.state.board import Stage
from engine.state.view import SlotView, View

HEIGHT = 72
_NODE = 48
_LABEL_MARGIN = 20
_DASH = 16
_ARROWHEAD = 22


def strip(view: View, shown: Sequence[SlotView], box: Box) -> list[Mark]:
    stops = [_stop(view, slot, gap=4) for slot in view.slots]
    if sum(stop.width + _DASH for stop in stops) > box.width:
        stops = [_stop(view, slot, gap=0) for slot in view.slots]
    # Each stop has the room it needs, and the path between them shares out the rest.
    reach = (box.width - sum(stop.width for stop in stops)) // (2 * len(stops))
    cells: dict[int, Box] = {}
    marks: list[Mark] = []
    x = box.x
    for slot, stop in zip(view.slots, stops, strict=True):
        cell = cells[slot.number] = box._replace(x=x, width=stop.width + 2 * reach)
        marks += _approach(view, slot, 1, cell._replace(width=reach))
        marks += stop.centred_in(cell)
        marks += _approach(view, slot, -1, cell._replace(x=cell.right - reach, width=reach))
        x = cell.right
    return _highlights(shown, cells) + marks


def _highlights(shown: Sequence[SlotView], cells: dict[int, Box]) -> list[Mark]:
    """A backing for each stretch of the route that has columns below."""
    numbers = {slot.number for slot in shown}
    marks: list[Mark] = []
    for has_column, stretch in groupby(cells, key=numbers.__contains__):
        if has_column:
            boxes = [cells[number] for number in stretch]
            backing = boxes[0]._replace(width=boxes[-1].right - boxes[0].x).inset(0, 3)
            marks.append(Rectangle(backing, PANEL, radius=24))
    return marks


def _approach(view: View, slot: SlotView, way: int, box: Box) -> list[Mark]:
    """Half of the path that reaches a slot going one way, with an arrowhead if travel does."""
    neighbour = slot.number - way
    if not 1 <= neighbour <= len(view.slots) or not box.width:
        return []
    start = min(slot.number, neighbour)
    if way != view.heading or view.route is RouteName.HOLD_THE_LINE or box.width <= _ARROWHEAD:
        return _path(view, start, box)
    # In a Holding Action it is the Hostiles who travel.
    color = RED if view.defending else GREEN if view.exit_open else MUTED
    shaft = box._replace(width=box.width - _ARROWHEAD)
    if way > 0:
        return _path(view, start, shaft) + icon(icons.rightward, color, _ARROWHEAD).right_in(box)
    head = icon(icons.leftward, color, _ARROWHEAD).left_in(box)
    return _path(view, start, shaft.moved(_ARROWHEAD, 0)) + head


def _path(view: View, start: int, box: Box) -> list[Mark]:
    """The way between slot `start` and the next: solid as far as it is laid, and then dashed."""
    line = Box(box.x, box.middle - 2, box.width, 4)
    so_far = view.slots[: start + 1] if view.heading > 0 else view.slots[start - 1 :]
    if all(slot.card for slot in so_far):
        return [Rectangle(line, MUTED, radius=0)]
    dashes = line.columns(line.width // _DASH) if line.width >= _DASH else []
    return [Rectangle(dash.inset(4), STEEL, radius=0) for dash in dashes]


def _stop(view: View, slot: SlotView, gap: int) -> Run:
    squad = [token(s.number, 32) for s in view.soldiers if s.slot == slot.number and not s.down]
    count = sum(hostile.slot == slot.number for hostile in view.hostiles)
    hostiles = over(icon(icons.diamond, RED, 42), words(str(count), NIGHT, BOLD))
    return join(*squad, _node(view, slot), hostiles if count else NOTHING, gap=gap)


def _node(view: View, slot: SlotView) -> Run:
    """Round, or square and red-edged once Mobilized."""
    face, fill, edge = _look(view, slot)
    width = max(_NODE, face.width + _LABEL_MARGIN)
    if slot.mobilized:
        return over(pip(width, _NODE, fill, RED, 3), face)
    return over(pip(width, _NODE, fill, edge, _NODE // 2), face)


def _look(view: View, slot: SlotView) -> tuple[Run, Color, Color]:
    """A node's face, fill and edge."""
    objective = view.objective_in(slot.number)
    if slot.checkpoint:
        label = "HOLD" if view.route is RouteName.HOLDING_ACTION else str(slot.number)
        if any(hostile.slot == slot.number for hostile in view.intruders):
            return words(label, NIGHT, bold(32)), RED, RED
        return words(label, BLUE, bold(32)), NIGHT, BLUE
    if slot.number == view.exit_slot:
        color, edge = (GREEN, GREEN) if view.exit_open else (MUTED, STEEL)
        return words("EXIT", color, BOLD), NIGHT, edge
    if objective and view.route is not RouteName.ESCAPE:
        return {
            Stage.INACTIVE: (words("OBJ", AMBER, BOLD), NIGHT, AMBER),
            Stage.ACTIVE: (words("OBJ", NIGHT, BOLD), AMBER, AMBER),
            Stage.COMPLETE: (icon(icons.tick, NIGHT), GREEN, GREEN),
        }[objective.stage]
    color, fill, edge = (WHITE, STEEL, MUTED) if slot.card else (MUTED, NIGHT, STEEL)
    return words(str(slot.number), color, bold(32)), fill, edge
