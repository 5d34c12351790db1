"""A Hostile, as a card in its slot's column or as a tile in the list underneath."""

from collections.abc import Iterator

from bot.narration.changes import Changes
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
    VIOLET,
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
    pip,
    roomiest,
    tally,
    token,
    words,
)
from bot.render.layout.threats import PAUSED, Mood, mood_of
from bot.render.marks import Box, Mark, Rectangle
from bot.render.silhouettes import silhouette
from engine.state.view import HostileView, View

HEIGHT = 82
TILE = 60
_LINE = 38


def height(hostile: HostileView) -> int:
    return HEIGHT + _LINE * any(_traits(hostile))


def card(view: View, changes: Changes, hostile: HostileView, box: Box) -> list[Mark]:
    mood = mood_of(view, hostile)
    portrait = _portrait(hostile, mood, box.height, 58)
    marks = [Rectangle(box, *_colors(changes, hostile, mood), 10), *portrait.left_in(box)]
    inside = Box(box.x + portrait.width, box.y, box.width - portrait.width, box.height).inset(7, 3)
    first, second, *third = inside.rows(inside.height // _LINE)

    right = join(_news(changes, hostile), shield(hostile.cover), gap=4)
    marks += ends(first, _name(hostile, first.width - right.width - 6), right)

    counters = list(_reticles(hostile))
    threat = roomiest(second.width - counters[-1].width - 6, _threats(hostile, mood))
    marks += ends(second, threat, roomiest(second.width - threat.width - 6, counters))

    for row in third:
        marks += roomiest(row.width, _trait_lines(hostile)).left_in(row)
    return marks


def tile(view: View, changes: Changes, hostile: HostileView) -> Run:
    """All but its name and its Cover."""
    mood = mood_of(view, hostile)
    *_, threat = _threats(hostile, mood)
    *_, counters = _reticles(hostile)
    traits = [icon(sign, color) for sign, _, color in _traits(hostile)]
    facts = join(threat, counters, *traits, _news(changes, hostile), gap=7)
    face = join(_portrait(hostile, mood, TILE, 46), facts, gap=7)
    backing = pip(face.width + 8, TILE, *_colors(changes, hostile, mood), 10)
    return Run(backing.width, parts=((0, backing), (0, face)))


def shield(cover: int) -> Run:
    number = words(str(cover), WHITE, BOLD)
    backing = icon(icons.shield, STEEL, 36)
    if number.width > backing.width:
        return number
    return over(backing, number._replace(lift=3))


def _portrait(hostile: HostileView, mood: Mood, height: int, size: int) -> Run:
    letter = words(hostile.letter, NIGHT, bold(size - 4) if len(hostile.letter) == 1 else BOLD)
    figure = icon(silhouette(hostile.face, hostile.revealed), NIGHT, size)
    face = join(letter, figure, gap=4)
    return over(pip(max(face.width + 10, size * 7 // 4), height, mood.color, None, 10), face)


def _colors(changes: Changes, hostile: HostileView, mood: Mood) -> tuple[Color, Color]:
    """A fill and an edge."""
    edge = mood.color if mood.rank <= PAUSED.rank else EDGE
    return (
        PANEL if hostile.revealed else UNREVEALED,
        WHITE if hostile.letter in changes.new else edge,
    )


def _news(changes: Changes, hostile: HostileView) -> Run:
    if changes.fired(hostile.letter):
        return icon(icons.burst, AMBER, 34)
    return icon(icons.sparkle, WHITE, 34) if hostile.letter in changes.new else NOTHING


def _name(hostile: HostileView, width: int) -> Run:
    color, suffix = (WHITE, "") if hostile.revealed else (MUTED, " ?")
    return name(hostile.face.name, width, color, Style(32, 600), "Hostile", suffix)


def _threats(hostile: HostileView, mood: Mood) -> Iterator[Run]:
    """What it will do to the squad, in ever shorter ways."""
    if mood.drawing is None:
        yield words(mood.word, mood.color, BOLD)
        yield NOTHING
        return
    sign, word = mood.drawing, mood.word
    detail = tally(icons.speaker, hostile.search, WHITE) if hostile.search else NOTHING
    if hostile.target:
        sign, word = (icons.bullet, "FIRES ON") if hostile.will_fire else (sign, "HUNTS")
        detail = token(hostile.target, 38)
    elif mood.countdown:
        detail = NOTHING
    yield join(words(word, mood.color, bold(32)), detail, gap=6)
    countdown = words(mood.countdown, mood.color, bold(40))
    yield join(icon(sign, mood.color, 34), countdown, detail, gap=5)


def _reticles(hostile: HostileView) -> Iterator[Run]:
    """One icon for each reticle, then ever shorter ways to say the same."""
    kinds = [
        (icons.killed, hostile.ekia, RED),
        (icons.suppressed, hostile.suppress, AMBER),
        (icons.reticle, hostile.face.reticles - hostile.ekia - hostile.suppress, WHITE),
    ]
    yield join(*(icon(sign, color, 32) for sign, n, color in kinds for _ in range(n)), gap=3)
    if hostile.face.reticles > 1:
        for kept in kinds, kinds[1:]:
            yield join(*(tally(sign, n, color) for sign, n, color in kept if n), gap=5)


def _trait_lines(hostile: HostileView) -> Iterator[Run]:
    """The last traits lose their words first."""
    traits = list(_traits(hostile))
    named = [join(icon(sign, color), words(word, color), gap=4) for sign, word, color in traits]
    bare = [icon(sign, color) for sign, _, color in traits]
    yield from (join(*named[:n], *bare[n:], gap=12) for n in range(len(traits), 0, -1))
    if hostile.screened_by:
        yield join(bare[0], words("Screened", VIOLET), *bare[1:], gap=6)
    yield join(*bare, gap=12)


def _traits(hostile: HostileView) -> Iterator[tuple[icons.IconPainter, str, Color]]:
    if hostile.screened_by:
        yield icons.screen, f"Screened by {', '.join(hostile.screened_by)}", VIOLET
    if hostile.objective:
        yield icons.flag, "Objective", AMBER
    if hostile.face.door and hostile.door_open:
        yield icons.open_door, "Door open", GREEN
    elif hostile.face.door:
        yield icons.shut_door, "Door shut", MUTED
