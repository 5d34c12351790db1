"""What it costs to keep a mission's actions, and to think out its Review. Processor time."""

import asyncio
from datetime import UTC, datetime
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time
from unittest.mock import patch

import assets
import engine
from bot.store.database import Database
from bot.store.deflation import deflate
from bot.store.missions import MissionStore
from bot.store.records import Readiness
from bot.tables import journal, lobby, reviews, turns
from bot.tables.repository import TableRepository
from engine.queries import advise, check
from engine.state.actions import EndTurn
from tests.tables.kit import ANN, act

PACK = engine.load_pack(assets.base_pack())


async def play(tables, channel, scenario):
    """Returns the seconds that it took to keep each action, timed on a copy of the table."""
    await tables.create(1, channel, ANN, lobby.ready_made(PACK, scenario))
    with patch("secrets.randbits", return_value=channel):
        async with tables.edit(channel) as table:
            lobby.start(table, ANN)
    costs, first = [], None
    while (copy := await tables.load(channel)).status.live:
        way = check(copy.board, advise(copy.board).action)
        began = process_time()
        journal.keep_for_review(copy, copy.seats[0], way)
        deflated = deflate(copy.changes.actions[0].position, first)
        costs.append(process_time() - began)
        first = first or deflated
        async with tables.edit(channel) as table:
            if way.action == EndTurn():
                table.state.loss_accepted = table.board.turn
                turns.set_readiness(table, table.seats[0], Readiness.DONE)
            else:
                act(table, table.seats[0], way.action)
    return costs


async def pages_in_use(database):
    query = "SELECT page_size * (page_count - freelist_count) FROM pragma_page_size"
    ((size,),) = await database.rows(f"{query}, pragma_page_count, pragma_freelist_count")
    return size


async def main(database):
    await database.open()
    tables = TableRepository(MissionStore(database), PACK, lambda: datetime.now(UTC))
    costs, seconds = [], []
    for channel, scenario in enumerate(PACK.scenarios, start=1):
        costs += (mission := await play(tables, channel, scenario))
        began = process_time()
        review = await reviews.think_out(tables, await tables.load(channel))
        seconds.append(process_time() - began)
        print(
            f"{scenario:20} {len(mission):4} actions, Review in {seconds[-1]:4.1f} s, "
            f"turning points {len(review.turning_points)}, best play {bool(review.best_play)}"
        )
    whole = await pages_in_use(database)
    await database.write("DELETE FROM actions")
    kept = whole - await pages_in_use(database)
    await database.close()
    print(f"Keeping an action: {1000 * median(costs):.2f} ms, {kept // len(costs)} bytes on disk")
    print(f"A mission: {kept // len(seconds) // 1000} KB of {whole // len(seconds) // 1000} KB")
    print(f"A Review: median {median(seconds):.1f} s, longest {max(seconds):.1f} s")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        asyncio.run(main(Database(Path(folder, "missions.db"))))
