"""The pictures that close a mission: the squad's record, and the replay."""

from collections.abc import Mapping

from bot.narration.debrief import Debrief
from bot.render import SeatLabel
from bot.render.debrief.record import lay_out
from bot.render.debrief.replay import Frame, draw_replay
from bot.render.paint import encode, paint

__all__ = ["Frame", "draw_record", "draw_replay"]


def draw_record(report: Debrief, seats: Mapping[int, SeatLabel], title: str) -> bytes:
    """A PNG. `seats` is keyed by Soldier number."""
    return encode(paint(lay_out(report, seats, title)))
