"""How long the odds take to work out and word. Run by hand: python -m tests.benchmarks.odds"""

from collections.abc import Iterator
from functools import partial
from statistics import median

import assets
import engine
from bot.narration import odds
from engine.advice.autopilot import advise
from engine.advice.comparison import compare
from engine.advice.forecast import forecast
from engine.advice.odds import attack_odds
from engine.state.game import Game
from tests.benchmarks.board import milliseconds, p95

SEEDS = range(1)
RUNS = 3  # the fastest counts, which leaves out whatever else the host was doing


def positions() -> Iterator[Game]:
    """Every position with a Hostile, as the autopilot plays each ready-made mission."""
    pack = engine.load_pack(assets.base_pack())
    for scenario in pack.scenarios.values():
        for seed in SEEDS:
            game = engine.start_game(pack, scenario.setup(scenario.players.high), seed)
            while not game.board.outcome:
                if game.board.hostiles:
                    yield game
                engine.apply(game, advise(game.board).action)


def against_a_target(game: Game) -> list[str]:
    attack_odds.cache_clear()
    view, hostile = engine.view(game), next(reversed(game.board.hostiles.values()))
    nearest = min(game.board.living, key=lambda soldier: abs(soldier.slot - hostile.slot)).number
    options = compare(game.board, nearest, hostile.letter)
    return list(odds.comparison(view, view.soldier(nearest), hostile.letter, options))


def for_the_turn(game: Game) -> list[str]:
    return list(odds.turn_ahead(engine.view(game), forecast(game.board)))


def main() -> None:
    times: dict[str, list[float]] = {}
    for game in positions():
        for work in against_a_target, for_the_turn:
            times.setdefault(work.__name__, []).append(min(milliseconds(partial(work, game), RUNS)))
    print(f"{'ms':18}{'positions':>10}{'median':>8}{'p95':>8}{'worst':>8}")
    for name, taken in times.items():
        print(f"{name:18}{len(taken):10}{median(taken):8.1f}{p95(taken):8.1f}{max(taken):8.1f}")


if __name__ == "__main__":
    main()
