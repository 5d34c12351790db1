"""A Soldier's weapons, on one line. An empty one always comes first."""

from collections.abc import Sequence

from bot.render import icons
from bot.render.colors import GREEN, MUTED, RED, WHITE
from bot.render.fonts import BOLD
from bot.render.layout.runs import NOTHING, Run, icon, join, name, plural, words
from engine.cards.gear import Ammo, WeaponCard
from engine.cards.soldiers import SoldierKind
from engine.state.view import GearView, SoldierView

_GAP = 18
_SHORT_AMMO = {Ammo.BLACK: "blk", Ammo.SUBSONIC: "sub", Ammo.REGULAR: "reg"}


def weapons(soldier: SoldierView, width: int) -> Run:
    carried = [gear for gear in soldier.gear if isinstance(gear.card, WeaponCard)]
    carried.sort(key=lambda gear: (not gear.empty, gear.loaded is None))
    if not carried:
        return words("Squad Soldier" if soldier.card.kind is SoldierKind.SQUAD else "Unarmed")
    for shown in range(len(carried), 0, -1):
        for terse in False, True:
            runs = [_weapon(gear, terse, 2 * width) for gear in carried[:shown]]
            line = join(*runs, _rest(carried[shown:], terse), gap=_GAP)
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
