"""Smooth shapes: Pillow has no antialiasing, so they are drawn large and shrunk once."""

from typing import Generic, TypeVar

from PIL import Image, ImageDraw

Paint = TypeVar("Paint", int, tuple[int, ...])  # a level in a mask, or a colour


class Pen(Generic[Paint]):
    """Draws in its own units, `scale` pixels each. Paths are written x, y, x, y and so on."""

    def __init__(self, image: Image.Image, paint: Paint, scale: float, drop: float = 0) -> None:
        self._draw = ImageDraw.Draw(image, "RGBA" if image.mode == "RGB" else None)
        self._image = image
        self._paint: Paint = paint
        self._scale = scale
        self._drop = drop  # how far below the top edge y = 0 lies

    def dipped(self, paint: Paint) -> "Pen[Paint]":
        return Pen(self._image, paint, self._scale, self._drop)

    def shape(self, *path: float) -> None:
        self._draw.polygon(self._pixels(*path), self._paint)

    def line(self, *path: float, width: float = 1.5) -> None:
        self._draw.line(self._pixels(*path), self._paint, round(width * self._scale), "curve")

    def block(self, x: float, y: float, width: float, height: float, radius: float = 0) -> None:
        corners = self._pixels(x, y, x + width, y + height)
        self._draw.rounded_rectangle(corners, radius * self._scale, self._paint)

    def oval(self, x: float, y: float, across: float, up: float) -> None:
        self._draw.ellipse(self._pixels(x - across, y - up, x + across, y + up), self._paint)

    def disc(self, x: float, y: float, radius: float) -> None:
        self.oval(x, y, radius, radius)

    def arc(
        self, x: float, y: float, radius: float, width: float, start: float = 0, end: float = 360
    ) -> None:
        corners = self._pixels(x - radius, y - radius, x + radius, y + radius)
        self._draw.arc(corners, start, end, self._paint, round(width * self._scale))

    def _pixels(self, *path: float) -> list[tuple[float, float]]:
        points = zip(path[::2], path[1::2], strict=True)
        return [(round(x * self._scale), round((y + self._drop) * self._scale)) for x, y in points]
