"""The card at the head of a column: its scene, who stands there and what is special about it."""

from collections.abc import Iterator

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
    STEEL,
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
from engine.cards.effects import SENSES
from engine.cards.places import Goal, Lock, Place, PlaceKeyword, RouteName
from engine.state.board import Stage
from engine.state.view import SlotView, View

LOW_SKY = 150
HIGH_SKY = scenes.HEIGHT
_PADDING = 14
_TEXT_WIDTH = scenes.WIDTH - 2 * _PADDING
_LINE = 38
_MOST_LINES = 4
_STAGE_COLORS = {Stage.INACTIVE: MUTED, Stage.ACTIVE: AMBER, Stage.COMPLETE: GREEN}


def height(view: View, slot: SlotView, sky: int) -> int:
    return sky + max(1, len(_lines(view, slot))) * _LINE + 8


def card(view: View, slot: SlotView, box: Box, sky: int) -> list[Mark]:
    picture = box.with_height(sky)
    marks = _laid(view, slot, slot.card, box, picture) if slot.card else _unexplored(slot, box)
    for index, line in enumerate(_lines(view, slot)):
        marks += line.at(box.x + _PADDING, picture.bottom + 3 + index * _LINE + _LINE // 2)
    return marks


def _unexplored(slot: SlotView, box: Box) -> list[Mark]:
    caption = words("Unexplored", MUTED, Style(34))
    if slot.reserved_for:
        caption = name(slot.reserved_for.name, _TEXT_WIDTH, AMBER, Style(34), "One card", " only")
    return [
        Rectangle(box, None, EDGE),
        *words(str(slot.number), STEEL, stencil(72)).centred_in(box.moved(0, -34)),
        *caption.centred_in(box.moved(0, 24)),
    ]


def _laid(view: View, slot: SlotView, place: Place, box: Box, picture: Box) -> list[Mark]:
    number = words(str(slot.number), AMBER, stencil(42))
    title = name(place.name, _TEXT_WIDTH - number.width - 8, WHITE, bold(42), "Location")
    return [
        Rectangle(box, PANEL),
        Scene(picture, place.scene),
        *join(number, title).at(box.x + _PADDING, box.y + 32),
        *_tokens(view, slot).at(box.x + _PADDING, picture.bottom - 36),
    ]


def _tokens(view: View, slot: SlotView) -> Run:
    here = [s.number for s in view.soldiers if s.slot == slot.number and not s.down]
    size = min(58, _TEXT_WIDTH // max(1, len(here)) - 2)
    return join(*(over(icon(icons.disc, NIGHT, size), token(n, size - 6)) for n in here), gap=2)


def _lines(view: View, slot: SlotView) -> list[Run]:
    """The entrance cost, then the slot's features, wrapped."""
    lines = [_entrance(slot, slot.card)] if slot.card else []
    waiting = list(_features(view, slot))
    while waiting and len(lines) < _MOST_LINES - 1:
        line = waiting.pop(0)
        while waiting and line.width + GAP + waiting[0].width <= _TEXT_WIDTH:
            line = join(line, waiting.pop(0), gap=GAP)
        lines.append(line)
    if waiting:
        lines.append(abridged(waiting, _TEXT_WIDTH, lambda n: words(f"+{len(waiting) - n} more")))
    return lines


def _entrance(slot: SlotView, place: Place) -> Run:
    extras = {"night": place.night, "guards": slot.guards}
    named = "".join(f" + {cost} {why}" for why, cost in extras.items() if cost)
    bare = "".join(f" + {cost}" for cost in extras.values() if cost)
    return roomiest(_TEXT_WIDTH, (words(f"Enter {place.entrance}{x}") for x in (named, bare)))


def _features(view: View, slot: SlotView) -> Iterator[Run]:
    yield from _role(view, slot)
    if found := slot.encounter:
        paw, roll = icon(icons.paw, ORANGE, 26), f" {found.need}+"
        room = _TEXT_WIDTH - paw.width - 8
        yield join(paw, name(found.name, room, ORANGE, BOLD, "Encounter", roll))
    if slot.mobilized:
        yield words("MOBILIZED", RED, BOLD)
    if slot.card:
        yield from _printed_features(slot, slot.card)
    if slot.charges:
        yield words(f"{plural(slot.charges, 'charge')} laid", AMBER)
    if len(slot.gear) == 1:
        yield name(slot.gear[0].card.name, _TEXT_WIDTH, WHITE, fallback="Gear", suffix=" dropped")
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


def _printed_features(slot: SlotView, place: Place) -> Iterator[Run]:
    if place.lock:
        yield _lock(place.lock, slot.lock_successes)
    if hazard := place.environment:
        yield name(hazard.name, _TEXT_WIDTH, BLUE, fallback="Hazard", suffix=f" {hazard.need}+")
    if PlaceKeyword.OBSTRUCTED in place.keywords:
        yield words("Obstructed", WHITE)
    if place.distraction:
        yield words(f"Distraction {place.distraction}", WHITE)


def _lock(lock: Lock, successes: int) -> Run:
    skill = "K9 search" if lock.skill in SENSES else lock.skill.capitalize()
    if successes >= lock.successes:
        return words("Searched" if lock.skill in SENSES else f"{skill}ed open", GREEN)
    progress = f" ({successes}/{lock.successes})" if lock.successes > 1 else ""
    return words(f"{skill} {lock.need}+{progress}", AMBER)
