"""The route strip: a road of slots, with discs for Soldiers and a figure for Hostiles above it."""

from bot.render import icons
from bot.render.colors import AMBER, BLUE, EDGE, GREEN, MUTED, NIGHT, RED, STEEL, WHITE, Color
from bot.render.fonts import BOLD, PLAIN, bold
from bot.render.layout.runs import NOTHING, Run, icon, join, name, roomiest, token, words
from bot.render.layout.threats import AWARE, by_danger, mood_of
from bot.render.marks import Box, Mark, Rectangle
from bot.render.silhouettes import bust
from engine.cards.places import RouteName
from engine.state.board import Stage
from engine.state.view import SlotView, View

HEIGHT = 112
_ROAD = 44
_ARROWHEAD = 16
_JOINT = _ARROWHEAD + 4
_MARGIN = 14
_SIZES = 62, 52, 42, 32


def strip(view: View, box: Box) -> tuple[list[Mark], dict[int, int]]:
    """The marks, and the x of each slot's middle."""
    room = box.width - _JOINT * (len(view.slots) - 1)
    faces = [_look(view, slot)[0] for slot in view.slots]
    for size in _SIZES:
        crowds = [_crowd(view, slot, size) for slot in view.slots]
        needs = [max(c.width, f.width + _MARGIN) for c, f in zip(crowds, faces, strict=True)]
        if sum(needs) <= room:
            break
    marks: list[Mark] = []
    centres = {}
    x = box.x
    for slot, crowd, width in zip(view.slots, crowds, _shared(view, needs, room), strict=True):
        cell = Box(x, box.y, width, box.height)
        road = cell.below(cell.bottom - _ROAD)
        marks += crowd.centred_in(cell.with_height(box.height - _ROAD - 4))
        marks += _stretch(view, slot, road)
        if slot is not view.slots[-1]:
            marks += _arrowhead(view).centred_in(road._replace(x=road.right, width=_JOINT))
        centres[slot.number], x = x + width // 2, cell.right + _JOINT
    return marks, centres


def _shared(view: View, needs: list[int], room: int) -> list[int]:
    """Widths as even as the crowds allow, and less than half as much for an unexplored slot."""
    shares = [5 if slot.card else 2 for slot in view.slots]
    for unit in range(room // sum(shares), -1, -1):
        widths = [max(need, unit * share) for need, share in zip(needs, shares, strict=True)]
        if sum(widths) <= room:
            break
    return [width + (room - sum(widths)) // len(widths) for width in widths]


def _crowd(view: View, slot: SlotView, size: int) -> Run:
    squad = [token(s.number, size) for s in view.soldiers if s.slot == slot.number and not s.down]
    hostiles = NOTHING
    if here := by_danger(view, slot.number):
        worst = mood_of(view, here[0])
        urgent = worst.rank <= AWARE.rank and size > _SIZES[-1]
        hostiles = join(
            icon(bust, worst.color, size * 5 // 6),
            words(str(len(here)), worst.color, bold(size)),
            icon(worst.drawing, worst.color, size * 2 // 3)
            if urgent and worst.drawing
            else NOTHING,
            gap=size // 16,
        )
    return join(join(*squad, gap=size // 20), hostiles, gap=size // 6)


def _arrowhead(view: View) -> Run:
    if view.route is RouteName.HOLD_THE_LINE:
        return NOTHING
    # In a Holding Action it is the Hostiles who travel.
    color = RED if view.defending else GREEN if view.exit_open else MUTED
    return icon(icons.rightward if view.heading > 0 else icons.leftward, color, _ARROWHEAD)


def _stretch(view: View, slot: SlotView, box: Box) -> list[Mark]:
    """Rounded, or square and red-edged once Mobilized."""
    face, color, fill, edge = _look(view, slot)
    if slot.card:
        named = join(face, name(slot.card.name, 2 * box.width, color, PLAIN, "Location"))
        face = roomiest(box.width - _MARGIN, [named, face])
    backing = Rectangle(box, fill, RED, 0) if slot.mobilized else Rectangle(box, fill, edge, 16)
    return [backing, *face.centred_in(box)]


def _look(view: View, slot: SlotView) -> tuple[Run, Color, Color, Color | None]:
    """A slot's label, and the colours of its name, fill and edge."""
    objective = view.objective_in(slot.number)
    color, fill, edge = (WHITE, EDGE, None) if slot.card else (MUTED, NIGHT, EDGE)
    role = NOTHING
    if slot.checkpoint:
        breached = any(hostile.slot == slot.number for hostile in view.intruders)
        color, fill, edge = (NIGHT, RED, RED) if breached else (BLUE, NIGHT, BLUE)
        role = words("HOLD" * (view.route is RouteName.HOLDING_ACTION), color, BOLD)
    elif slot.number == view.exit_slot:
        color, fill, edge = (GREEN, NIGHT, GREEN) if view.exit_open else (MUTED, NIGHT, STEEL)
        role = words("EXIT", color, BOLD)
    elif objective and view.route is not RouteName.ESCAPE:
        color, fill, edge = {
            Stage.INACTIVE: (AMBER, NIGHT, AMBER),
            Stage.ACTIVE: (NIGHT, AMBER, AMBER),
            Stage.COMPLETE: (NIGHT, GREEN, GREEN),
        }[objective.stage]
        role = icon(icons.tick if objective.stage is Stage.COMPLETE else icons.flag, color, 26)
    return join(words(str(slot.number), color, bold(32)), role, gap=6), color, fill, edge
