"""What an early loss costs in each campaign, and which promotion helps most in which chapter."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import engine
from assets import base_pack
from engine.advice import campaigning
from engine.advice.simulation import autopilot_policy, seeds_of, simulate, summarize
from engine.campaign import course, muster

PACK = engine.load_pack(base_pack())
CHAPTERS = "the-despatch-case", "the-hospital-carts", "the-last-signal"  # quiet, loud, and both


def campaign(name, lose_first, seeds):
    return campaigning.play(PACK, name, 1, seeds, autopilot_policy, lose_first)


def promoted(chapter, games, seed, skill):
    """The whole squad has it, so that its worth shows above the luck."""
    progress = course.begin(PACK, "the-thaw", 0)
    roster = [each.model_copy(update={"skills": skill}) for each in progress.roster]
    there = progress.model_copy(update={"chapter": chapter, "roster": roster})
    setup = muster.setup_for(PACK, there)
    return summarize(simulate(PACK, setup, games, seed, autopilot_policy)).win_rate


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    seeds = seeds_of(asked.games, asked.seed)
    skills = [(), *((name,) for name in PACK.campaigns["the-thaw"].promotions)]
    with ProcessPoolExecutor() as pool:
        for name in PACK.campaigns:
            usual, after_a_loss = (
                campaigning.summarize(PACK, pool.map(partial(campaign, name, lose), seeds)).win_rate
                for lose in (False, True)
            )
            print(f"{name}: {usual:.0%}, and {after_a_loss:.0%} after a loss", flush=True)
        for chapter in CHAPTERS:
            rates = pool.map(partial(promoted, chapter, asked.games, asked.seed), skills)
            told = (f"{''.join(s) or 'none'} {r:.0%}" for s, r in zip(skills, rates, strict=True))
            print(f"{chapter}:", ", ".join(told), flush=True)


if __name__ == "__main__":
    main()
