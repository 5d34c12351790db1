"""Where pictures wait to be drawn, off the event loop, and which function draws each kind."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from operator import call

from bot.chat.ui.screens import CardsPicture, Curve, Drawing, Record, Replay
from bot.narration import status
from bot.processes import CORES, Job, JobUnfinished, ProcessPool
from bot.render import draw_board
from bot.render.cards import draw_cards
from bot.render.debrief import Frame, draw_curve, draw_record, draw_replay
from bot.render.layout import lay_out
from engine.state.save import VIEWS

log = logging.getLogger(__name__)

Renderer = Callable[[Drawing], bytes]

LONGEST_JOB = 15.0  # seconds, after which a drawing process is taken to be stuck

# A replay takes a second or two, so it waits apart, and joins the painter's queue frame by frame.
_PAINTER = ThreadPoolExecutor(max_workers=CORES, thread_name_prefix="draw")
_ANIMATOR = ThreadPoolExecutor(max_workers=1, thread_name_prefix="replay")


class Painters:
    """The drawing processes: one for each core, when that many pictures are waiting."""

    def __init__(self) -> None:
        # On a busy machine, answering a player comes before drawing for one.
        self.pool = ProcessPool("Drawing", niceness=5, keep=1)

    def draw(self, picture: Drawing) -> bytes:
        return draw(picture, self.run)

    def run(self, job: Job[bytes]) -> bytes:
        try:
            return self.pool.run(job, LONGEST_JOB)
        except JobUnfinished:
            if not self.pool.apart:
                raise
            log.warning("A drawing process has ended, or was stuck. Trying another")
            return self.pool.run(job, LONGEST_JOB)


async def in_turn(draw: Renderer, drawing: Drawing) -> bytes:
    queue = _ANIMATOR if isinstance(drawing, Replay) else _PAINTER
    return await asyncio.get_running_loop().run_in_executor(queue, draw, drawing)


def between_boards(worker: Callable[[Job[bytes]], bytes], frame: Job[bytes]) -> bytes:
    return _PAINTER.submit(worker, frame).result()


def draw(picture: Drawing, worker: Callable[[Job[bytes]], bytes] = call) -> bytes:
    if isinstance(picture, CardsPicture):
        return worker(partial(draw_cards, picture.faces, picture.caption))
    if isinstance(picture, Record):
        return worker(partial(draw_record, picture.report, picture.seats, picture.title))
    if isinstance(picture, Curve):
        return worker(partial(draw_curve, picture.review, picture.title))
    if isinstance(picture, Replay):
        frames = [_frame(picture, *board) for board in picture.boards]
        return draw_replay(frames, partial(between_boards, worker))
    board = partial(draw_board, picture.view, picture.seats, whole_route=picture.whole_route)
    goal = status.goal(picture.view)
    return worker(partial(board, title=picture.title, goal=goal, changes=picture.changes))


def _frame(replay: Replay, caption: str, stored: str) -> Frame:
    view = VIEWS.load(stored, replay.pack)
    goal = status.goal(view)
    return Frame(caption, partial(lay_out, view, replay.seats, title=replay.title, goal=goal))
