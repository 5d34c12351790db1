"""The processor time that a board takes, and boards a second with each number of processes.

Run by hand: python -m tests.benchmarks.board
"""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from statistics import median, quantiles
from time import perf_counter, process_time
from timeit import repeat

from bot.chat.ui.drawing import BACKLOG, Painters
from bot.chat.ui.screens import BoardPicture
from bot.processes import CORES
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


def boards_a_second(processes: int) -> float:
    """The best of three runs, the first of which starts the processes."""
    painters, rates = Painters(processes), []
    boards = [BoardPicture(POSITIONS["mid_game"], SEATS, "Cold Harbor")] * RUNS
    with painters.pool.started(), ThreadPoolExecutor((BACKLOG + 2) * processes) as threads:
        for _ in range(3):
            began = perf_counter()
            drawn = list(threads.map(painters.draw, boards))
            rates.append(len(drawn) / (perf_counter() - began))
    return max(rates)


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
    for processes in range(1, CORES + 1):
        print(f"{boards_a_second(processes):.0f} boards a second with {processes} drawing")


if __name__ == "__main__":
    main()
