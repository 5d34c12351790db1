"""One-colour icons, each drawn on a square 100 units wide."""

from cmath import rect, tau
from collections.abc import Callable
from functools import lru_cache

from PIL import Image

from bot.render.pen import Pen

IconPainter = Callable[[Pen[int]], None]
_SUPERSAMPLE = 6
CUT = 0  # paint that takes away


@lru_cache(maxsize=256)
def mask(drawing: IconPainter, size: int) -> Image.Image:
    side = size * _SUPERSAMPLE
    image = Image.new("L", (side, side))
    drawing(Pen(image, 255, (side - 1) / 100))
    return image.reduce(_SUPERSAMPLE)


def disc(pen: Pen[int]) -> None:
    pen.disc(50, 50, 50)


def diamond(pen: Pen[int]) -> None:
    pen.shape(42, 0, 58, 0, 100, 42, 100, 58, 58, 100, 42, 100, 0, 58, 0, 42)


def shield(pen: Pen[int]) -> None:
    pen.shape(6, 2, 94, 2, 94, 74, 50, 100, 6, 74)


def reticle(pen: Pen[int]) -> None:
    pen.arc(50, 50, 38, 8)
    for path in (50, 0, 50, 32), (50, 68, 50, 100), (0, 50, 32, 50), (68, 50, 100, 50):
        pen.line(*path, width=8)


def killed(pen: Pen[int]) -> None:
    pen.disc(50, 50, 46)
    pen.dipped(CUT).line(30, 30, 70, 70, width=12)
    pen.dipped(CUT).line(30, 70, 70, 30, width=12)


def suppressed(pen: Pen[int]) -> None:
    pen.disc(50, 50, 46)
    pen.dipped(CUT).line(22, 50, 78, 50, width=14)


def bell(pen: Pen[int]) -> None:
    pen.disc(50, 38, 28)
    pen.disc(50, 10, 7)
    pen.shape(22, 38, 78, 38, 81, 64, 94, 78, 6, 78, 19, 64)
    pen.arc(50, 83, 13, 13, 0, 180)


def pause(pen: Pen[int]) -> None:
    pen.block(20, 14, 22, 72, 4)
    pen.block(58, 14, 22, 72, 4)


def open_eye(pen: Pen[int]) -> None:
    pen.oval(50, 50, 42, 31)
    pen.shape(0, 50, 20, 29, 80, 29, 100, 50, 80, 71, 20, 71)
    pen.dipped(CUT).arc(50, 50, 23, 12)


def shut_eye(pen: Pen[int]) -> None:
    pen.arc(50, 8, 56, 10, 30, 150)
    for path in (50, 60, 50, 80), (26, 54, 15, 72), (74, 54, 85, 72):
        pen.line(*path, width=9)


def flag(pen: Pen[int]) -> None:
    pen.line(16, 6, 16, 96, width=10)
    pen.shape(16, 8, 92, 8, 72, 34, 92, 60, 16, 60)


def tick(pen: Pen[int]) -> None:
    pen.line(10, 52, 38, 80, 90, 20, width=17)


def hourglass(pen: Pen[int]) -> None:
    pen.shape(18, 8, 82, 8, 82, 20, 56, 50, 82, 80, 82, 92, 18, 92, 18, 80, 44, 50, 18, 20)


def structure(pen: Pen[int]) -> None:
    pen.shape(50, 8, 98, 46, 86, 46, 86, 90, 14, 90, 14, 46, 2, 46)
    pen.dipped(CUT).block(32, 52, 36, 12)


def vehicle(pen: Pen[int]) -> None:
    pen.shape(0, 20, 60, 20, 60, 34, 84, 34, 100, 54, 100, 72, 0, 72)
    for x in 24, 76:
        pen.dipped(CUT).disc(x, 74, 19)
        pen.disc(x, 74, 13)


def aircraft(pen: Pen[int]) -> None:
    pen.block(42, 2, 16, 88, 8)
    pen.shape(50, 26, 100, 58, 100, 68, 50, 54, 0, 68, 0, 58)
    pen.shape(50, 76, 74, 96, 26, 96)


def crate(pen: Pen[int]) -> None:
    pen.line(14, 14, 86, 14, 86, 86, 14, 86, 14, 14, 86, 86, width=10)
    pen.line(14, 86, 86, 14, width=10)


def shut_door(pen: Pen[int]) -> None:
    pen.block(20, 4, 60, 92, 4)
    pen.dipped(CUT).disc(65, 54, 7)


def open_door(pen: Pen[int]) -> None:
    pen.line(20, 88, 20, 10, 82, 10, 82, 88, width=8)
    pen.shape(16, 6, 54, 22, 54, 100, 16, 88)


def heart(pen: Pen[int]) -> None:
    pen.disc(29, 36, 25)
    pen.disc(71, 36, 25)
    pen.shape(10, 53, 50, 36, 90, 53, 50, 92)


def bandage(pen: Pen[int]) -> None:
    pen.block(34, 10, 32, 80, 5)
    pen.block(10, 34, 80, 32, 5)


def arrow(pen: Pen[int]) -> None:
    pen.shape(6, 38, 52, 38, 52, 14, 96, 50, 52, 86, 52, 62, 6, 62)


def rightward(pen: Pen[int]) -> None:
    pen.shape(0, 0, 100, 50, 0, 100)


def leftward(pen: Pen[int]) -> None:
    pen.shape(100, 0, 0, 50, 100, 100)


def paw(pen: Pen[int]) -> None:
    pen.oval(50, 72, 27, 22)
    for x, y in (13, 44), (36, 20), (64, 20), (87, 44):
        pen.oval(x, y, 12, 16)


def goggles(pen: Pen[int]) -> None:
    pen.line(24, 40, 36, 20, 64, 20, 76, 40, width=11)
    for x in 24, 76:
        pen.arc(x, 58, 24, 8)
        pen.disc(x, 58, 10)


def bipod(pen: Pen[int]) -> None:
    pen.line(4, 24, 96, 24, width=13)
    pen.line(20, 90, 50, 26, 80, 90, width=10)


def cards(pen: Pen[int]) -> None:
    pen.block(12, 8, 52, 68, 8)
    pen.dipped(CUT).block(27, 19, 66, 80, 12)
    pen.block(34, 26, 52, 68, 8)


def dots(pen: Pen[int]) -> None:
    for x in 13, 50, 87:
        pen.disc(x, 50, 13)


def sparkle(pen: Pen[int]) -> None:
    pen.shape(50, 0, 63, 37, 100, 50, 63, 63, 50, 100, 37, 63, 0, 50, 37, 37)


def burst(pen: Pen[int]) -> None:
    points = (rect(27 if step % 2 else 50, step * tau / 18) for step in range(18))
    pen.shape(*(50 + part for point in points for part in (point.real, point.imag)))


def skull(pen: Pen[int]) -> None:
    pen.oval(50, 42, 42, 39)
    pen.block(27, 66, 46, 31, 6)
    for x in 32, 68:
        pen.dipped(CUT).disc(x, 46, 12)
    for x in 42, 58:
        pen.dipped(CUT).line(x, 80, x, 100, width=5)
    pen.dipped(CUT).shape(50, 58, 57, 71, 43, 71)


def bullet(pen: Pen[int]) -> None:
    pen.oval(60, 50, 40, 21)
    pen.block(2, 29, 58, 42)
    pen.dipped(CUT).block(14, 20, 6, 60)
    pen.dipped(CUT).block(54, 20, 6, 60)


def speaker(pen: Pen[int]) -> None:
    pen.shape(2, 34, 24, 34, 52, 10, 52, 90, 24, 66, 2, 66)
    for radius in 26, 48:
        pen.arc(50, 50, radius, 10, -45, 45)


def screen(pen: Pen[int]) -> None:
    """A brick wall."""
    for y, joints in (12, [50]), (39, [25, 75]), (66, [50]):
        pen.block(0, y, 100, 21)
        for x in joints:
            pen.dipped(CUT).block(x - 3, y, 6, 21)


def upward(pen: Pen[int]) -> None:
    pen.shape(50, 10, 100, 90, 0, 90)


def downward(pen: Pen[int]) -> None:
    pen.shape(50, 90, 100, 10, 0, 10)
