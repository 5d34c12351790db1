"""Files are read in a process of their own."""

import os
import sys
from functools import partial

import pytest

from bot.packfiles import vet_file
from bot.tables.pack_worker import MOST_MEMORY, PackWorker
from engine.errors import PackError
from tests.packs.samples import BASE


@pytest.mark.skipif(sys.platform != "linux", reason="it takes Linux to cap a process's memory")
async def test_the_worker_reads_apart_and_within_its_memory():
    worker = PackWorker()
    with worker.pool.started():
        assert await worker.run(os.getpid) != os.getpid()
        with pytest.raises(PackError, match="1 GB of memory"):
            await worker.run(partial(bytes, MOST_MEMORY))
        with pytest.raises(PackError, match="row 2, column B"):
            await worker.run(partial(vet_file, b"Name,Cost\nCalm,x", "skills.csv", BASE))
        vetted = await worker.run(partial(vet_file, b"Name,Cost\nCalm,1", "skills.csv", BASE))
    assert vetted.pack.skills["calm"].cost == 1
