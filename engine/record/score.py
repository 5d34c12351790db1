"""A finished mission's score, out of 1,000. Any win beats any loss."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from engine.state.board import Board, Stage
from engine.state.events import Event
from engine.state.events.hostiles import Departure, HostileEntered, HostileLeft
from engine.state.events.mission import LocationPlayed, NoiseChanged

WIN, STEALTH, SPEED, HOME = 400, 250, 150, 200
NO_ALARM = 125  # of STEALTH
PROGRESS = 300  # the most for a loss


class Points(NamedTuple):
    reason: str
    amount: int


@dataclass(frozen=True, slots=True)
class Score:
    parts: tuple[Points, ...]

    @property
    def total(self) -> int:
        return sum(part.amount for part in self.parts)

    @property
    def line(self) -> str:
        """Such as "810 = 400 win + 180 stealth + 30 speed + 200 everyone home"."""
        if len(self.parts) == 1:
            return f"{self.total} for {self.parts[0].reason}"
        return f"{self.total} = " + " + ".join(f"{n} {reason}" for reason, n in self.parts)


def score(board: Board, events: Sequence[Event]) -> Score:
    """Where a mission gives no chance of stealth or speed, something else is worth as much."""
    if not (board.outcome and board.outcome.won):
        return Score((_progress(board, events),))
    quiet = _firepower(events) if began_on_alert(board) else _stealth(board, events)
    quick = _health(board) if board.defending else _speed(board)
    return Score((Points("win", WIN), quiet, quick, _home(board)))


def began_on_alert(board: Board) -> bool:
    return board.alarm_turn == 0


def peak_noise(board: Board, events: Sequence[Event]) -> int:
    changes = (max(e.before, e.after) for e in events if isinstance(e, NoiseChanged))
    return max([board.noise, *changes])


def time_spare(board: Board) -> float:
    """The share of the mission's turns that were never begun."""
    spare = max(0, board.turns_left - 1)
    return spare / max(1, board.turn + spare)


def _stealth(board: Board, events: Sequence[Event]) -> Points:
    """Half is for the turns before any alarm, and half for how far the Noise kept below it."""
    if board.alarm_turn is not None:
        return Points("stealth", round(NO_ALARM * (board.alarm_turn - 1) / board.turn))
    margin = max(0.0, 1 - peak_noise(board, events) / board.numbers.alarm_at)
    return Points("stealth", NO_ALARM + round((STEALTH - NO_ALARM) * margin))


def _firepower(events: Sequence[Event]) -> Points:
    came = sum(isinstance(event, HostileEntered) for event in events)
    fell = sum(isinstance(e, HostileLeft) and e.departure is Departure.KILLED for e in events)
    return Points("firepower", round(STEALTH * min(1, fell / came)) if came else STEALTH)


def _speed(board: Board) -> Points:
    """Full marks for needing half of the Time."""
    return Points("speed", round(SPEED * min(1, 2 * time_spare(board))))


def _health(board: Board) -> Points:
    left = sum(soldier.health for soldier in board.living)
    return Points("Health", round(SPEED * left / sum(s.card.health for s in board.soldiers)))


def _home(board: Board) -> Points:
    """The first Soldier who is lost costs more than half of it."""
    home, squad = len(board.living), len(board.soldiers)
    if home == squad:
        return Points("everyone home", HOME)
    return Points(f"for {home} of {squad} home", round(HOME / 2 * home / squad))


def _progress(board: Board, events: Sequence[Event]) -> Points:
    """A journey's steps are its Locations, its Objectives and the way out."""
    if board.defending:
        done = max(0, board.turn - 1)
        steps = done + max(1, board.turns_left)
    else:
        laid = sum(isinstance(event, LocationPlayed) for event in events)
        done = laid + sum(objective.stage is Stage.COMPLETE for objective in board.objectives)
        steps = laid + len(board.empty_slots) + len(board.objectives) + 1
    return Points("progress", round(PROGRESS * done / steps))
