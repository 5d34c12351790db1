"""Decisions a second in random play, with the legal actions listed at every step.

Run by hand: python -m tests.benchmarks.random_play
"""

from time import perf_counter

import assets
import engine
from engine.advice.simulation import random_policy, simulate

GAMES = 100


def main():
    pack = engine.load_pack(assets.base_pack())
    for scenario in list(pack.scenarios.values())[:2]:
        setup = scenario.setup(scenario.players.high)
        started = perf_counter()
        decisions = sum(r.decisions for r in simulate(pack, setup, GAMES, 1, random_policy))
        rate = decisions / (perf_counter() - started)
        print(f"{scenario.name}, {len(setup.squad.soldiers)} Soldiers: {rate:,.0f} decisions/s")


if __name__ == "__main__":
    main()
