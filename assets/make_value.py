"""Learns the look-ahead player's value from self-play: `python -m assets.make_value`.

The autopilot plays ready and dealt missions, straying from its advice now and then. A network is
fitted to its chance of winning by temporal differences, and then calibrated on games of the
look-ahead player's. It needs numpy, which the bot does not.
"""

import json
from argparse import ArgumentParser
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from itertools import accumulate, pairwise
from math import ceil
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

import assets
from assets.random_squads import random_squad
from engine import apply, load_pack, start_game
from engine.advice import lookahead
from engine.advice.autopilot import advise
from engine.advice.autopilot.outlook import Outlook
from engine.advice.lookahead.candidates import candidates
from engine.advice.lookahead.features import features
from engine.advice.lookahead.network import ONE, WEIGHT_BITS
from engine.advice.lookahead.search import settled
from engine.advice.lookahead.value import Value, calibration_terms
from engine.advice.position import Position
from engine.cards.pack import Pack
from engine.cards.scenarios import Setup
from engine.play.vetting import dealt_setup
from engine.squad.equipped import EquippedSquad
from engine.squad.orders import brief
from engine.state.actions import Action, actor
from engine.state.dice import Dice
from engine.state.game import Game

Floats = NDArray[np.float32]
Learnt = dict[str, object]

ROUNDS = 3_000, 5_000, 4_000  # games; each round strays by the value of those before
CALIBRATION_GAMES = 240
STRAYING = 0.1  # the share of moves that are not the autopilot's
DECIDED = 0.03  # from a certain result, beyond which a game has little more to teach
UNITS = 64, 24
BATCH, ROWS_A_STEP, FEWEST_STEPS = 512, 40, 2_000
REACH = 3  # moves, on average, between a board and the one that it learns from
RATE, DECAY = 0.002, 0.3
TARGET = Path(lookahead.__file__).with_name("value.json")


class Played(NamedTuple):
    rows: NDArray[np.uint8]  # the features of each board
    strayed: NDArray[np.bool_]  # whether the autopilot was not followed from it
    won: bool


@cache
def _pack() -> Pack:
    return load_pack(assets.base_pack())


_value = cache(Value)


def _setup(chance: Random) -> Setup:
    """A ready mission, perhaps with Twists or a squad at random, or else a dealt one."""
    pack, kind = _pack(), chance.random()
    scenario = chance.choice(list(pack.scenarios.values()))
    if kind < 0.15:
        return dealt_setup(pack, chance.getrandbits(32), players=chance.randint(1, 5))
    budget = round(brief(pack, scenario.orders).resources * chance.uniform(0.55, 1))
    squad = random_squad(pack, scenario.orders, budget, chance) if kind < 0.4 else None
    twists = [card.id for card in pack.twists.values() if card.team_modifiers or card.start_noise]
    ready = scenario.setup(chance.choice((1, 1, 1, 4, 5, 6)))
    orders = ready.orders.twisted(*chance.sample(twists, chance.choice((0, 0, 0, 1, 2))))
    setup = Setup(orders=orders, squad=squad or ready.squad)
    return _setup(chance) if EquippedSquad(pack, orders, setup.squad).problems else setup


def play(seed: int, learnt: str | None) -> Played:
    chance, value = Random(seed), _value(learnt) if learnt else None
    game = start_game(_pack(), _setup(chance), chance.getrandbits(63))
    board, rows, strayed = game.board, [], []
    # So that it learns what Time and a Resource tier are worth, and not each mission by heart.
    board.turns_left += chance.choice((-1, 0, 0, 0, 1))
    board.resources = max(0, board.resources + chance.choice((-20, 0, 0, 0, 25)))
    while not board.outcome:
        action = advise(board).action
        if not board.pending:
            rows.append(features(board))
            strayed.append(chance.random() < STRAYING)
            if strayed[-1]:
                decided = value and not DECIDED < value.of_features(rows[-1]) < 1 - DECIDED
                if decided and chance.random() < 0.5:
                    break
                action = _stray(game, action, value, chance)
        apply(game, action)
    won = bool(board.outcome and board.outcome.won)
    return Played(np.minimum(rows, 255).astype(np.uint8), np.array(strayed), won)


def _stray(game: Game, advised: Action, value: Value | None, chance: Random) -> Action:
    """Of a few other moves, the one that the value likes best: that is where its errors matter."""
    crew = [actor(advised) or chance.choice(game.board.living).number]
    others = [way.action for way in candidates(Outlook(game.board, None), advised, crew)[1:]]

    def after(action: Action) -> float:
        trial = game.copy()
        trial.secrets.dice = Dice(chance.getrandbits(32))
        apply(trial, action)
        return value(settled(trial)) if value else 0

    few = chance.sample(others, min(len(others), chance.choice((1, 4, 6)) if value else 1))
    return max(few, key=after) if few[1:] else next(iter(few), advised)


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


def fit(games: list[Played]) -> Learnt:
    """Each board is taught the value of one a few moves on, or else how its game ended."""
    raw, chance = np.concatenate([game.rows for game in games]), np.random.default_rng(0)
    tops = np.maximum(1, np.quantile(raw[::7], 0.9995, axis=0)).astype(np.uint8)
    raw = np.minimum(raw, tops)
    centre, scale = raw[::7].mean(axis=0), np.maximum(raw[::7].std(axis=0), 0.3)
    rows = (raw - centre.astype(np.float32)) / scale.astype(np.float32)

    won = np.concatenate([np.full(len(game.rows), game.won, np.float32) for game in games])
    to_the_end = np.concatenate([np.arange(len(game.rows), 0, -1) for game in games])
    # What follows a stray move says nothing of the boards before it.
    places = np.arange(len(rows))
    strays = np.where(np.concatenate([game.strayed for game in games]), places, len(rows))
    to_a_stray = np.minimum.accumulate(strays[::-1])[::-1] - places
    followed = np.flatnonzero(to_a_stray)

    network, steps = Network(rows.shape[1], chance), max(FEWEST_STEPS, len(rows) // ROWS_A_STEP)
    for step in range(steps):
        # Long reaches spread the results back quickly at first, and short ones are less noisy.
        done, now = step / steps, chance.choice(followed, BATCH)
        reach = REACH + int(30 * max(0, 1 - 2.5 * done) ** 2)
        ahead = np.minimum(chance.integers(1, 2 * reach, BATCH), to_a_stray[now])
        later = network.outputs(rows[np.minimum(now + ahead, len(rows) - 1)])[-1][:, 0]
        targets = np.where(ahead >= to_the_end[now], won[now], later)
        network.learn(rows[now], targets, RATE * (1.01 - done), DECAY)
    return _in_whole_numbers(network, tops, centre, scale)


def _in_whole_numbers(
    network: Network, tops: NDArray[np.uint8], centre: Floats, scale: Floats
) -> Learnt:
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


def play_well(seed: int) -> tuple[list[tuple[float, ...]], bool]:
    """A game of the look-ahead player's: what each chance is calibrated from, and if it won."""
    chance = Random(seed)
    game, terms = start_game(_pack(), _setup(chance), chance.getrandbits(63)), []
    while not game.board.outcome:
        position = Position.of(game)
        if 0 < (guess := lookahead.autopilots_chance(position)) < 1:
            terms.append(calibration_terms(guess, game.board))
        apply(game, lookahead.play_on(position))
    return terms, game.board.outcome.won


def calibrate(games: list[tuple[list[tuple[float, ...]], bool]]) -> list[float]:
    """Logistic regression, by Newton's method. Each game counts the same, however long it was."""
    terms = np.array([each for game, _ in games for each in game])
    won = np.array([won for game, won in games for _ in game])
    shares = np.array([1 / len(game) for game, _ in games for _ in game])
    weights = np.zeros(terms.shape[1])
    for _ in range(12):
        chances = (1 + np.tanh(terms @ weights / 2)) / 2
        curvature = terms.T @ (terms * (shares * chances * (1 - chances))[:, None])
        weights += np.linalg.solve(curvature, terms.T @ (shares * (won - chances)))
    return [round(weight, 3) for weight in weights.tolist()]


def _text(learnt: Learnt) -> str:
    return json.dumps(learnt, separators=(",", ":")) + "\n"


def learn(share: float) -> Learnt:
    games: list[Played] = []
    text = None
    for first, size in zip(accumulate(ROUNDS, initial=0), ROUNDS, strict=False):
        seeds = range(first, first + ceil(size * share))
        with ProcessPoolExecutor() as pool:
            played = pool.map(partial(play, learnt=text), seeds, chunksize=50)
            games += (game for game in played if len(game.rows))  # one may be over as it is dealt
        text = _text(learnt := fit(games))
        print(f"Fitted to {len(games):,} games", flush=True)
    return learnt


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--share", type=float, default=1, help="of the games, for a quick trial")
    parser.add_argument("--only", choices=["learn", "calibrate"], help="one of the two stages")
    options = parser.parse_args()
    if options.only != "calibrate":
        TARGET.write_text(_text(learn(options.share)))
    if options.only != "learn":
        with ProcessPoolExecutor() as pool:
            seeds = range(sum(ROUNDS), sum(ROUNDS) + ceil(CALIBRATION_GAMES * options.share))
            calibration = calibrate(list(pool.map(play_well, seeds)))
        TARGET.write_text(_text(json.loads(TARGET.read_text()) | {"calibration": calibration}))


if __name__ == "__main__":
    main()
