"""The Hostiles under a slot: full cards while they fit, then single lines, then a count."""

from collections.abc import Iterator, Sequence

from bot.render import icons
from bot.render.colors import (
    AMBER,
    EDGE,
    GREEN,
    MUTED,
    NIGHT,
    PANEL,
    RED,
    STEEL,
    UNREVEALED,
    WHITE,
    Color,
)
from bot.render.fonts import BOLD, Style, bold
from bot.render.layout.runs import (
    NOTHING,
    Run,
    ends,
    icon,
    join,
    name,
    over,
    roomiest,
    tally,
    token,
    words,
)
from bot.render.layout.threats import PAUSED, Mood, by_danger, census, mood_of
from bot.render.marks import Box, Mark, Rectangle
from engine.cards.hostiles import HostileKeyword
from engine.state.view import HostileView, SlotView, View

_LINE = 44
_GAP = 4
_PADDING = 4
_HARD_TARGETS = {
    HostileKeyword.AIRCRAFT: icons.aircraft,
    HostileKeyword.VEHICLE: icons.vehicle,
    HostileKeyword.STRUCTURE: icons.structure,
}


def heights(view: View, slot: SlotView) -> tuple[int, int]:
    """The room that the slot's Hostiles take as full cards, and as single lines."""
    here = by_danger(view, slot.number)
    return sum(_card_height(hostile) + _GAP for hostile in here), len(here) * (_LINE + _GAP)


def stack(view: View, slot: SlotView, box: Box) -> list[Mark]:
    here = by_danger(view, slot.number)
    lines = (box.height + _GAP) // (_LINE + _GAP)
    shown = here if len(here) <= lines else here[: lines - 1]
    spare = box.height + _GAP - len(here) * (_LINE + _GAP)
    marks: list[Mark] = []
    for hostile in shown:
        spare -= _card_height(hostile) - _LINE
        draw, height = (_card, _card_height(hostile)) if spare >= 0 else (_line, _LINE)
        marks += draw(hostile, mood_of(view, hostile), box.with_height(height))
        box = box.below(box.y + height + _GAP)
    if rest := here[len(shown) :]:
        marks += _count(view, rest, box.with_height(_LINE))
    return marks


def shield(cover: int) -> Run:
    number = words(str(cover), WHITE, BOLD)
    backing = icon(icons.shield, STEEL, 36)
    if number.width > backing.width:
        return number
    return over(backing, number._replace(lift=3))


def _card_height(hostile: HostileView) -> int:
    return (3 if any(_traits(hostile)) else 2) * _LINE + 2 * _PADDING


def _card(hostile: HostileView, mood: Mood, box: Box) -> list[Mark]:
    marks, inside = _frame(hostile, mood, box, tab=52)
    first, second, *third = inside.inset(4, _PADDING).rows(box.height // _LINE)
    cover = shield(hostile.cover)
    marks += ends(first, _name(hostile, first.width - cover.width - 8, 34), cover)

    status = join(words(mood.word, mood.color, bold(32)), _target(hostile))
    counters = roomiest(second.width - status.width - 8, _reticles(hostile))
    if status.width + counters.width > second.width:
        status = _sign(hostile, mood)
    marks += ends(second, status, counters)

    for row in third:
        traits = list(_traits(hostile))
        named = [join(icon(sign, color), words(word, color), gap=4) for sign, word, color in traits]
        bare = [icon(sign, color) for sign, _, color in traits]
        wordings = (join(*bare[:n], *named[n:], gap=12) for n in range(len(traits) + 1))
        marks += roomiest(row.width, wordings).left_in(row)
    return marks


def _line(hostile: HostileView, mood: Mood, box: Box) -> list[Mark]:
    marks, inside = _frame(hostile, mood, box, tab=44)
    traits = [icon(sign, color, 26) for sign, _, color in _traits(hostile)]
    *_, counters = _reticles(hostile)
    facts = [_sign(hostile, mood), counters, shield(hostile.cover)]
    right = roomiest(inside.width, (join(*traits[:n], *facts, gap=4) for n in (3, 2, 1, 0)))
    return marks + ends(inside, _name(hostile, inside.width - right.width - 6, 30), right)


def _frame(hostile: HostileView, mood: Mood, box: Box, tab: int) -> tuple[list[Mark], Box]:
    """The card and its lettered tab, and the room that they leave."""
    edge = mood.color if mood.rank <= PAUSED.rank else EDGE
    letter = words(hostile.letter, NIGHT, bold(tab - 12) if len(hostile.letter) == 1 else BOLD)
    tab = max(tab, letter.width + 6)
    label = box._replace(width=tab)
    marks = [
        Rectangle(box, PANEL if hostile.revealed else UNREVEALED, edge, radius=10),
        Rectangle(label, mood.color, radius=10),
        *letter.centred_in(label),
    ]
    return marks, box._replace(x=label.right, width=box.width - tab).inset(7)


def _name(hostile: HostileView, width: int, size: int) -> Run:
    color, suffix = (WHITE, "") if hostile.revealed else (MUTED, " ?")
    return name(hostile.face.name, width, color, Style(size, 600), "Hostile", suffix)


def _target(hostile: HostileView) -> Run:
    return token(hostile.target, 32) if hostile.target else NOTHING


def _sign(hostile: HostileView, mood: Mood) -> Run:
    """The status, where there is no room for its word."""
    if mood.drawing is None:
        return icon(icons.crate, mood.color, 28)
    return join(tally(mood.drawing, mood.countdown, mood.color), _target(hostile), gap=3)


def _reticles(hostile: HostileView) -> Iterator[Run]:
    """One icon for each reticle, then ever shorter ways to say the same."""
    kinds = [
        (icons.killed, hostile.ekia, RED),
        (icons.suppressed, hostile.suppress, AMBER),
        (icons.reticle, hostile.face.reticles - hostile.ekia - hostile.suppress, WHITE),
    ]
    yield join(*(icon(sign, color, 34) for sign, n, color in kinds for _ in range(n)), gap=3)
    for kept in kinds, kinds[1:]:
        yield join(*(tally(sign, n, color) for sign, n, color in kept if n), gap=5)


def _traits(hostile: HostileView) -> Iterator[tuple[icons.IconPainter, str, Color]]:
    if hostile.objective:
        yield icons.flag, "Objective", AMBER
    if kind := next((kind for kind in _HARD_TARGETS if kind in hostile.face.keywords), None):
        yield _HARD_TARGETS[kind], kind.capitalize(), MUTED
    if hostile.face.door and hostile.door_open:
        yield icons.open_door, "Door open", GREEN
    elif hostile.face.door:
        yield icons.shut_door, "Door shut", MUTED


def _count(view: View, rest: Sequence[HostileView], box: Box) -> list[Mark]:
    worst = mood_of(view, rest[0]).color
    kinds = census(view, rest)
    wordings = [f"+{len(rest)} more: {', '.join(kinds[:n])}" for n in range(len(kinds), 0, -1)]
    runs = (words(text, worst, BOLD) for text in wordings or [f"+{len(rest)} more"])
    return [Rectangle(box, None, EDGE, radius=10), *roomiest(box.width - 16, runs).centred_in(box)]
