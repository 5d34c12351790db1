"""Deals missions to each difficulty, then plays each on games that its rating did not use."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import fmean, median
from time import process_time

import engine
from assets import base_pack
from engine.advice.rating import Rating, deal_rated
from engine.advice.simulation import autopilot_policy, simulate, summarize
from engine.cards.scenarios import Difficulty

PACK = engine.load_pack(base_pack())


def deal(difficulty, games, number):
    began = process_time()
    setup, _ = deal_rated(PACK, 1_000_003 * (number + 1), 1 + number % 4, difficulty)
    seconds = process_time() - began
    return summarize(simulate(PACK, setup, games, 1, autopilot_policy)).win_rate, seconds


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=8)
    parser.add_argument("--games", type=int, default=60)
    asked = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        for difficulty in Difficulty:
            dealt = pool.map(partial(deal, difficulty, asked.games), range(asked.deals))
            rates, seconds = zip(*dealt, strict=True)
            inside = sum(not Rating(rate, 0).distance(difficulty) for rate in rates)
            print(
                f"{difficulty}: mean {fmean(rates):.0%}, {min(rates):.0%} to {max(rates):.0%}, "
                f"{inside} of {asked.deals} in the band, "
                f"dealt in {median(seconds):.1f} s and at most {max(seconds):.1f} s"
            )


if __name__ == "__main__":
    main()
