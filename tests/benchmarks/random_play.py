"""Decisions a second in random play, with the legal actions listed at every step.

Run by hand: python -m tests.benchmarks.random_play
"""

from statistics import median
from time import perf_counter

import assets
import engine
from engine.advice.simulation import random_policy, simulate

GAMES, RUNS = 100, 5
SQUADS = ("first-night", 2), ("dead-letter", 3), ("lantern-fair", 4), ("lantern-fair", 6)


def rate(pack, setup):
    started = perf_counter()
    decisions = sum(game.decisions for game in simulate(pack, setup, GAMES, 1, random_policy))
    return decisions / (perf_counter() - started)


def main():
    pack = engine.load_pack(assets.base_pack())
    setups = [pack.scenarios[mission].setup(soldiers) for mission, soldiers in SQUADS]
    # The squads take turns, so that a slow spell of the machine falls on all of them.
    runs = [[rate(pack, setup) for setup in setups] for _ in range(RUNS)]
    for (mission, soldiers), *rates in zip(SQUADS, *runs, strict=True):
        print(
            f"{mission}, {soldiers} Soldiers: {median(rates):,.0f} decisions/s "
            f"({min(rates):,.0f} to {max(rates):,.0f} in {RUNS} runs)"
        )


if __name__ == "__main__":
    main()
