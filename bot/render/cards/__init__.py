"""Cards as pictures, made as the board is: `frame` places the boxes, and `paint` draws them."""

from collections.abc import Sequence

from bot.narration.printing import Printed
from bot.render.cards.frame import IN_FULL, IN_HAND, LARGE, CardFrame, Size
from bot.render.colors import AMBER, WHITE
from bot.render.fonts import BOLD, bold
from bot.render.layout.runs import ends, name, words
from bot.render.marks import Box, Picture
from bot.render.paint import encode, paint

MOST_CARDS = 12
_ACROSS = 3
_MARGIN = 22
_CAPTION = 72


def draw_cards(faces: Sequence[Printed], caption: str = "", in_full: bool = False) -> bytes:
    """One card, or a captioned hand of them, as a PNG. Safe to call from any thread."""
    return encode(paint(lay_out(faces, caption, in_full)))


def lay_out(faces: Sequence[Printed], caption: str = "", in_full: bool = False) -> Picture:
    if caption or len(faces) != 1:
        return _hand(faces, caption, IN_FULL if in_full else IN_HAND)
    frame = CardFrame(faces[0], LARGE)
    box = Box(_MARGIN, _MARGIN, LARGE.width, frame.height)
    return Picture((box.right + _MARGIN, box.bottom + _MARGIN), frame.marks(box))


def _hand(faces: Sequence[Printed], caption: str, size: Size) -> Picture:
    frames = [CardFrame(face, size) for face in faces[:MOST_CARDS]]
    across = 2 if len(frames) in (1, 2, 4) else _ACROSS
    row = Box(_MARGIN, 0, across * (size.width + _MARGIN) - _MARGIN, _CAPTION).moved(0, _MARGIN)
    left_out = len(faces) - len(frames)
    rest = words(f"+{left_out} more in the text" if left_out else "", AMBER, BOLD)
    marks = ends(row, name(caption, row.width - rest.width - 20, WHITE, bold(52), "Hand"), rest)
    for first in range(0, len(frames), across):
        abreast = frames[first : first + across]
        row = row.under(max(frame.height for frame in abreast), _MARGIN)
        for frame, box in zip(abreast, row.columns(across, _MARGIN), strict=False):
            marks += frame.marks(box)
    return Picture((row.right + _MARGIN, row.bottom + _MARGIN), marks)
