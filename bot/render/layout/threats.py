"""How a Hostile's state of mind is named, coloured and ranked, wherever it appears."""

from typing import NamedTuple

from bot.render import icons
from bot.render.colors import AMBER, BLUE, MUTED, ORANGE, RED, Color
from engine.cards.hostiles import HostileKeyword
from engine.state.pieces import Alertness
from engine.state.view import HostileView, RunnerView, View


class Mood(NamedTuple):
    rank: int  # the most dangerous is 0
    word: str
    color: Color
    drawing: icons.IconPainter | None
    countdown: str = ""


RUNNING = Mood(0, "RUNNING", ORANGE, icons.bell)
AWARE = Mood(1, "AWARE", RED, icons.open_eye)
PAUSED = Mood(2, "PAUSED", AMBER, icons.pause)
UNAWARE = Mood(3, "UNAWARE", BLUE, icons.shut_eye)
INANIMATE = Mood(4, "INANIMATE", MUTED, None)
_MOODS = {
    Alertness.RUNNING: RUNNING,
    Alertness.AWARE: AWARE,
    Alertness.PAUSED: PAUSED,
    Alertness.UNAWARE: UNAWARE,
}


def mood_of(view: View, hostile: HostileView) -> Mood:
    if HostileKeyword.INANIMATE in hostile.face.keywords:
        return INANIMATE
    if hostile.alertness is Alertness.RUNNING and (runner := _runner(view, hostile)):
        return RUNNING._replace(word=countdown(view, runner), countdown=str(runner.left))
    return _MOODS[hostile.alertness]


def countdown(view: View, runner: RunnerView) -> str:
    if view.on_alert:
        return f"FROZEN AT {runner.left}"
    return f"{'HELD AT' if runner.held else 'ALARM IN'} {runner.left}"


def by_danger(view: View, slot: int) -> list[HostileView]:
    def safety(hostile: HostileView) -> tuple[int, ...]:
        runner = _runner(view, hostile)
        return mood_of(view, hostile).rank, runner.left if runner else 0, not hostile.objective

    return sorted((hostile for hostile in view.hostiles if hostile.slot == slot), key=safety)


def _runner(view: View, hostile: HostileView) -> RunnerView | None:
    return next((r for r in view.runners if r.hostile.letter == hostile.letter), None)
