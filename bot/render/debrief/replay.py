"""A mission's boards as a GIF."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from PIL import GifImagePlugin, Image

from bot.render.colors import BLUE, PANEL, WHITE
from bot.render.fonts import bold
from bot.render.layout.runs import words
from bot.render.marks import Box, Panel, Picture
from bot.render.paint import indexed, paint

MOST_BYTES = 6 * 2**20  # Discord takes 10 MiB
MOST_FRAMES = 60
FRAME_MS, LAST_FRAME_MS = 1500, 6000
_SHRINK = 2
_FOOTER = 64
_CAPTION_WIDTH = 340


class Frame(NamedTuple):
    caption: str
    board: Callable[[], Picture]  # laid out only when its turn comes


def draw_replay(frames: Sequence[Frame]) -> bytes:
    """A long mission skips boards evenly, but never its first or its last."""
    most = min(len(frames), MOST_FRAMES)
    while len(gif := b"".join(_encode(_thinned(frames, most)))) > MOST_BYTES and most > 2:
        most = max(2, most * MOST_BYTES // len(gif))
    return gif


def _thinned(frames: Sequence[Frame], most: int) -> list[Frame]:
    last = len(frames) - 1
    return [frames[step * last // max(1, most - 1)] for step in range(most)]


def _encode(frames: Sequence[Frame]) -> Iterator[bytes]:
    """Piece by piece, because `Image.save` would hold every frame until the end."""
    for number, frame in enumerate(frames, start=1):
        image = _image(frame, number / len(frames))
        if number == 1:
            header, _ = GifImagePlugin.getheader(image, info={"loop": 0, "optimize": False})
            yield from header
        duration = LAST_FRAME_MS if number == len(frames) else FRAME_MS
        yield from GifImagePlugin.getdata(image, duration=duration)
    yield b";"


def _image(frame: Frame, progress: float) -> Image.Image:
    (width, height), board = frame.board()
    footer = Box(0, height - 8, width, _FOOTER).inset(23)
    track = Box(footer.x + _CAPTION_WIDTH, footer.middle - 8, footer.width - _CAPTION_WIDTH, 16)
    marks = [
        *words(frame.caption, WHITE, bold(48)).left_in(footer),
        Panel(track, PANEL, radius=4),
        Panel(track._replace(width=round(track.width * progress)), BLUE, radius=4),
    ]
    return indexed(paint(Picture((width, height + _FOOTER), board + marks)).reduce(_SHRINK))
