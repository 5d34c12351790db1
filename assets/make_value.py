"""Learns the look-ahead player's value from self-play: `python -m assets.make_value`.

The autopilot plays ready and dealt missions, with a move at random now and then. A network is
fitted to its chance of winning, by temporal differences. It needs numpy, which the bot does not.
"""

import json
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from functools import cache
from itertools import pairwise
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

import assets
from engine import PackError, Refusal, apply, load_pack, start_game
from engine.advice import lookahead
from engine.advice.autopilot import advise
from engine.advice.autopilot.outlook import Outlook
from engine.advice.lookahead.candidates import candidates
from engine.advice.lookahead.features import features
from engine.advice.lookahead.network import ONE, WEIGHT_BITS
from engine.cards.pack import Pack
from engine.cards.scenarios import Setup
from engine.play.vetting import dealt_setup
from engine.squad.ready import ready_squad
from engine.state.actions import actor

Floats = NDArray[np.float32]

GAMES = 30_000
EXPLORING = 0.07  # the share of moves that are made at random
UNITS = 64, 24
EPOCHS, BATCH = 40, 512
TARGET = Path(lookahead.__file__).with_name("value.json")


class Played(NamedTuple):
    rows: NDArray[np.uint8]  # the features of each board
    explored: NDArray[np.bool_]  # whether the move from it was made at random
    won: bool


@cache
def _pack() -> Pack:
    return load_pack(assets.base_pack())


def _setup(chance: Random) -> Setup:
    """A ready mission, one with another squad, or a dealt one."""
    scenario, kind = chance.choice(list(_pack().scenarios.values())), chance.random()
    if kind > 0.7:
        with suppress(PackError, Refusal):
            players = chance.randint(1, 5)
            if kind > 0.85:
                return dealt_setup(_pack(), chance.getrandbits(32), players)
            squad = ready_squad(_pack(), scenario.orders, players)
            return Setup(orders=scenario.orders, squad=squad)
    return Setup(orders=scenario.orders, squad=chance.choice(scenario.squads))


def play(seed: int) -> Played:
    chance = Random(seed)
    game = start_game(_pack(), _setup(chance), chance.getrandbits(63))
    board, rows, explored = game.board, [], []
    board.turns_left += chance.choice((-1, 0, 0, 0, 1, 1))
    while not board.outcome:
        action = advise(board).action
        if not board.pending:
            rows.append(features(board))
            explored.append(chance.random() < EXPLORING)
            if explored[-1]:
                crew = [actor(action) or chance.choice(board.living).number]
                ways = candidates(Outlook(board, None), action, crew)
                action = chance.choice(ways).action if ways else action
        apply(game, action)
    return Played(np.minimum(rows, 255).astype(np.uint8), np.array(explored), board.outcome.won)


class Network:
    """Rectified layers and one logistic output, trained with Adam."""

    def __init__(self, inputs: int, chance: np.random.Generator) -> None:
        self.parts: list[Floats] = []  # weights and biases, in turn
        for wide, narrow in pairwise((inputs, *UNITS, 1)):
            weights = chance.normal(0, wide**-0.5, (wide, narrow))
            self.parts += weights.astype(np.float32), np.zeros(narrow, np.float32)
        self._means = [np.zeros_like(part) for part in self.parts]
        self._squares = [np.zeros_like(part) for part in self.parts]

    def outputs(self, rows: Floats) -> list[Floats]:
        """The inputs, each layer's units, and last the chance of winning."""
        layers = [rows]
        for weights, biases in zip(self.parts[:-2:2], self.parts[1:-2:2], strict=True):
            layers.append(np.maximum(layers[-1] @ weights + biases, 0))
        log_odds = layers[-1] @ self.parts[-2] + self.parts[-1]
        return [*layers, (1 + np.tanh(log_odds / 2)) / 2]

    def learn(self, rows: Floats, targets: Floats, rate: float, decay: float) -> None:
        *layers, chances = self.outputs(rows)
        error, slopes = (chances - targets[:, None]) / len(rows), []
        for units, weights in zip(layers[::-1], self.parts[-2::-2], strict=True):
            slopes += [error.sum(axis=0), units.T @ error]
            if units is not rows:
                error = error @ weights.T * (units > 0)
        moments = zip(self.parts, slopes[::-1], self._means, self._squares, strict=True)
        for part, slope, mean, square in moments:
            mean += 0.1 * (slope - mean)
            square += 0.01 * (slope**2 - square)
            part -= rate * (mean / (np.sqrt(square) + 1e-7) + decay * part)


def _targets(games: list[Played], chances: Floats, trace: float) -> Iterator[float]:
    """From the last board back. What followed a random move says nothing of the board before."""
    guesses = iter(chances[::-1].tolist())
    for game in reversed(games):
        later = float(game.won)
        for explored in game.explored[::-1].tolist():
            guess = next(guesses)
            yield (target := guess if explored else later)
            later = trace * target + (1 - trace) * guess


def fit(games: list[Played], trace: float = 0.7, decay: float = 0.05) -> dict[str, object]:
    raw, chance = np.concatenate([game.rows for game in games]), np.random.default_rng(0)
    tops = np.maximum(1, np.quantile(raw[::7], 0.9995, axis=0)).astype(np.uint8)
    rows = np.minimum(raw, tops).astype(np.float32)
    centre, scale = rows[::7].mean(axis=0), np.maximum(rows[::7].std(axis=0), 0.3)
    rows -= centre
    rows /= scale
    network = Network(rows.shape[1], chance)
    for epoch in range(EPOCHS):
        # Whole games teach the first epochs quickly, and single steps teach the last ones finely.
        done = epoch / EPOCHS
        reach = trace + (1 - trace) * max(0, 1 - 3 * done) ** 3 * 0.95
        guesses = np.concatenate([network.outputs(part)[-1] for part in np.array_split(rows, 500)])
        targets = np.fromiter(_targets(games, guesses[:, 0], reach), np.float32)[::-1]
        for batch in np.array_split(chance.permutation(len(rows)), len(rows) // BATCH):
            network.learn(rows[batch], targets[batch], 0.0015 * (1.02 - done), decay)
    return _in_whole_numbers(network, tops, centre, scale)


def _in_whole_numbers(
    network: Network, tops: NDArray[np.uint8], centre: Floats, scale: Floats
) -> dict[str, object]:
    """The first layer takes over the scaling of its inputs."""
    first, biases, *later, output, bias = (part.astype(float) for part in network.parts)
    parts = [ONE * first / scale[:, None], biases - (centre / scale) @ first, *later]
    layers = [
        {
            "weights": np.rint(weights * 2**WEIGHT_BITS).astype(int).tolist(),
            "biases": np.rint(biases * ONE * 2**WEIGHT_BITS).astype(int).tolist(),
        }
        for weights, biases in zip(parts[::2], parts[1::2], strict=True)
    ]
    return {
        "tops": tops.tolist(),
        "layers": layers,
        "output": (output[:, 0] / ONE).round(8).tolist(),
        "bias": round(bias[0], 4),
        "calibration": [1, 0],
    }


def main() -> None:
    with ProcessPoolExecutor() as pool:
        games = list(pool.map(play, range(GAMES), chunksize=50))
    TARGET.write_text(json.dumps(fit(games), separators=(",", ":")) + "\n")


if __name__ == "__main__":
    main()
