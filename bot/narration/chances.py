"""Estimated chances, in words that claim no more than is known."""

from engine.cards.scenarios import Difficulty

# How far behind the best move another may be, and what that is called.
_GAPS = {0.05: "a little worse", 0.15: "worse"}
WIDEST_GAP = max(_GAPS)


def roughly(chance: float, step: int = 10) -> str:
    """Plain text. An estimate is never a certainty, so it never reads as 0% or 100%."""
    rounded = round(chance * 100 / step) * step
    if rounded in (0, 100):
        return f"over {100 - step}%" if rounded else f"under {step}%"
    return f"about {rounded}%"


def gap(behind: float) -> str:
    return next((words for most, words in _GAPS.items() if behind <= most), "much worse")


def rating(chance: float, difficulty: Difficulty) -> str:
    return (
        f"**Rated {difficulty}** · The autopilot wins {roughly(chance)} of games with this squad."
    )
