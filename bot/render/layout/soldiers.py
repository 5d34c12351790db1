"""The squad along the foot of the board: one row of cards, or two rows of smaller ones."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from bot.narration.changes import Changes
from bot.render import icons
from bot.render.colors import (
    AMBER,
    EDGE,
    GREEN,
    MUTED,
    ORANGE,
    PANEL,
    RED,
    STEEL,
    WHITE,
    soldier_color,
)
from bot.render.fonts import BOLD, bold
from bot.render.layout.runs import (
    GAP,
    NOTHING,
    Run,
    ends,
    icon,
    join,
    name,
    pip,
    plural,
    roomiest,
    tally,
    token,
    words,
)
from bot.render.marks import Box, Mark, Rectangle
from engine.cards.add_ons import K9Card
from engine.cards.gear import Ammo, WeaponCard
from engine.cards.soldiers import SoldierKind
from engine.state.view import GearView, SoldierView, View

_PER_ROW = 4
_MOST_ACTION_PIPS = 3

_WEAPON_GAP = 18
_SHORT_AMMO = {Ammo.BLACK: "blk", Ammo.SUBSONIC: "sub", Ammo.REGULAR: "reg"}


class SeatLabel(NamedTuple):
    """Who plays a Soldier."""

    name: str
    status: str = ""  # or "DONE" or "WAITING"
    fallback: str = ""  # drawn if the fonts cannot draw the name


def height(view: View) -> int:
    return 178 if len(view.soldiers) <= _PER_ROW else 248


def squad(view: View, changes: Changes, seats: Mapping[int, SeatLabel], box: Box) -> list[Mark]:
    count = len(view.soldiers)
    if count <= _PER_ROW:
        draw, cells = _full_card, box.columns(max(count, 2), GAP)
    else:
        across = (count + 1) // 2
        draw, cells = _small_card, [c for row in box.rows(2, 8) for c in row.columns(across, GAP)]
    marks: list[Mark] = []
    for soldier, cell in zip(view.soldiers, cells, strict=False):
        seat = seats.get(soldier.number, SeatLabel(""))
        edge = RED if soldier.number in changes.harm else EDGE if soldier.down else None
        marks.append(Rectangle(cell, None if soldier.down else PANEL, edge))
        marks += (_down_card if soldier.down else draw)(soldier, seat, cell)
    return marks


def _full_card(soldier: SoldierView, seat: SeatLabel, box: Box) -> list[Mark]:
    inside = box.inset(14, 6)
    top = inside.with_height(52)
    vitals, arms, state = inside.below(top.bottom).rows(3)
    actions = join(words("Actions"), _actions(soldier))
    dog = roomiest(arms.width * 2 // 5, (_dog(soldier, terse) for terse in (False, True)))
    hand = roomiest(state.width * 2 // 5, (_hand(soldier, terse) for terse in (False, True)))
    stance = roomiest(
        state.width - hand.width - GAP, (_stance(soldier, terse) for terse in (False, True))
    )
    return [
        *_heading(soldier, seat, top, size=42),
        *ends(vitals, roomiest(vitals.width - actions.width - GAP, _health(soldier)), actions),
        *ends(arms, _weapons(soldier, arms.width - dog.width - GAP * bool(dog.width)), dog),
        *ends(state, stance, hand),
    ]


def _small_card(soldier: SoldierView, seat: SeatLabel, box: Box) -> list[Mark]:
    top, vitals, arms = box.inset(10, 3).moved(0, 1).rows(3)
    actions, stance = _actions(soldier), _stance(soldier, terse=True)
    health = list(_health(soldier))
    right = roomiest(
        vitals.width - health[-1].width - 8,
        [join(stance, actions, gap=12), join(stance, _action_count(soldier), gap=6)],
    )
    hand = join(_dog(soldier, terse=True), _hand(soldier, terse=True))
    return [
        *_heading(soldier, seat, top, size=32),
        *ends(vitals, roomiest(vitals.width - right.width - 8, health), right),
        *ends(arms, _weapons(soldier, arms.width - hand.width - GAP), hand),
    ]


def _down_card(soldier: SoldierView, seat: SeatLabel, box: Box) -> list[Mark]:
    top = box.inset(12, 6).with_height(44)
    down = join(icon(icons.skull, RED, 42), words("DOWN", RED, bold(46)))
    return [
        *_heading(soldier, seat._replace(status=""), top, size=34),
        *down.centred_in(box.below(top.bottom)),
    ]


def _heading(soldier: SoldierView, seat: SeatLabel, box: Box, size: int) -> list[Mark]:
    badge = token(soldier.number, size + 2)
    status = _status(seat.status, terse=box.width < 400)
    room = box.width - badge.width - status.width - 30
    color = soldier_color(soldier.number)
    # The player may have half the room, and then whatever the Soldier's name leaves.
    player = name(seat.name, room // 2, color, fallback=seat.fallback)
    title = name(soldier.name, room - player.width, WHITE, bold(size), "Soldier")
    player = name(seat.name, room - title.width, color, fallback=seat.fallback)
    return ends(box, join(badge, title, gap=10), join(player, status))


def _status(status: str, terse: bool) -> Run:
    if not status:
        return NOTHING
    sign, color = (icons.tick, GREEN) if status == "DONE" else (icons.hourglass, AMBER)
    return icon(sign, color, 28) if terse else words(status, color, BOLD)


def _health(soldier: SoldierView) -> Iterator[Run]:
    """A pip for each point, then narrower pips, then a number."""
    lost = soldier.card.health - soldier.health
    bandaged = min(lost, sum(wound.size for wound in soldier.wounds if wound.bandaged))
    for width in 32, 24, 18:
        yield join(
            *[pip(width, 24, GREEN, None, 5)] * soldier.health,
            *[icon(icons.bandage, WHITE, 26)] * bandaged,
            *[pip(width, 24, None, RED, 5)] * (lost - bandaged),
            gap=width // 5,
        )
    left = tally(icons.heart, f"{soldier.health}/{soldier.card.health}", AMBER if lost else GREEN)
    yield join(left, icon(icons.bandage, WHITE, 24) if bandaged else NOTHING, gap=3)


def _actions(soldier: SoldierView) -> Run:
    total = max(soldier.actions, soldier.full_actions)
    if not 0 < total <= _MOST_ACTION_PIPS:
        return _action_count(soldier)
    ready, spent = pip(28, 28, WHITE, None, 14), pip(28, 28, None, STEEL, 14)
    return join(*[ready] * soldier.actions, *[spent] * (total - soldier.actions), gap=6)


def _action_count(soldier: SoldierView) -> Run:
    return join(icon(icons.disc, WHITE, 22), words(str(soldier.actions), WHITE, BOLD), gap=3)


def _stance(soldier: SoldierView, terse: bool) -> Run:
    """Move, Suppress and Goggles."""
    if terse:
        moved = join(icon(icons.arrow, STEEL, 28), icon(icons.tick, MUTED, 20), gap=0)
        move = moved if soldier.moved else tally(icons.arrow, soldier.move, WHITE)
        suppress = tally(icons.suppressed, soldier.suppress, AMBER)
    else:
        move = (
            words(f"Move {soldier.move} used")
            if soldier.moved
            else words(f"Move {soldier.move}", WHITE)
        )
        suppress = words(f"Suppress {soldier.suppress}", AMBER, BOLD)
    goggles = icon(icons.goggles, GREEN) if terse else words("Goggles", GREEN)
    return join(
        move,
        suppress if soldier.suppress else NOTHING,
        goggles if soldier.night_vision else NOTHING,
        gap=8 if terse else GAP,
    )


def _dog(soldier: SoldierView, terse: bool) -> Run:
    """A paw, and the dog's Discipline."""
    dog = next((card for card in soldier.skills if isinstance(card, K9Card)), None)
    if dog is None:
        return NOTHING
    if terse:
        return tally(icons.paw, soldier.discipline, ORANGE)
    left = f" · Discipline {soldier.discipline}"
    return join(
        icon(icons.paw, ORANGE, 28), name(dog.name, 400, ORANGE, fallback="K9", suffix=left)
    )


def _hand(soldier: SoldierView, terse: bool) -> Run:
    xp = f"{soldier.xp} XP"
    if soldier.card.kind is not SoldierKind.PLAYER:
        return words(xp) if soldier.xp else NOTHING
    if terse:
        return join(words(xp), tally(icons.cards, len(soldier.hand), MUTED))
    return words(f"{plural(len(soldier.hand), 'card')} · {xp}")


def _weapons(soldier: SoldierView, width: int) -> Run:
    """On one line. An empty one always comes first."""
    carried = [gear for gear in soldier.gear if isinstance(gear.card, WeaponCard)]
    carried.sort(key=lambda gear: (not gear.empty, gear.loaded is None))
    if not carried:
        return words("Squad Soldier" if soldier.card.kind is SoldierKind.SQUAD else "Unarmed")
    for shown in range(len(carried), 0, -1):
        for terse in False, True:
            runs = [_weapon(gear, terse, 2 * width) for gear in carried[:shown]]
            line = join(*runs, _rest(carried[shown:], terse), gap=_WEAPON_GAP)
            if line.width <= width:
                return line
    rest = _rest(carried[1:], terse=True)
    return join(_weapon(carried[0], True, width - rest.width - 8), rest)


def _weapon(gear: GearView, terse: bool, width: int) -> Run:
    bipod = icon(icons.bipod, GREEN, 26) if terse else words("bipod", GREEN)
    facts = join(_supply(gear, terse), bipod if gear.bipod else NOTHING)
    color = RED if gear.empty else WHITE
    return join(name(gear.card.name, width - facts.width - 8, color, fallback="Weapon"), facts)


def _supply(gear: GearView, terse: bool) -> Run:
    if gear.empty:
        spare = NOTHING if terse else words(f"{len(gear.spare)} spare")
        return join(words("EMPTY", RED, BOLD), spare)
    if gear.loaded:
        magazines = len(gear.spare) + 1
        if terse:
            return words(f"{magazines} {_SHORT_AMMO[gear.loaded]}")
        return words(f"{plural(magazines, 'mag')} · {gear.loaded}")
    return words(f"×{gear.count}") if gear.card.expended else NOTHING


def _rest(hidden: Sequence[GearView], terse: bool) -> Run:
    if empty := sum(gear.empty for gear in hidden):
        if terse:
            return words(f"+{empty} empty", RED, BOLD)
        return words(f"+{len(hidden)} more: {empty} empty", RED, BOLD)
    return words(f"+{len(hidden)}{'' if terse else ' more'}", MUTED) if hidden else NOTHING
