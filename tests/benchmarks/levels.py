"""How often the autopilot wins a mission of each type at each level, and what it earns."""

from collections import Counter, defaultdict
from statistics import mean, quantiles

import typer

import assets
import engine
from engine.queries import MEDALS, advise, brief, levels, result_of, simulation

PACK = engine.load_pack(assets.base_pack())


def play(scenario, level, seed):
    orders = levels.orders_at(PACK, scenario, level)
    setup = scenario.setup().model_copy(update={"orders": orders})
    game = engine.start_game(PACK, setup, seed)
    events = list(game.events)
    while not game.board.outcome:
        events += engine.apply(game, advise(game.board).action)
    return result_of(PACK, setup, game.board, events, scenario.difficulty, level)


def main(games: int = 40, seed: int = 7001):
    """Each mission has deals of its own, and plays the same ones at every level."""
    ladder = range(levels.highest(PACK) + 1)
    first_of_type = {}
    for scenario in PACK.scenarios.values():
        first_of_type.setdefault(brief(PACK, scenario.orders).types, scenario)
    played = [
        play(scenario, level, seeds.deal)
        for number, scenario in enumerate(first_of_type.values())
        for seeds in simulation.seeds_of(games, seed + number)
        for level in ladder
    ]
    by_type = defaultdict(list)
    for result in played:
        for kind in "all", *result.types:
            by_type[str(kind)].append(result)

    print(f"{'type':20} games", *(f"{level:>4}" for level in ladder), " winning scores at 0")
    for kind, results in by_type.items():
        rates = (mean(r.won for r in results if r.level == level) for level in ladder)
        scores = [r.score.total for r in results if r.won and not r.level]
        quartiles = [round(each) for each in quantiles(scores)] if scores[1:] else scores
        shown = " ".join(f"{rate:4.0%}" for rate in rates)
        print(f"{kind:20} {len(results) // len(ladder):5}", shown, quartiles)
    earned = Counter(medal for result in played for medal in result.medals)
    print(f"Medals in {len(played)} games:", ", ".join(f"{m.id} {earned[m.id]}" for m in MEDALS))


if __name__ == "__main__":
    typer.run(main)
