"""Where pictures wait to be drawn, off the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from bot.chat.screens import Drawing, Replay
from bot.render.worker import Job

# A replay takes a second or two, so it waits apart, and joins the painter's queue frame by frame.
_PAINTER = ThreadPoolExecutor(max_workers=1, thread_name_prefix="draw")
_ANIMATOR = ThreadPoolExecutor(max_workers=1, thread_name_prefix="replay")


async def in_turn(draw: Callable[[Drawing], bytes], drawing: Drawing) -> bytes:
    queue = _ANIMATOR if isinstance(drawing, Replay) else _PAINTER
    return await asyncio.get_running_loop().run_in_executor(queue, draw, drawing)


def between_boards(easel: Callable[[Job], bytes], frame: Job) -> bytes:
    return _PAINTER.submit(easel, frame).result()
