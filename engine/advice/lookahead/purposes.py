"""What a move is for, in terms of the position."""

from engine.advice.autopilot.outlook import Outlook
from engine.play.checks import Way


def purpose(outlook: Outlook, way: Way, advised: str | None) -> str:
    return advised or "It is another way to use this moment."
