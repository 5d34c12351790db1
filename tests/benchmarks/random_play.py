"""Decisions a second of processor time in random play, listing the legal actions at each.

Run by hand: python -m tests.benchmarks.random_play
"""

from collections import Counter
from statistics import median
from time import process_time

import assets
import engine
from engine.advice.simulation import random_policy, simulate

GAMES, RUNS = 5, 3
ALL = "all together"


def rates(pack):
    """Every ready squad plays in every run, so that a slow spell of the machine falls on all."""
    decisions, seconds = Counter(), Counter()
    for scenario in pack.scenarios.values():
        for squad in scenario.squads:
            started, size = process_time(), len(squad.soldiers)
            games = list(simulate(pack, scenario.setup_with(squad), GAMES, 1, random_policy))
            took = process_time() - started
            for group in f"{size} Soldiers", ALL:
                decisions[group] += sum(game.decisions for game in games)
                seconds[group] += took
    return {group: decisions[group] / seconds[group] for group in decisions}


def main():
    pack = engine.load_pack(assets.base_pack())
    runs = [rates(pack) for _ in range(RUNS)]
    for group in sorted(runs[0]):
        figures = [run[group] for run in runs]
        print(
            f"{group}: {median(figures):,.0f} decisions/s "
            f"({min(figures):,.0f} to {max(figures):,.0f} in {RUNS} runs)"
        )


if __name__ == "__main__":
    main()
