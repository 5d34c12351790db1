"""What a board is worth, as learnt from self-play by `assets/make_value.py`."""

import json
from functools import cache
from importlib.resources import files
from math import exp
from operator import mul

from engine.advice.lookahead.features import features
from engine.advice.lookahead.network import Layer
from engine.state.board import Board


class Value:
    def __init__(self, text: str) -> None:
        learnt = json.loads(text)
        self._tops: list[int] = learnt["tops"]
        self._layers = [Layer(**layer) for layer in learnt["layers"]]
        self._output: list[float] = learnt["output"]
        self._bias: float = learnt["bias"]
        self._slope, self._lead = learnt["calibration"]

    def log_odds(self, board: Board) -> float:
        """That the autopilot wins from a board on which nothing is pending."""
        # An owner's pack may go beyond anything that was seen in training.
        units = [x if x < top else top for x, top in zip(features(board), self._tops, strict=True)]
        for layer in self._layers:
            units = layer(units)
        return sum(map(mul, units, self._output), self._bias)

    def __call__(self, board: Board) -> float:
        """The chance that the look-ahead player wins from there."""
        if board.outcome:
            return float(board.outcome.won)
        return 1 / (1 + exp(-self._slope * self.log_odds(board) - self._lead))


@cache
def learnt_value() -> Value:
    return Value((files(__package__) / "value.json").read_text(encoding="utf-8"))
