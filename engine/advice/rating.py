"""How hard a mission is with a squad, by how often the autopilot wins it."""

from math import sqrt
from typing import NamedTuple

from engine.advice.simulation import autopilot_policy, simulate
from engine.cards.pack import Pack
from engine.cards.scenarios import Difficulty, Setup
from engine.play.vetting import TRIAL_DEALS, dealt_setup

BANDS = {
    Difficulty.EASY: (0.70, 0.90),
    Difficulty.NORMAL: (0.40, 0.65),
    Difficulty.HARD: (0.15, 0.35),
}
RATING_GAMES = 30
MOST_DEALS = 6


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
    return Rating(chance, sqrt(chance * (1 - chance) / games))


def deal_rated(
    pack: Pack,
    seed: int,
    players: int,
    difficulty: Difficulty | None = None,
    games: int = RATING_GAMES,
) -> tuple[Setup, Rating]:
    """The first deal that is as hard as was asked, or else the nearest."""
    wanted, deals = [difficulty] if difficulty else list(BANDS), []
    for deal in range(MOST_DEALS):
        setup = dealt_setup(pack, seed + deal * TRIAL_DEALS, players)
        rating = rate(pack, setup, games)
        deals.append((min(map(rating.distance, wanted)), setup, rating))
        if not deals[-1][0]:
            break
    return min(deals, key=lambda deal: deal[0])[1:]
