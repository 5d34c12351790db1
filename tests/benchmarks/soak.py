"""Random games over random card combinations, with every invariant checked at every decision.

Run by hand: python -m tests.benchmarks.soak [GAMES [FIRST_SEED]]
"""

import sys
from collections import Counter

import assets
import engine
from engine.cards.scenarios import Setup
from engine.squad.choosing import deal_orders
from engine.squad.orders import brief
from engine.squad.ready import ready_squad
from tests.engine.invariants import play_checked

TRY_ALL_EVERY = 200  # decisions; trying every legal action and some illegal ones is the slow part


def main(games=2000, first=0):
    pack = engine.load_pack(assets.base_pack())
    types = Counter()
    for seed in range(first, first + games):
        orders = deal_orders(pack, seed)
        setup = Setup(orders=orders, squad=ready_squad(pack, orders, 1 + seed % 3))
        try:
            play_checked(pack, setup, seed, try_all_every=TRY_ALL_EVERY)
        except Exception as error:
            raise AssertionError(f"Seed {seed} broke, with {orders}") from error
        types.update(map(str, brief(pack, orders).types))
    print(f"{games} games from seed {first}, no broken invariant: {dict(types)}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
