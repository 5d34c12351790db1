"""Keeping a table's work off the event loop, where it would delay every other table's answers."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import ParamSpec, TypeVar
from weakref import WeakValueDictionary

P = ParamSpec("P")
T = TypeVar("T")

# The loop queues for the interpreter behind each busy thread, so their number is bounded.
_THREADS = ThreadPoolExecutor(max_workers=8, thread_name_prefix="table")
_TURNS: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()


async def off_loop(channel_id: int, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """A channel has one thread at a time, so that its keystrokes cannot take them all."""
    async with _TURNS.setdefault(channel_id, asyncio.Lock()):
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(_THREADS, partial(work, *args, **kwargs))
