"""Every colour on the board, and the fixed palette that the PNG is written in."""

from typing import NamedTuple

Color = tuple[int, int, int]

NIGHT = (8, 16, 24)
DEEP = (16, 24, 32)
PANEL = (24, 32, 44)
UNREVEALED = (32, 28, 44)
EDGE = (44, 60, 76)
STEEL = (56, 80, 104)
MUTED = (152, 168, 188)
WHITE = (236, 240, 244)

GREEN = (92, 224, 160)
LIME = (196, 224, 96)
AMBER = (252, 196, 72)
ORANGE = (252, 140, 60)
RED = (252, 92, 96)
BLUE = (128, 176, 228)
VIOLET = (180, 156, 252)
SQUAD = (
    (88, 180, 232),
    (240, 228, 68),
    (212, 128, 176),
    (48, 196, 164),
    (232, 164, 104),
    VIOLET,
    WHITE,
    LIME,
)

SILHOUETTE = (4, 8, 16)
MOONLIGHT = (204, 220, 232)


class Sky(NamedTuple):
    zenith: Color
    horizon: Color


CLEAR = Sky((12, 24, 48), (52, 96, 132))
MISTY = Sky((8, 28, 40), (52, 108, 108))
DUSK = Sky((20, 20, 48), (96, 80, 124))


def blend(start: Color, end: Color, share: float) -> Color:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
    return red, green, blue


def soldier_color(number: int) -> Color:
    return SQUAD[(number - 1) % len(SQUAD)]


def palette() -> list[Color]:
    """The flat colours, then the shades that edges, skies and lamplight pass through."""
    accents = dict.fromkeys([MUTED, GREEN, AMBER, ORANGE, RED, BLUE, *SQUAD])
    colors = [NIGHT, DEEP, PANEL, UNREVEALED, EDGE, STEEL, SILHOUETTE, MOONLIGHT, *accents]
    for accent in accents:
        colors += _between(PANEL, accent, 5)
    for zenith, horizon in CLEAR, MISTY, DUSK:
        colors += [zenith, horizon, *_between(zenith, horizon, 20)]
        colors += _between(SILHOUETTE, horizon, 10) + _between(horizon, MOONLIGHT, 8)
        for shade in zenith, blend(zenith, horizon, 0.5), horizon:
            colors += _between(shade, blend(shade, AMBER, 0.5), 4)
    return colors


def _between(start: Color, end: Color, steps: int) -> list[Color]:
    return [blend(start, end, (step + 1) / (steps + 1)) for step in range(steps)]
