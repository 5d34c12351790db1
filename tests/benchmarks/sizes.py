"""How often the autopilot wins with each size of ready squad, as the rows of a table."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import engine
from assets import base_pack
from engine.advice.simulation import autopilot_policy, simulate, summarize
from engine.squad.orders import brief

PACK = engine.load_pack(base_pack())
SIZES = range(1, 7)


def win_rate(name, games, seed, size):
    scenario = PACK.scenarios[name]
    setup = scenario.setup_with(scenario.squad_of(size))
    return summarize(simulate(PACK, setup, games, seed, autopilot_policy)).win_rate


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        for name, scenario in PACK.scenarios.items():
            if all(map(scenario.squad_of, SIZES)):
                rates = pool.map(partial(win_rate, name, asked.games, asked.seed), SIZES)
                about = f"`{name}`", *brief(PACK, scenario.orders).types, scenario.difficulty
                cells = *about, *(f"{rate:.0%}" for rate in rates)
                print("|", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main()
