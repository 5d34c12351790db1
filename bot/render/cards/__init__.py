"""Cards as pictures, made as the board is: `frame` places the boxes, and `paint` draws them."""

from collections.abc import Sequence

from bot.narration.printing import Printed
from bot.render.cards.spread import lay_out
from bot.render.paint import encode, paint

__all__ = ["draw_cards"]


def draw_cards(faces: Sequence[Printed], caption: str = "") -> bytes:
    """One card, or a captioned hand of them, as a PNG. Safe to call from any thread."""
    return encode(paint(lay_out(faces, caption)))
