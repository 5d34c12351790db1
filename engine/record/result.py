"""All that a finished mission achieved, as plain data that needs no pack to be read."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.cards.pack import Pack
from engine.cards.scenarios import Difficulty, Setup
from engine.record.deeds import deeds_of
from engine.record.medals import Played, earned
from engine.record.score import Score, score
from engine.squad.orders import brief
from engine.state.board import Board, Outcome
from engine.state.events import Event
from engine.state.progress import Progress


@dataclass(frozen=True, slots=True)
class Result:
    outcome: Outcome
    types: tuple[str, ...]  # by the ids of their rule pages
    difficulty: Difficulty | None  # None if it was never rated
    turns: int
    silent: bool  # it never went On Alert
    soldiers: int
    home: int  # how many of them were not Down at the end
    kills: int
    score: Score
    level: int = 0
    medals: tuple[str, ...] = ()  # by id

    @property
    def won(self) -> bool:
        return self.outcome.won

    @property
    def everyone_home(self) -> bool:
        return self.won and self.home == self.soldiers


def result_of(
    pack: Pack,
    setup: Setup,
    board: Board,
    events: Sequence[Event],
    difficulty: Difficulty | None = None,
    level: int = 0,
    campaign: Progress | None = None,
) -> Result:
    """From the last board, every event that was not undone, and any campaign that it ended."""
    if board.outcome is None:
        raise ValueError("The mission is not over.")
    kills = sum(deeds.kills for deeds in deeds_of(len(board.soldiers), events))
    return Result(
        outcome=board.outcome,
        types=brief(pack, setup.orders).types,
        difficulty=difficulty,
        turns=board.turn,
        silent=not board.on_alert,
        soldiers=len(board.soldiers),
        home=len(board.living),
        kills=kills,
        score=score(board, events),
        level=level,
        medals=earned(Played(pack, setup, board, events, difficulty, level, kills, campaign)),
    )
