"""What a finished mission came to, worked out from its log."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bot.narration.causes import cause
from bot.narration.chronicle import StoryEntry
from bot.narration.phrases import lettered
from engine.cards.effects import Do
from engine.queries import count
from engine.state.events import Event, add_ons, hostiles, mission, soldiers
from engine.state.view import View

Dated = Sequence[tuple[int, Event]]  # each event with its turn


class Deeds(NamedTuple):
    """One Soldier's record."""

    kills: int = 0
    attacks: int = 0
    xp: int = 0  # earned, whether or not it was spent
    wounds: int = 0  # Health lost, whether or not it was healed
    moves: int = 0
    cards: int = 0  # Action cards and Locations played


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
    tallies = _tallies(events)
    deeds = tuple(Deeds(**tallies[soldier.number]) for soldier in view.soldiers)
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


def _tallies(events: Iterable[Event]) -> dict[int, Counter[str]]:
    """A kill is an EKIA from an attack, or a whole Hostile removed by a charge or an air strike."""
    tallies: dict[int, Counter[str]] = defaultdict(Counter)
    shot_down = set()
    for event in events:
        match event:
            case soldiers.Fired():
                kills = 0 if event.door else event.kills
                tallies[event.soldier.number].update(attacks=1, kills=kills)
                if kills == event.profile.standing:
                    shot_down.add(event.hostile.letter)
            case add_ons.StrikeFlown():
                tallies[event.soldier.number].update(attacks=1)
            case hostiles.HostileLeft() if event.earner:
                killed = event.departure is hostiles.Departure.KILLED
                blown_up = killed and event.hostile.letter not in shot_down
                tallies[event.earner.number].update(xp=event.xp, kills=int(blown_up))
            case soldiers.Gained(what=Do.GAIN_XP):
                tallies[event.soldier.number].update(xp=event.amount)
            case soldiers.Wounded():
                tallies[event.soldier.number].update(wounds=event.wounds)
            case soldiers.Moved():
                tallies[event.soldier.number].update(moves=1)
            case soldiers.CardPlayed() | mission.LocationPlayed():
                tallies[event.soldier.number].update(cards=1)
    return tallies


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
