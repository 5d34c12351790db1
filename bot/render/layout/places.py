"""The card at the head of a column: its scene, who stands there and what is special about it."""

from collections.abc import Iterator

from bot.narration.changes import Changes
from bot.render import icons, scenes
from bot.render.colors import (
    AMBER,
    BLUE,
    EDGE,
    GREEN,
    MUTED,
    NIGHT,
    ORANGE,
    PANEL,
    RED,
    WHITE,
)
from bot.render.fonts import BOLD, Style, bold, stencil
from bot.render.layout.runs import (
    GAP,
    Run,
    abridged,
    icon,
    join,
    name,
    over,
    plural,
    roomiest,
    token,
    words,
)
from bot.render.marks import Box, Mark, Rectangle, Scene
from engine.cards.effects import SENSES, SETBACKS, Do
from engine.cards.places import Goal, Lock, Place, PlaceKeyword, RouteName
from engine.state.board import Stage
from engine.state.view import SlotView, View

LOW_SKY = 140
_WIDE = 520  # the scene of a card that is wider than scenes are drawn
_PADDING = 14
_LINE = 38
_MOST_LINES = 4
_STAGE_COLORS = {Stage.INACTIVE: MUTED, Stage.ACTIVE: AMBER, Stage.COMPLETE: GREEN}


def skies(width: int) -> tuple[int, int]:
    """The least and the most height for the scene of a card this wide."""
    span = _span(width)
    return LOW_SKY * span // scenes.WIDTH, scenes.HEIGHT * span // scenes.WIDTH


def height(view: View, slot: SlotView, width: int, sky: int) -> int:
    return sky + max(1, len(_lines(view, slot, width - 2 * _PADDING))) * _LINE + 8


def card(
    view: View, changes: Changes, slot: SlotView, box: Box, width: int, sky: int
) -> list[Mark]:
    """`width` is the one that its height was measured for. The box may be a little wider."""
    picture, room = box.with_height(sky), width - 2 * _PADDING
    number = words(str(slot.number), AMBER if slot.card else MUTED, stencil(42))
    marks: list[Mark]
    if slot.card:
        title = name(slot.card.name, room - number.width - 8, WHITE, bold(42), "Location")
        marks = [Rectangle(box, PANEL), Scene(picture, slot.card.scene, _span(width))]
    else:
        title = _unexplored(slot, room - number.width - 8)
        marks = [Rectangle(box, None, EDGE)]
    marks += join(number, title).at(box.x + _PADDING, box.y + 32)
    size = min(96, sky - 70)
    squad = _tokens(view, changes, slot, room, size)
    marks += squad.at(box.x + _PADDING, picture.bottom - size // 2 - 5)
    for index, line in enumerate(_lines(view, slot, room)):
        marks += line.at(box.x + _PADDING, picture.bottom + 3 + index * _LINE + _LINE // 2)
    return marks


def _span(width: int) -> int:
    return scenes.WIDTH + _PADDING if width <= scenes.WIDTH else _WIDE


def _unexplored(slot: SlotView, width: int) -> Run:
    if slot.reserved_for:
        return name(slot.reserved_for.name, width, AMBER, Style(34), "One card", " only")
    return words("Unexplored", MUTED, Style(34))


def _tokens(view: View, changes: Changes, slot: SlotView, width: int, size: int) -> Run:
    """A Soldier who has just been wounded stands in a burst."""
    here = [s.number for s in view.soldiers if s.slot == slot.number and not s.down]
    size = min(size, width // max(1, len(here)) - 2)

    def standing(number: int) -> Run:
        if number in changes.harm and size > 50:
            return over(icon(icons.burst, RED, size), token(number, size * 2 // 3))
        return over(icon(icons.disc, NIGHT, size), token(number, size - 6))

    return join(*map(standing, here), gap=2)


def _lines(view: View, slot: SlotView, width: int) -> list[Run]:
    """The entrance cost, then the slot's features, wrapped."""
    waiting = [_entrance(slot, slot.card, width)] if slot.card else []
    waiting += _features(view, slot, width)
    lines: list[Run] = []
    while waiting and len(lines) < _MOST_LINES - 1:
        line = waiting.pop(0)
        while waiting and line.width + GAP + waiting[0].width <= width:
            line = join(line, waiting.pop(0), gap=GAP)
        lines.append(line)
    if waiting:
        lines.append(abridged(waiting, width, lambda n: words(f"+{len(waiting) - n} more")))
    return lines


def _entrance(slot: SlotView, place: Place, width: int) -> Run:
    extras = {"night": place.night, "guards": slot.guards}
    named = "".join(f" + {cost} {why}" for why, cost in extras.items() if cost)
    bare = "".join(f" + {cost}" for cost in extras.values() if cost)
    return roomiest(width, (words(f"Enter {place.entrance}{x}") for x in (named, bare)))


def _features(view: View, slot: SlotView, width: int) -> Iterator[Run]:
    yield from _role(view, slot)
    if found := slot.encounter:
        paw, roll = icon(icons.paw, ORANGE, 26), f" {found.need}+"
        room = width - paw.width - 8
        yield join(paw, name(found.name, room, ORANGE, BOLD, "Encounter", roll))
    if slot.mobilized:
        yield words("MOBILIZED", RED, BOLD)
    if slot.card:
        yield from _printed_features(slot, slot.card, width)
    if slot.charges:
        yield words(f"{plural(slot.charges, 'charge')} laid", AMBER)
    if len(slot.gear) == 1:
        yield name(slot.gear[0].card.name, width, WHITE, fallback="Gear", suffix=" dropped")
    elif slot.gear:
        yield words(f"{len(slot.gear)} items dropped", WHITE)


def _role(view: View, slot: SlotView) -> Iterator[Run]:
    """What the slot means to the mission."""
    objective = view.objective_in(slot.number)
    if any(hostile.slot == slot.number for hostile in view.intruders):
        yield words("BREACHED", RED, BOLD)
    elif slot.checkpoint:
        yield words("KEEP CLEAR", BLUE, BOLD)
    elif slot.number == view.exit_slot:
        label = "EXTRACTION" if view.extraction else "THE WAY OUT"
        yield words(label, GREEN if view.exit_open else MUTED, BOLD)
    elif objective and view.route is RouteName.ESCAPE:
        yield words("ESCAPE FROM HERE", AMBER, BOLD)
    elif objective:
        color = _STAGE_COLORS[objective.stage]
        stage = words(f"OBJECTIVE {objective.stage.upper()}", color, BOLD)
        yield join(icon(icons.flag, color, 26), stage)
        if objective.card.goal is Goal.AIR_STRIKE and (support := view.air_support):
            state = "Strike flown" if support.flown else f"Air strike: Guidance {support.guidance}"
            yield join(icon(icons.aircraft, BLUE, 26), words(state, BLUE, BOLD))


def _printed_features(slot: SlotView, place: Place, width: int) -> Iterator[Run]:
    if place.lock:
        yield _lock(place.lock, slot.lock_successes)
    if hazard := place.environment:
        yield name(hazard.name, width, BLUE, fallback="Hazard", suffix=f" {hazard.need}+")
    if done := {effect.do for effect in place.on_entry}:
        yield _on_entry(done)
    if PlaceKeyword.OBSTRUCTED in place.keywords:
        yield words("Obstructed", WHITE)
    if place.distraction:
        yield words(f"Distraction {place.distraction}", WHITE)


def _on_entry(done: set[Do]) -> Run:
    """The worst of it. The card says the rest."""
    if Do.WOUND in done:
        return words("Entry wounds", RED)
    if done & SETBACKS:
        return words("Entry hazard", ORANGE)
    return words("Noisy entry", ORANGE) if Do.MAKE_NOISE in done else words("Entry bonus", GREEN)


def _lock(lock: Lock, successes: int) -> Run:
    skill = "K9 search" if lock.skill in SENSES else lock.skill.capitalize()
    if successes >= lock.successes:
        return words("Searched" if lock.skill in SENSES else f"{skill}ed open", GREEN)
    progress = f" ({successes}/{lock.successes})" if lock.successes > 1 else ""
    return words(f"{skill} {lock.need}+{progress}", AMBER)
