"""Where pictures wait to be drawn, off the event loop, and which function draws each kind."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from operator import call

from bot.chat.ui.screens import (
    BoardPicture,
    CardsPicture,
    Curve,
    Drawing,
    Record,
    Replay,
    ServiceCard,
)
from bot.narration import status
from bot.narration.campaign_map import CampaignMap
from bot.processes import CORES, Job, JobUnfinished, ProcessPool
from bot.render import draw_board
from bot.render.campaign_map import draw_map
from bot.render.cards import draw_cards
from bot.render.debrief import Frame, draw_curve, draw_record, draw_replay
from bot.render.layout import lay_out
from bot.render.service_record import draw_service_record
from engine.state.save import VIEWS

log = logging.getLogger(__name__)

Renderer = Callable[[Drawing], bytes]

LONGEST_JOB = 15.0  # seconds, after which a drawing process is taken to be stuck
BACKLOG = 8  # pictures that wait for each drawing process, before another is started

# These threads only wait their turn in the pool. A replay takes a second or two, so it waits apart,
# and joins the pool's queue frame by frame.
_WAITING = ThreadPoolExecutor(max_workers=(BACKLOG + 2) * CORES, thread_name_prefix="draw")
_ANIMATOR = ThreadPoolExecutor(max_workers=1, thread_name_prefix="replay")


class Painters:
    """The drawing processes: one for each core, when there are pictures enough."""

    def __init__(self, most: int = CORES) -> None:
        # On a busy machine, answering a player comes before drawing for one.
        self.pool = ProcessPool("Drawing", most, niceness=5, backlog=BACKLOG, least_work=6, keep=1)

    def warm_up(self) -> None:
        """Start the first process now, so that the first board need not wait for it."""
        _WAITING.submit(self.run, partial(draw_cards, ()))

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


class LastBoard:
    """Draws for one channel. A post is edited once more when the next begins, mostly unchanged."""

    def __init__(self, draw: Renderer) -> None:
        self._draw = draw
        self._picture: BoardPicture | None = None
        self._png = b""

    def __call__(self, picture: Drawing) -> bytes:
        if not isinstance(picture, BoardPicture):
            return self._draw(picture)
        if picture != self._picture:
            self._png, self._picture = self._draw(picture), picture
        return self._png


async def in_turn(draw: Renderer, drawing: Drawing) -> bytes:
    queue = _ANIMATOR if isinstance(drawing, Replay) else _WAITING
    return await asyncio.get_running_loop().run_in_executor(queue, draw, drawing)


def draw(picture: Drawing, worker: Callable[[Job[bytes]], bytes] = call) -> bytes:
    if isinstance(picture, CardsPicture):
        return worker(partial(draw_cards, picture.faces, picture.caption, picture.in_full))
    if isinstance(picture, Record):
        return worker(partial(draw_record, picture.report, picture.seats, picture.title))
    if isinstance(picture, CampaignMap):
        return worker(partial(draw_map, picture))
    if isinstance(picture, Curve):
        return worker(partial(draw_curve, picture.review, picture.title))
    if isinstance(picture, ServiceCard):
        return worker(partial(draw_service_record, picture.record))
    if isinstance(picture, Replay):
        frames = [_frame(picture, *board) for board in picture.boards]
        return draw_replay(frames, worker)
    board = partial(draw_board, picture.view, picture.seats, whole_route=picture.whole_route)
    goal = status.goal(picture.view)
    return worker(partial(board, title=picture.title, goal=goal, changes=picture.changes))


def _frame(replay: Replay, caption: str, stored: str) -> Frame:
    view = VIEWS.load(stored, replay.pack)
    goal = status.goal(view)
    return Frame(caption, partial(lay_out, view, replay.seats, title=replay.title, goal=goal))
