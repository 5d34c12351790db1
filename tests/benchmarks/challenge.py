"""Dealing weekly challenges in a row: how long each takes, and whether its rating holds."""

from statistics import fmean, median
from time import process_time

import typer

import assets
import engine
from bot.tables.challenge.dealing import RECENT_WEEKS
from engine.advice.challenge import deal_challenge
from engine.advice.simulation import autopilot_policy, simulate
from engine.cards.scenarios import Setup


def main(weeks: int = 16, games: int = 20, first_seed: int = 100):
    """The games are played on shuffles that no rating has seen."""
    pack = engine.load_pack(assets.base_pack())
    recent, seconds, wins = [], [], []
    for seed in range(first_seed, first_seed + weeks):
        began = process_time()
        week = deal_challenge(pack, seed, recent[-RECENT_WEEKS:])
        seconds.append(process_time() - began)
        if week:
            recent.append(week.orders)
            setup = Setup(orders=week.orders, squad=week.squads[0])
            played = simulate(pack, setup, games, seed, autopilot_policy)
            wins.append(fmean(game.outcome.won for game in played))
            print(
                f"{week.orders.mission}, {', '.join(week.orders.twists)}: "
                f"rated {week.rating.chance:.0%}, won {wins[-1]:.0%}, "
                f"squads of {[len(squad.soldiers) for squad in week.squads]}"
            )
    print(f"{len(recent)} of {weeks} seeds gave a week. The autopilot won {fmean(wins):.0%}.")
    print(f"Processor time: median {median(seconds):.0f} s, longest {max(seconds):.0f} s")


if __name__ == "__main__":
    typer.run(main)
