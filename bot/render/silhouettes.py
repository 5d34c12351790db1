"""What a Hostile looks like, from the side of its card that shows. Each is 100 units square."""

import re

from bot.render import icons
from bot.render.icons import CUT, IconPainter
from bot.render.pen import Pen
from engine.cards.hostiles import Face, HostileKeyword

_DOG = re.compile(r"\b(dog|hound)s?\b", re.IGNORECASE)  # no keyword says so


def silhouette(face: Face, revealed: bool) -> IconPainter:
    keywords = face.keywords
    if HostileKeyword.AIRCRAFT in keywords:
        return helicopter
    if HostileKeyword.VEHICLE in keywords:
        return icons.vehicle if HostileKeyword.VULNERABLE in keywords else armour
    if HostileKeyword.STRUCTURE in keywords:
        return emplacement
    if HostileKeyword.INANIMATE in keywords:
        return icons.crate
    if not revealed:
        return stranger
    if _DOG.search(face.name):
        return dog
    if HostileKeyword.INSPIRE in keywords:
        return officer
    if face.reticles > 1:
        return pair if face.reticles == 2 else section
    return marksman if face.range > 1 else sentry


def bust(pen: Pen[int]) -> None:
    """Any Hostile, where they are counted."""
    _figure(pen, 50, 2, 1.0)


def stranger(pen: Pen[int]) -> None:
    pen.oval(50, 36, 30, 34)
    pen.shape(26, 52, 74, 52, 92, 72, 98, 100, 2, 100, 8, 72)
    cut = pen.dipped(CUT)
    cut.arc(50, 33, 18, 9, 180, 90)
    cut.line(50, 43, 50, 62, width=9)
    cut.disc(50, 76, 6)


def sentry(pen: Pen[int]) -> None:
    _figure(pen, 44, 12, 0.88)
    pen.line(80, 100, 88, 40, width=10)
    pen.line(88, 40, 93, 4, width=5)


def officer(pen: Pen[int]) -> None:
    pen.shape(16, 14, 50, 2, 84, 14, 72, 30, 28, 30)
    pen.shape(26, 34, 74, 34, 80, 41, 20, 41)
    pen.oval(50, 46, 19, 20)
    pen.shape(36, 66, 64, 66, 96, 74, 96, 100, 4, 100, 4, 74)
    pen.dipped(CUT).disc(50, 17, 6)
    pen.dipped(CUT).line(36, 76, 50, 90, 64, 76, width=6)


def marksman(pen: Pen[int]) -> None:
    pen.disc(30, 30, 17)
    pen.block(10, 28, 42, 6, 3)
    pen.shape(10, 52, 40, 46, 50, 100, 2, 100)
    pen.line(26, 54, 70, 52, width=11)
    pen.line(70, 50, 100, 50, width=5)
    pen.block(54, 37, 20, 7, 2)
    pen.line(34, 64, 56, 76, 70, 56, width=10)


def pair(pen: Pen[int]) -> None:
    _figure(pen, 70, 8, 0.64)
    pen.block(42, 62, 56, 38)
    _figure(pen, 36, 28, 0.72, apart=True)


def section(pen: Pen[int]) -> None:
    for x in 24, 76:
        _figure(pen, x, 10, 0.52)
        pen.block(x - 23, 56, 46, 34)
    _figure(pen, 50, 36, 0.64, apart=True)


def dog(pen: Pen[int]) -> None:
    pen.shape(
        16, 44, 58, 40, 66, 22, 68, 6, 78, 20, 86, 24, 100, 34, 98, 43, 82, 44, 76, 66, 18, 66
    )
    pen.line(70, 60, 70, 92, 78, 92, width=10)
    pen.line(26, 58, 15, 78, 17, 92, 25, 92, width=10)
    pen.line(20, 48, 6, 38, 4, 24, width=7)


def helicopter(pen: Pen[int]) -> None:
    pen.line(14, 22, 100, 22, width=6)
    pen.block(54, 22, 8, 16)
    pen.oval(64, 54, 31, 20)
    pen.shape(0, 30, 8, 30, 14, 44, 44, 42, 44, 62, 4, 53)
    pen.line(40, 85, 90, 85, 96, 80, width=5)
    for x in 52, 76:
        pen.line(x, 70, x, 85, width=5)
    pen.dipped(CUT).shape(70, 42, 82, 44, 89, 55, 70, 55)


def armour(pen: Pen[int]) -> None:
    pen.shape(26, 44, 32, 24, 58, 24, 64, 44)
    pen.line(58, 33, 98, 30, width=6)
    pen.shape(0, 54, 10, 44, 80, 44, 100, 60, 94, 76, 4, 76)
    for x in 20, 50, 80:
        pen.dipped(CUT).disc(x, 77, 16)
        pen.disc(x, 77, 12)


def emplacement(pen: Pen[int]) -> None:
    pen.shape(0, 96, 10, 56, 90, 56, 100, 96)
    pen.dipped(CUT).block(26, 68, 48, 10)
    pen.line(36, 56, 50, 20, 64, 56, width=7)
    pen.disc(50, 20, 7)
    pen.arc(50, 20, 24, 6, 140, 220)
    pen.arc(50, 20, 24, 6, -40, 40)


def _figure(pen: Pen[int], x: float, top: float, size: float, apart: bool = False) -> None:
    """A helmet, a face and shoulders. `apart` cuts it out from the figures behind."""
    for brush, grown in [(pen.dipped(CUT), 4)] * apart + [(pen, 0)]:
        brush.oval(x, top + 30 * size, 25 * size + grown, 30 * size + grown)
        left, shoulders = x - 46 * size - grown, top + 62 * size - grown
        brush.block(left, shoulders, 2 * (x - left), 70 * size, 24 * size)
    pen.block(x - 34 * size, top + 24 * size, 68 * size, 9 * size, 4 * size)
    pen.dipped(CUT).block(x - 19 * size, top + 35 * size, 38 * size, 6 * size)
