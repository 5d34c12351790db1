"""What a finished mission came to, worked out from its log."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bot.narration.causes import cause
from bot.narration.chronicle import StoryEntry
from bot.narration.phrases import lettered
from engine.queries import Deeds, count, deeds_of
from engine.state.events import Event, mission
from engine.state.view import View

Dated = Sequence[tuple[int, Event]]  # each event with its turn


class TurnNoise(NamedTuple):
    end: int
    peak: int


class Alarm(NamedTuple):
    turn: int
    sounded: mission.AlarmSounded


@dataclass(frozen=True, slots=True)
class Debrief:
    view: View  # the last
    cause: str  # plain text
    deeds: tuple[Deeds, ...]  # in the squad's order
    noise: tuple[TurnNoise, ...]  # from the first turn that was played
    alarm: Alarm | None

    @property
    def won(self) -> bool:
        return bool(self.view.outcome and self.view.outcome.won)

    @property
    def first_turn(self) -> int:
        return self.view.turn - len(self.noise) + 1


def debrief(view: View, entries: Iterable[StoryEntry], first_turn: int = 1) -> Debrief:
    events = [event for entry in entries if not entry.undone for event in entry.events]
    deeds = deeds_of(len(view.soldiers), events)
    dated = list(_by_turn(events, first_turn))
    return Debrief(view, cause(view, events), deeds, _noise(view, dated, first_turn), _alarm(dated))


def verdict(report: Debrief) -> str:
    return "Mission accomplished" if report.won else "Mission failed"


def alarm_line(report: Debrief) -> str:
    """Plain text."""
    if report.alarm is None:
        if report.view.on_alert:
            return "The Hostiles were On Alert from the start."
        return "The alarm never sounded."
    turn, sounded = report.alarm
    culprit = "The air strike" if sounded.blast else "The Noise"
    if runner := sounded.runner:
        culprit = lettered(*runner)
    return f"{culprit} sounded the alarm on turn {turn}."


def record_lines(report: Debrief) -> Iterator[str]:
    """Plain text: the facts of the picture."""
    yield f"Noise peaked at {max(turn.peak for turn in report.noise)} of {report.view.alarm_at}."
    for soldier, deeds in zip(report.view.soldiers, report.deeds, strict=True):
        yield (
            f"{soldier.name}{' (Down)' * soldier.down}: {count(deeds.kills, 'kill')}, "
            f"{count(deeds.attacks, 'attack')}, {deeds.xp} XP, {count(deeds.wounds, 'Wound')}, "
            f"{count(deeds.moves, 'Move')}, {count(deeds.cards, 'card')}."
        )
    since = f", from turn {report.first_turn}" * (report.first_turn > 1)
    yield f"Noise by turn{since}: {', '.join(str(turn.end) for turn in report.noise)}."


def _noise(view: View, events: Dated, first_turn: int) -> tuple[TurnNoise, ...]:
    changes = [(turn, e) for turn, e in events if isinstance(e, mission.NoiseChanged)]
    level = changes[0][1].before if changes else view.noise
    turns = []
    for number in range(first_turn, view.turn + 1):
        levels = [level, *(change.after for turn, change in changes if turn == number)]
        level = levels[-1]
        turns.append(TurnNoise(level, max(levels)))
    return tuple(turns)


def _alarm(events: Dated) -> Alarm | None:
    alarms = (Alarm(turn, e) for turn, e in events if isinstance(e, mission.AlarmSounded))
    return next(alarms, None)


def _by_turn(events: Iterable[Event], turn: int) -> Iterator[tuple[int, Event]]:
    for event in events:
        if isinstance(event, mission.TurnBegan):
            turn = event.turn
        yield turn, event
