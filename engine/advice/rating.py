"""How hard a mission is with a squad, by how often the autopilot wins it."""

from math import sqrt
from statistics import fmean
from typing import NamedTuple

from engine.advice.lookahead.search import settled
from engine.advice.lookahead.value import learnt_value
from engine.advice.simulation import autopilot_policy, simulate
from engine.cards.pack import Pack
from engine.cards.scenarios import Difficulty, Setup
from engine.play.sequence import start_game
from engine.play.vetting import TRIAL_DEALS, dealt_setup

BANDS = {
    Difficulty.EASY: (0.70, 0.90),
    Difficulty.NORMAL: (0.40, 0.65),
    Difficulty.HARD: (0.15, 0.35),
}
RATING_GAMES = 40
DEALS, MOST_RATED = 40, 3  # so many are guessed at, and so many of those are played
OPENINGS = 6  # that a guess is made from


class Rating(NamedTuple):
    chance: float
    margin: float  # one standard error

    def distance(self, difficulty: Difficulty) -> float:
        low, high = BANDS[difficulty]
        return max(0, low - self.chance, self.chance - high)

    @property
    def difficulty(self) -> Difficulty:
        """The nearest band."""
        return min(BANDS, key=self.distance)


def rate(pack: Pack, setup: Setup, games: int = RATING_GAMES) -> Rating:
    results = simulate(pack, setup, games, 0, autopilot_policy)
    chance = sum(result.outcome.won for result in results) / games
    # As if one more were won and one more lost, so that a clean sweep claims no certainty.
    likely = (chance * games + 1) / (games + 2)
    return Rating(chance, sqrt(likely * (1 - likely) / games))


def deal_rated(
    pack: Pack,
    seed: int,
    players: int,
    difficulty: Difficulty | None = None,
    games: int = RATING_GAMES,
) -> tuple[Setup, Rating]:
    """The likeliest deals are played until one is as hard as was asked, or else the nearest."""
    wanted = difficulty or Difficulty.NORMAL
    middle, rated = fmean(BANDS[wanted]), []
    deals = [dealt_setup(pack, seed + n * TRIAL_DEALS, players) for n in range(min(DEALS, games))]
    seated = [deal for deal in deals if len(deal.squad.soldiers) >= players] or deals
    for setup in sorted(seated, key=lambda deal: abs(guess(pack, deal) - middle))[:MOST_RATED]:
        rated.append((setup, rating := rate(pack, setup, games)))
        if not rating.distance(wanted):
            break
    return min(rated, key=lambda pair: pair[1].distance(wanted))


def guess(pack: Pack, setup: Setup) -> float:
    """By the learnt value, in a tenth of the time of one game."""
    openings = (settled(start_game(pack, setup, seed)) for seed in range(OPENINGS))
    return fmean(map(learnt_value(), openings))
