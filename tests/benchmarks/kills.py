"""SIGKILLs at random moments, with four tables in play: python -m tests.benchmarks.kills"""

import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

import typer

import assets
import engine
from tests.loopback.kills import survive
from tests.loopback.process import Process
from tests.loopback.server import serving
from tests.loopback.venue import back_room


async def run(database: Path, kills: int, seed: int) -> None:
    async with (
        serving() as discord,
        back_room(database, engine.load_pack(assets.base_pack())) as tables,
        Process(discord, database) as process,
    ):
        tally = await survive(process, tables, kills, seed)
    for what, times in sorted(tally.items()):
        print(f"{times:7}  {what}")


def main(kills: int = 200, seed: int = 1) -> None:
    began = perf_counter()
    with TemporaryDirectory() as folder:
        asyncio.run(run(Path(folder, "kills.db"), kills, seed))
    print(f"Nothing was lost, or applied twice or in part ({perf_counter() - began:.0f} s).")


if __name__ == "__main__":
    typer.run(main)
