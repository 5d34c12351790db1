"""The processor time that a board takes. Run by hand: python -m tests.benchmarks.board"""

from collections.abc import Callable
from functools import partial
from statistics import median, quantiles
from time import process_time
from timeit import repeat

from bot.render import draw_board
from bot.render.layout import lay_out
from bot.render.paint import encode, paint
from tests.render.positions import FIREFIGHT, POSITIONS, SEATS

RUNS = 200
CAPTIONS = {"title": "Cold Harbor", "goal": "Keep the Radar Hut clear · 0 of 2 turns"}


def milliseconds(work: Callable[[], object], runs: int) -> list[float]:
    return [seconds * 1000 for seconds in repeat(work, timer=process_time, number=1, repeat=runs)]


def p95(times: list[float]) -> float:
    return quantiles(times, n=20)[-1]


def main() -> None:
    print(f"{'position':12}{'first ms':>10}{'median':>10}{'p95':>10}{'encode p95':>12}{'KB':>6}")
    boards = [(name, view, None) for name, view in POSITIONS.items()]
    for name, view, changes in [*boards, ("marked", POSITIONS["crowded"], FIREFIGHT)]:
        draw = partial(draw_board, view, SEATS, changes=changes, **CAPTIONS)
        [first] = milliseconds(draw, 1)
        warm = milliseconds(draw, RUNS)
        bare = milliseconds(
            partial(encode, paint(lay_out(view, SEATS, changes=changes, **CAPTIONS))), RUNS
        )
        times = f"{first:10.1f}{median(warm):10.1f}{p95(warm):10.1f}{p95(bare):12.1f}"
        print(f"{name:12}{times}{len(draw()) / 1000:6.0f}")


if __name__ == "__main__":
    main()
