"""The route strip: every slot, with the Soldiers on it and a count of its Hostiles."""

from collections.abc import Sequence
from itertools import groupby

from bot.render import icons
from bot.render.colors import AMBER, GREEN, MUTED, NIGHT, PANEL, RED, STEEL, WHITE
from bot.render.fonts import BOLD, bold
from bot.render.layout.runs import NOTHING, Run, icon, join, over, pip, token, words
from bot.render.marks import Box, Mark, Panel
from engine.state.board import Stage
from engine.state.view import SlotView, View

HEIGHT = 72
_NODE = 48
_DASH = 16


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
        marks += _path(view, slot.number - 1, cell._replace(width=reach))
        marks += stop.centred_in(cell)
        marks += _path(view, slot.number, cell._replace(x=cell.right - reach, width=reach))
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
            marks.append(Panel(backing, PANEL, radius=24))
    return marks


def _path(view: View, start: int, box: Box) -> list[Mark]:
    """Half of the way on from slot `start`: solid between laid cards, and otherwise dashed."""
    if not 1 <= start < len(view.slots) or not box.width:
        return []
    line = Box(box.x, box.middle - 2, box.width, 4)
    if all(slot.card for slot in view.slots[: start + 1]):
        return [Panel(line, MUTED, radius=0)]
    dashes = line.columns(line.width // _DASH) if line.width >= _DASH else []
    return [Panel(dash.inset(4), STEEL, radius=0) for dash in dashes]


def _stop(view: View, slot: SlotView, gap: int) -> Run:
    squad = [token(s.number, 32) for s in view.soldiers if s.slot == slot.number and not s.down]
    count = sum(hostile.slot == slot.number for hostile in view.hostiles)
    hostiles = over(icon(icons.diamond, RED, 42), words(str(count), NIGHT, BOLD))
    return join(*squad, _node(view, slot), hostiles if count else NOTHING, gap=gap)


def _node(view: View, slot: SlotView) -> Run:
    """Round, or square and red-edged once Mobilized."""
    width = _NODE
    if slot.number == view.mission.objective_slot:
        width = 70
        face, fill, edge = {
            Stage.INACTIVE: (words("OBJ", AMBER, BOLD), NIGHT, AMBER),
            Stage.ACTIVE: (words("OBJ", NIGHT, BOLD), AMBER, AMBER),
            Stage.COMPLETE: (icon(icons.tick, NIGHT), GREEN, GREEN),
        }[view.stage]
    elif slot.number == len(view.slots):
        width, fill = 74, NIGHT
        edge = GREEN if view.stage is Stage.COMPLETE else STEEL
        face = words("EXIT", GREEN if view.stage is Stage.COMPLETE else MUTED, BOLD)
    else:
        color, fill, edge = (WHITE, STEEL, MUTED) if slot.card else (MUTED, NIGHT, STEEL)
        face = words(str(slot.number), color, bold(32))
    if slot.mobilized:
        return over(pip(width, _NODE, fill, RED, 3), face)
    return over(pip(width, _NODE, fill, edge, _NODE // 2), face)
