"""The sky that every scene starts from, and the things that several scenes share.

Scenes are drawn in the bottom 150 units, with y = 0 at the top of that, because a crowded board
crops off the sky above. The slot's name may cover y < 55, so nothing bright goes there.
"""

import math
from random import Random

from PIL import Image

from bot.render.colors import AMBER, MOONLIGHT, RED, SILHOUETTE, Sky, blend
from bot.render.pen import Pen

WIDTH, HEIGHT = 378, 300
FOOT = 150
GROUND = 134
_SUPERSAMPLE = 3

Brush = Pen[tuple[int, ...]]


class Canvas:
    """Holds a brush for each distance: the further off a thing is, the more it is sky-coloured."""

    def __init__(self, sky: Sky, seed: str) -> None:
        self._image = Image.new("RGB", (WIDTH * _SUPERSAMPLE, HEIGHT * _SUPERSAMPLE), sky.zenith)
        self.between = Random(seed).uniform
        self.near: Brush = Pen(self._image, SILHOUETTE, _SUPERSAMPLE, drop=HEIGHT - FOOT)
        self.mid = self.near.dipped(blend(SILHOUETTE, sky.horizon, 3 / 11))
        self.far = self.near.dipped(blend(SILHOUETTE, sky.horizon, 6 / 11))
        self.haze = self.near.dipped(blend(SILHOUETTE, sky.horizon, 9 / 11))
        self.pale = self.near.dipped(blend(sky.horizon, MOONLIGHT, 3 / 9))
        self.bright = self.near.dipped(MOONLIGHT)
        self.lamp = self.near.dipped(AMBER)
        self.beam = self.near.dipped((*AMBER, 64))
        self.warning = self.near.dipped(RED)
        self._fill_sky(sky)

    def finished(self, width: int) -> Image.Image:
        if width == WIDTH:
            return self._image.reduce(_SUPERSAMPLE)
        return self._image.resize((width, HEIGHT * width // WIDTH), Image.Resampling.HAMMING)

    def _fill_sky(self, sky: Sky) -> None:
        top, horizon = FOOT - HEIGHT, 115
        for y in range(top, FOOT):
            share = min(1, (y - top) / (horizon - top)) ** 2.6
            self.near.dipped(blend(sky.zenith, sky.horizon, share)).block(0, y, WIDTH, 1)
        for star in range(60):
            brush = self.pale if star % 4 else self.bright
            brush.disc(self.between(0, WIDTH), self.between(top, 70), self.between(0.4, 0.9))

    def moon(self, x: float, y: float = 72, radius: float = 14) -> None:
        for halo in 2.1, 1.5:
            self.near.dipped((*MOONLIGHT, 22)).disc(x, y, radius * halo)
        self.bright.disc(x, y, radius)

    def hills(self, brush: Brush, y: float, swell: float = 10) -> None:
        phase = self.between(0, math.tau)
        path: list[float] = []
        for x in range(0, WIDTH + 6, 6):
            path += x, y + swell * (math.sin(x / 70 + phase) + math.sin(x / 29 + 2 * phase) / 3)
        self.land(brush, *path)

    def land(self, brush: Brush, *skyline: float) -> None:
        """Everything beneath a line that runs from left to right."""
        brush.shape(*skyline, skyline[-2], FOOT, skyline[0], FOOT)

    def ground(self, y: float = GROUND) -> None:
        self.near.block(0, y, WIDTH, FOOT - y)

    def water(self, y: float, glint: float) -> None:
        """Down to the foot of the scene, with a streak of moonlight at x = `glint`."""
        self.far.block(0, y, WIDTH, FOOT - y)
        for _ in range(26):
            self.haze.block(self.between(0, WIDTH), self.between(y, FOOT), self.between(10, 34), 1)
        for depth in range(2, int(FOOT - y), 4):
            half = self.between(3, 9) + depth / 3
            self.pale.block(glint - half + self.between(-4, 4), y + depth, 2 * half, 1)

    def pines(self, brush: Brush, y: float, tall: float, xs: range) -> None:
        for x in xs:
            height, trunk = tall * self.between(0.65, 1), x + self.between(-4, 4)
            brush.block(trunk - 1, y - height / 2, 2, height / 2 + 4)
            for tier in range(5):
                tip, half = y - height * (1 - tier * 0.16), height * (0.08 + tier * 0.04)
                skirt = tip + height * 0.28
                brush.shape(trunk, tip, trunk + half, skirt, trunk - half, skirt)

    def tree(self, brush: Brush, x: float, y: float, tall: float) -> None:
        brush.block(x - tall / 24, y - tall / 2, tall / 12, tall / 2)
        for _ in range(16):
            across, up = self.between(-0.28, 0.28), self.between(0.45, 0.82)
            brush.disc(x + across * tall, y - up * tall, tall * self.between(0.1, 0.18))

    def grass(self, y: float, tall: float, xs: range = range(0, WIDTH, 3)) -> None:
        for x in xs:
            self.near.shape(x - 1, y, x + self.between(-5, 6), y - self.between(2, tall), x + 2, y)

    def house(self, brush: Brush, x: float, y: float, width: float, tall: float) -> None:
        """Standing on y, and `tall` to the eaves."""
        eaves = y - tall
        brush.block(x, eaves, width, tall)
        brush.shape(x - 5, eaves + 1, x + width / 2, eaves - width * 0.38, x + width + 5, eaves + 1)
        brush.block(x + width * 0.7, eaves - width * 0.36, width / 9, width * 0.3)

    def window(self, x: float, y: float, width: float = 8, height: float = 10) -> None:
        self.lamp.block(x, y, width, height)
        self.near.line(x + width / 2, y, x + width / 2, y + height, width=0.8)

    def fence(self, tall: float, xs: range) -> None:
        for x in xs:
            self.near.line(x, GROUND, x, GROUND - tall, x + 3, GROUND - tall - 4)
        for share in 0.3, 0.6, 0.9:
            self.near.line(xs[0], GROUND - tall * share, xs[-1], GROUND - tall * share, width=0.8)

    def lattice(self, x: float, top: float, foot: float, spread: float) -> None:
        """A braced mast, `spread` to each side at its foot and half that at its top."""
        bays = 4
        for bay in range(bays):
            y1, y2 = (top + (foot - top) * n / bays for n in (bay, bay + 1))
            w1, w2 = (spread * (1 + n / bays) / 2 for n in (bay, bay + 1))
            for side in -1, 1:
                self.near.line(x + side * w1, y1, x + side * w2, y2, width=2.6)
                self.near.line(x + side * w1, y1, x - side * w2, y2, width=1.2)

    def streetlight(self, x: float, top: float) -> None:
        self.beam.shape(x - 14, top + 2, x + 12, GROUND, x - 42, GROUND)
        self.near.line(x, GROUND, x, top, x - 17, top - 1, width=2.4)
        self.lamp.oval(x - 14, top + 2, 4, 2)
