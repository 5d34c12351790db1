"""What stands between two slots."""

from engine.cards.places import PlaceKeyword
from engine.state.board import Board
from engine.state.pieces import Slot


def obstruction(board: Board, here: int, there: int) -> Slot | None:
    """An attack may go into or out of an Obstructed Location, but not through it."""
    for slot in board.slots[min(here, there) : max(here, there) - 1]:
        if slot.card and PlaceKeyword.OBSTRUCTED in slot.card.keywords:
            return slot
    return None
