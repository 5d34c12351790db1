"""The colour and emblem that a card takes from its kind, so that none needs art of its own."""

import math
from typing import NamedTuple

from bot.render import icons
from bot.render.colors import AMBER, BLUE, GREEN, LIME, MUTED, ORANGE, RED, VIOLET, Color
from bot.render.pen import Pen
from engine.cards.action_cards import ActionCard
from engine.cards.add_ons import DropCard, EncounterCard, K9Card, PlatformCard
from engine.cards.base import Card
from engine.cards.effects import AttackType, Window
from engine.cards.gear import EquipmentCard, GearKeyword, KitCard, WeaponCard
from engine.cards.hostiles import Face, HostileKeyword
from engine.cards.places import LocationCard, Place, Terms
from engine.cards.soldiers import SoldierCard

_CUT = 0


class CardStyle(NamedTuple):
    color: Color
    emblem: icons.IconPainter


def rings(pen: Pen[int]) -> None:
    pen.arc(50, 50, 50, 0.8)
    for degrees in range(0, 360, 10):
        inner = 43 if degrees % 90 == 0 else 47
        across, down = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        pen.line(
            50 + inner * across, 50 + inner * down, 50 + 50 * across, 50 + 50 * down, width=0.8
        )


def _bust(pen: Pen[int]) -> None:
    pen.block(12, 68, 76, 44, 20)
    pen.dipped(_CUT).block(0, 92, 100, 10)
    pen.dipped(_CUT).oval(50, 46, 21, 26)
    pen.oval(50, 44, 18, 24)
    pen.arc(50, 32, 27, 27, 180, 360)
    pen.block(19, 30, 62, 5, 2)
    pen.dipped(_CUT).block(19, 35, 62, 3)


def _soldier(pen: Pen[int]) -> None:
    _bust(pen)
    for x in 40, 60:
        pen.dipped(_CUT).disc(x, 45, 9.5)
        pen.disc(x, 45, 5)


def _rifle(pen: Pen[int]) -> None:
    pen.shape(0, 43, 24, 42, 24, 50, 14, 52, 3, 60, 0, 60)
    pen.block(22, 40, 48, 11, 2)
    pen.block(68, 43, 12, 4)
    pen.block(78, 41, 22, 8, 2)
    pen.shape(29, 50, 37, 50, 33, 66, 26, 65)
    pen.shape(44, 50, 53, 50, 58, 70, 49, 72)
    pen.block(32, 31, 22, 6, 2)
    pen.block(39, 36, 8, 5)


def _knife(pen: Pen[int]) -> None:
    pen.shape(34, 56, 72, 18, 94, 6, 84, 30, 45, 67)
    pen.line(25, 53, 48, 76, width=6)
    pen.line(12, 89, 34, 67, width=12)


def _grenade(pen: Pen[int]) -> None:
    pen.oval(48, 62, 27, 33)
    for at in 38, 58:
        pen.dipped(_CUT).line(at, 28, at, 98, width=3)
        pen.dipped(_CUT).line(18, at + 14, 78, at + 14, width=3)
    pen.block(37, 13, 22, 17, 2)
    pen.line(50, 15, 68, 16, 82, 40, 84, 62, width=5)
    pen.arc(27, 18, 11, 3)


def _chevrons(pen: Pen[int]) -> None:
    for y in 6, 30, 54:
        pen.shape(50, y, 84, y + 20, 84, y + 35, 50, y + 15, 16, y + 35, 16, y + 20)


def _bolt(pen: Pen[int]) -> None:
    pen.shape(62, 0, 18, 57, 45, 57, 36, 100, 82, 40, 54, 40)


def _paw(pen: Pen[int]) -> None:
    pen.oval(50, 66, 19, 19)
    pen.oval(50, 77, 28, 14)
    for x, y in (14, 46), (36, 23), (64, 23), (86, 46):
        pen.oval(x, y, 11, 15)


def _parachute(pen: Pen[int]) -> None:
    pen.arc(50, 48, 46, 46, 180, 360)
    for x in 19, 50, 81:
        pen.dipped(_CUT).oval(x, 50, 15, 8)
    for x in 5, 35, 65, 95:
        pen.line(x, 46, 50, 86, width=2)
    pen.block(43, 83, 14, 14, 3)


_WINDOWS = {
    Window.MOVE: icons.arrow,
    Window.ATTACK: icons.reticle,
    Window.DEFENCE: icons.shield,
    Window.AFTER_HIT: icons.heart,
    Window.MARKER: icons.cards,
}

_KEYWORDS: dict[str, icons.IconPainter] = {
    GearKeyword.GOGGLES: icons.goggles,
    GearKeyword.BANDAGE: icons.bandage,
    GearKeyword.ATTACHMENT: icons.reticle,
    GearKeyword.EXPENDED: _grenade,
    HostileKeyword.AIRCRAFT: icons.aircraft,
    HostileKeyword.VEHICLE: icons.vehicle,
    HostileKeyword.STRUCTURE: icons.structure,
    HostileKeyword.INANIMATE: icons.crate,
}


def look_of(card: Card) -> CardStyle:
    color, emblem = _by_kind(card)
    keywords = card.keywords if isinstance(card, KitCard | Face) and emblem is not _knife else ()
    return CardStyle(
        color, next((_KEYWORDS[word] for word in _KEYWORDS if word in keywords), emblem)
    )


def _is_a_blade(card: WeaponCard) -> bool:
    if card.attack_type is AttackType.THROWN:
        return not any(mode.explosion for mode in card.modes)
    return card.attack_type is AttackType.HAND_TO_HAND


def _by_kind(card: Card) -> CardStyle:
    match card:
        case ActionCard():
            return CardStyle(BLUE, _WINDOWS.get(card.window, _bolt))
        case SoldierCard():
            return CardStyle(LIME, _soldier)
        case WeaponCard():
            return CardStyle(ORANGE, _knife if _is_a_blade(card) else _rifle)
        case EquipmentCard() if card.landing:
            return CardStyle(ORANGE, _parachute)
        case DropCard():
            return CardStyle(BLUE, _parachute)
        case K9Card() | EncounterCard():
            return CardStyle(LIME if isinstance(card, K9Card) else AMBER, _paw)
        case PlatformCard():
            return CardStyle(VIOLET, icons.aircraft)
        case EquipmentCard():
            return CardStyle(ORANGE, icons.shield if card.armour else icons.crate)
        case KitCard():
            return CardStyle(VIOLET, _chevrons)
        case Face():
            return CardStyle(RED, _bust if card.reticles else icons.shut_eye)
        case LocationCard():
            return CardStyle(GREEN, icons.flag)
        case Place() | Terms():
            return CardStyle(AMBER, icons.flag)
    return CardStyle(MUTED, icons.cards)
