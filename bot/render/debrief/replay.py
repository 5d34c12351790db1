"""A mission's boards as a GIF."""

from collections.abc import Callable, Sequence
from functools import partial
from operator import call
from typing import NamedTuple

from PIL import GifImagePlugin, Image, ImageOps

from bot.processes import Job
from bot.render.colors import BLUE, NIGHT, PANEL, WHITE
from bot.render.fonts import bold
from bot.render.layout import HEIGHT
from bot.render.layout.runs import words
from bot.render.marks import Box, Picture, Rectangle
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


def draw_replay(frames: Sequence[Frame], worker: Callable[[Job[bytes]], bytes] = call) -> bytes:
    """A long mission skips boards evenly, but never its first or its last."""
    most = min(len(frames), MOST_FRAMES)
    while len(gif := _encode(_thinned(frames, most), worker)) > MOST_BYTES and most > 2:
        most = max(2, most * MOST_BYTES // len(gif))
    return gif


def _thinned(frames: Sequence[Frame], most: int) -> list[Frame]:
    last = len(frames) - 1
    return [frames[step * last // max(1, most - 1)] for step in range(most)]


def _encode(frames: Sequence[Frame], worker: Callable[[Job[bytes]], bytes]) -> bytes:
    """A job for each frame, so that other tables' boards are drawn in between."""
    jobs = (partial(_piece, frame, n, len(frames)) for n, frame in enumerate(frames, start=1))
    return b"".join(map(worker, jobs)) + b";"


def _piece(frame: Frame, number: int, last: int) -> bytes:
    image = _image(frame, number / last)
    pieces: list[bytes] = []
    if number == 1:
        pieces, _ = GifImagePlugin.getheader(image, info={"loop": 0, "optimize": False})
    pieces += GifImagePlugin.getdata(image, duration=LAST_FRAME_MS if number == last else FRAME_MS)
    return b"".join(pieces)


def _image(frame: Frame, progress: float) -> Image.Image:
    (width, height), board = frame.board()
    footer = Box(0, height - 8, width, _FOOTER).inset(23)
    track = Box(footer.x + _CAPTION_WIDTH, footer.middle - 8, footer.width - _CAPTION_WIDTH, 16)
    marks = [
        *words(frame.caption, WHITE, bold(48)).left_in(footer),
        Rectangle(track, PANEL, radius=4),
        Rectangle(track._replace(width=round(track.width * progress)), BLUE, radius=4),
    ]
    image = paint(Picture((width, height + _FOOTER), board + marks))
    if height <= HEIGHT:
        return indexed(image.reduce(_SHRINK))
    # A GIF's frames are all one size, and a crowded board is taller.
    size = width // _SHRINK, (HEIGHT + _FOOTER) // _SHRINK
    return indexed(ImageOps.pad(image, size, Image.Resampling.BOX, NIGHT))
