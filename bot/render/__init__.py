"""The board as a picture: `layout` decides where everything goes, and `paint` draws it."""

from collections.abc import Mapping

from bot.narration.changes import Changes
from bot.render.layout import lay_out
from bot.render.layout.soldiers import SeatLabel
from bot.render.paint import encode, paint
from engine.state.view import View

__all__ = ["SeatLabel", "draw_board"]


def draw_board(
    view: View,
    seats: Mapping[int, SeatLabel],
    *,
    title: str,
    goal: str,
    whole_route: bool = False,
    changes: Changes | None = None,
) -> bytes:
    """The board as a PNG. `seats` is keyed by Soldier number. Safe to call from any thread."""
    picture = lay_out(view, seats, title=title, goal=goal, whole_route=whole_route, changes=changes)
    return encode(paint(picture))
