"""Where pictures wait to be drawn, off the event loop, and which function draws each kind."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from operator import call

from bot.chat.ui.screens import CardsPicture, Drawing, Record, Replay
from bot.narration import status
from bot.render import draw_board
from bot.render.cards import draw_cards
from bot.render.debrief import Frame, draw_record, draw_replay
from bot.render.layout import lay_out
from bot.render.worker import Job
from engine.state.save import VIEWS

Renderer = Callable[[Drawing], bytes]

# A replay takes a second or two, so it waits apart, and joins the painter's queue frame by frame.
_PAINTER = ThreadPoolExecutor(max_workers=1, thread_name_prefix="draw")
_ANIMATOR = ThreadPoolExecutor(max_workers=1, thread_name_prefix="replay")


async def in_turn(draw: Renderer, drawing: Drawing) -> bytes:
    queue = _ANIMATOR if isinstance(drawing, Replay) else _PAINTER
    return await asyncio.get_running_loop().run_in_executor(queue, draw, drawing)


def between_boards(worker: Callable[[Job], bytes], frame: Job) -> bytes:
    return _PAINTER.submit(worker, frame).result()


def draw(picture: Drawing, worker: Callable[[Job], bytes] = call) -> bytes:
    if isinstance(picture, CardsPicture):
        return worker(partial(draw_cards, picture.faces, picture.caption))
    if isinstance(picture, Record):
        return worker(partial(draw_record, picture.report, picture.seats, picture.title))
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
