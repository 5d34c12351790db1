"""The pictures that close a mission: the squad's record, the replay and the Review's curve."""

from collections.abc import Mapping

from bot.narration.debrief import Debrief
from bot.render import SeatLabel
from bot.render.debrief import curve, record
from bot.render.debrief.replay import Frame, draw_replay
from bot.render.paint import encode, paint
from engine.queries import Review

__all__ = ["Frame", "draw_curve", "draw_record", "draw_replay"]


def draw_record(report: Debrief, seats: Mapping[int, SeatLabel], title: str) -> bytes:
    """A PNG. `seats` is keyed by Soldier number."""
    return encode(paint(record.lay_out(report, seats, title)))


def draw_curve(review: Review, title: str) -> bytes:
    """A PNG."""
    return encode(paint(curve.lay_out(review, title)))
