"""What layout hands to painting: plain boxes, each with one thing to draw in it."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.render.colors import Color
from bot.render.fonts import Style
from bot.render.icons import IconPainter


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    @property
    def middle(self) -> int:
        return self.y + self.height // 2

    def moved(self, right: int, down: int) -> "Box":
        return Box(self.x + right, self.y + down, self.width, self.height)

    def inset(self, across: int, down: int = 0) -> "Box":
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def below(self, y: int) -> "Box":
        return Box(self.x, y, self.width, self.bottom - y)

    def under(self, height: int, gap: int) -> "Box":
        return Box(self.x, self.bottom + gap, self.width, height)

    def with_height(self, height: int) -> "Box":
        return self._replace(height=height)

    def columns(self, count: int, gap: int = 0) -> list["Box"]:
        width = (self.width + gap) // count - gap
        return [Box(self.x + i * (width + gap), self.y, width, self.height) for i in range(count)]

    def rows(self, count: int, gap: int = 0) -> list["Box"]:
        height = (self.height + gap) // count - gap
        return [Box(self.x, self.y + i * (height + gap), self.width, height) for i in range(count)]


class Rectangle(NamedTuple):
    box: Box
    fill: Color | None
    edge: Color | None = None
    radius: int = 12


class TextMark(NamedTuple):
    box: Box
    text: str
    style: Style
    color: Color


class Icon(NamedTuple):
    box: Box
    drawing: IconPainter
    color: Color


class Scene(NamedTuple):
    box: Box
    scene: str
    span: int = 0  # paint it this wide and show the middle, so that near widths share a painting


Spot = tuple[float, float]


class Lines(NamedTuple):
    """With round ends, so a path of one spot is a dot. Spots are in the picture's own pixels."""

    box: Box
    paths: Sequence[Sequence[Spot]]
    color: Color
    width: int


Mark = Rectangle | TextMark | Icon | Scene | Lines


class Picture(NamedTuple):
    """Marks in painting order. One may lie wholly on an earlier one, and otherwise none touch."""

    size: tuple[int, int]
    marks: list[Mark]
