"""What a board is worth, as learnt from self-play by `assets/make_value.py`."""

import json
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from math import log, tanh
from operator import mul

from engine.advice.lookahead.features import features
from engine.advice.lookahead.network import Layer
from engine.state.board import Board

LONG_ENOUGH = 8  # turns, beyond which better play adds no more


class Value:
    def __init__(self, text: str) -> None:
        learnt = json.loads(text)
        self._tops: list[int] = learnt["tops"]
        self._layers = [Layer(**layer) for layer in learnt["layers"]]
        self._output: list[float] = learnt["output"]
        self._bias: float = learnt["bias"]
        self._calibration: list[float] = learnt["calibration"]

    def __call__(self, board: Board) -> float:
        """The chance that the autopilot wins, from a board on which nothing is pending."""
        return float(board.outcome.won) if board.outcome else self.of_features(features(board))

    def of_features(self, row: Sequence[int]) -> float:
        # An owner's pack may go beyond anything that was seen in training.
        units = [x if x < top else top for x, top in zip(row, self._tops, strict=True)]
        for layer in self._layers:
            units = layer(units)
        return _chance(sum(map(mul, units, self._output), self._bias))

    def with_good_play(self, chance: float, board: Board) -> float:
        """The look-ahead player's chance, where the autopilot's is `chance`."""
        if chance in (0, 1):
            return chance
        return _chance(sum(map(mul, calibration_terms(chance, board), self._calibration)))


def calibration_terms(chance: float, board: Board) -> tuple[float, ...]:
    """The more turns are left, the more that better play can add. In the last it adds nothing."""
    return log(chance / (1 - chance)), min(board.turns_left, LONG_ENOUGH) - 1


def _chance(log_odds: float) -> float:
    return (1 + tanh(log_odds / 2)) / 2


@cache
def learnt_value() -> Value:
    return Value((files(__package__) / "value.json").read_text(encoding="utf-8"))
