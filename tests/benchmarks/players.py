"""Both computer players on each ready mission: wins, danger, cost, and the chance's calibration."""

import argparse
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import fmean
from time import process_time
from typing import NamedTuple

import engine
from assets import base_pack
from engine.advice import simulation
from engine.advice.lookahead import win_chance
from engine.advice.position import Position
from engine.squad.orders import brief

PACK = engine.load_pack(base_pack())


class Played(NamedTuple):
    result: simulation.Result
    seconds: float
    chances: list[float]  # before each decision


def play(name, policy_for, seeds):
    policy, chances, aside = policy_for(seeds.player), [], 0.0

    def watched(game):
        nonlocal aside
        if policy_for is simulation.lookahead_policy and not game.board.pending:
            aside -= process_time()
            chances.append(win_chance(Position.of(game)))
            aside += process_time()
        return policy(game)

    began = process_time()
    result = simulation.play_out(PACK, PACK.scenarios[name].setup(), seeds.deal, watched)
    return Played(result, process_time() - began - aside, chances)


def figures(games):
    summary = simulation.summarize(game.result for game in games)
    return summary.win_rate, summary.danger_rate, fmean(game.seconds for game in games)


def row(name, pairs):
    """Each mission counts the same."""
    (wins, danger, cost), (ahead, danger_ahead, cost_ahead) = (
        map(fmean, zip(*(figures(pair[player]) for pair in pairs), strict=True))
        for player in range(2)
    )
    cells = f"{wins:.0%} | {ahead:.0%} | {danger:.0%} | {danger_ahead:.0%}"
    print(f"| {name} | {cells} | {cost_ahead / cost:.0f} | {cost:.3f} s |", flush=True)


def calibration(games):
    tenths = defaultdict(list)
    for number, game in enumerate(games):
        for chance in game.chances:
            tenths[min(9, int(10 * chance))].append((chance, game.result.outcome.won, number))
    for tenth, found in sorted(tenths.items()):
        said, won, numbers = zip(*found, strict=True)
        print(f"{tenth}: said {fmean(said):.1%}, won {fmean(won):.1%}, {len(set(numbers))} games")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("missions", nargs="*", default=list(PACK.scenarios))
    parser.add_argument("--autopilot", type=int, default=200, help="games of each mission")
    parser.add_argument("--lookahead", type=int, default=50, help="the first so many of those")
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    sizes = {
        simulation.autopilot_policy: asked.autopilot,
        simulation.lookahead_policy: asked.lookahead,
    }
    played, groups = {}, defaultdict(list)
    print("| Mission | Autopilot | Look-ahead | Danger | Danger, look-ahead | Cost | A game |")
    with ProcessPoolExecutor() as pool:
        for name in asked.missions:
            played[name] = pair = [
                list(pool.map(partial(play, name, policy), simulation.seeds_of(games, asked.seed)))
                for policy, games in sizes.items()
            ]
            scenario = PACK.scenarios[name]
            row(f"{name}, {scenario.difficulty}", [pair])
            both = ["normal and hard"] * (scenario.difficulty != "easy")
            for group in scenario.difficulty, *both, *brief(PACK, scenario.orders).types:
                groups[group].append(pair)
    for group, pairs in groups.items():
        row(group, pairs)
    calibration([game for _, games in played.values() for game in games])


if __name__ == "__main__":
    main()
