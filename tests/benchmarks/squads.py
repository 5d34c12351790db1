"""Searches each ready mission's squads for the best cheap one and the best full one.

A full squad is in the highest Resource tier that any reaches, and a cheap one is under it.
"""

import argparse
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random

import engine
from assets import base_pack
from assets.random_squads import random_squad
from engine.advice.rating import guess
from engine.advice.simulation import autopilot_policy, simulate
from engine.cards.gear import WeaponCard
from engine.cards.scenarios import Setup
from engine.squad.equipped import EquippedSquad
from engine.squad.orders import brief

PACK = engine.load_pack(base_pack())
DRAWN = 150  # squads of each kind, which the learnt value then ranks
ROUNDS = (12, 8), (5, 20), (2, 40)  # squads left, and the games that each plays


def wins(setup, games, seed):
    return sum(game.outcome.won for game in simulate(PACK, setup, games, seed, autopilot_policy))


def equipped(setup):
    return EquippedSquad(PACK, setup.orders, setup.squad)


def best_squads(name, games, seed):
    """Each with its win rate on games that played no part in choosing it."""
    scenario, chance = PACK.scenarios[name], Random(f"{name} {seed}")
    orders, budget = scenario.orders, brief(PACK, scenario.orders).resources
    tiers, top = PACK.numbers.tiers, PACK.numbers.tier(budget)
    lower = [tier - 1 for tier in tiers[1 : top + 1]]
    caps = [budget] * DRAWN + chance.choices(lower, range(1, 2 * top, 2), k=DRAWN)
    squads = [scenario.setup().squad, *(random_squad(PACK, orders, cap, chance) for cap in caps)]
    setups = [Setup(orders=orders, squad=squad) for squad in dict.fromkeys(squads) if squad]
    best, top = [], max(equipped(setup).tier for setup in setups)
    for is_full in False, True:
        left = [setup for setup in setups if (equipped(setup).tier == top) is is_full]
        left.sort(key=lambda setup: -guess(PACK, setup))
        won = Counter()
        for number, (kept, played) in enumerate(ROUNDS, start=1):
            won.update({setup: wins(setup, played, 10 * seed + number) for setup in left[:kept]})
            left = sorted(left[:kept], key=lambda setup: -won[setup])
        best.append((left[0].squad, wins(left[0], games, 10 * seed) / games))
    return best


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("missions", nargs="*", default=list(PACK.scenarios))
    parser.add_argument("--games", type=int, default=150)
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    search, favourites = partial(best_squads, games=asked.games, seed=asked.seed), Counter()
    with ProcessPoolExecutor() as pool:
        for name, best in zip(asked.missions, pool.map(search, asked.missions), strict=True):
            for kind, (squad, rate) in zip(("cheap", "full"), best, strict=True):
                team = EquippedSquad(PACK, PACK.scenarios[name].orders, squad)
                gear = [gear.card for soldier in team.soldiers for gear in soldier.gear]
                guns = [card.id for card in gear if isinstance(card, WeaponCard) and card.ammo]
                cards = [soldier.card.id for soldier in team.soldiers] + guns
                favourites.update(set(cards))
                print(f"{name:17}{kind:6}{team.spent:4} points {rate:5.0%}", *cards, flush=True)
    print(f"Of {2 * len(asked.missions)} best squads:", *favourites.most_common(8))


if __name__ == "__main__":
    main()
