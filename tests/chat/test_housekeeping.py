import asyncio
import os
import platform
from pathlib import Path

import pytest

from bot.chat.runtime import housekeeping

MB = 1_000_000


def resident():
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="only glibc holds on to it")
async def test_a_running_bot_hands_back_memory_freed_between_blocks_in_use(club, monkeypatch):
    monkeypatch.setattr(housekeeping, "BETWEEN_TRIMS", 0)
    blocks = [b"x" * (MB // 20) for _ in range(2000)]
    del blocks[::2]  # 50 MB, in holes
    before = resident()

    async with housekeeping.housekeeping(club.bot, club.bot.timers.beat):
        await asyncio.sleep(0.05)

    assert before - resident() > 30 * MB
