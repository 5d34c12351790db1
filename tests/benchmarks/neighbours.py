"""How long a table waits while others play the largest pack: python -m tests.benchmarks.neighbours

The real process runs against the stand-in for Discord. A quiet table in another server asks for its
status every 50 ms, while the heavy tables take each step together.
"""

import asyncio
import gc
from collections.abc import Awaitable, Callable, Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

import typer
from aiohttp import web
from aiohttp.test_utils import TestServer
from discord import Permissions

import assets
import engine
from tests.loopback.process import Process
from tests.loopback.server import serving
from tests.loopback.venue import Player, Venue, back_room
from tests.packs.samples import largest

PATIENCE = 600  # seconds


def steps(file: str) -> Iterator[tuple[str, Callable[[Player, Player], Awaitable[object]]]]:
    def typed(line: str, focused: str | None = None, *, guest: bool = False, **options: object):
        async def step(*players: Player) -> None:
            player = players[guest]
            await player.send(player.typing(line, focused, **options), patience=PATIENCE)

        return f"/{line}{' (autocomplete)' * bool(focused)}", step

    yield "/pack add", partial(upload, file)
    yield typed("mission new", "name", name="a")
    yield typed("card", "name", name="weapons 1")
    yield typed("card", name="weapons 1")
    yield typed("mission new", name="horde")
    yield typed("mission join", guest=True)
    yield typed("squad open", soldier="soldiers 0")
    yield typed("squad buy", "card", card="a", soldier="soldiers 0")
    yield typed("squad fill")
    yield typed("mission start")
    for guest in False, True:  # the Hostiles come after the first turn
        yield typed("done", guest=guest)
        yield typed("confirm", guest=guest)
    yield typed("act")
    yield typed("attack", "target", target="")
    yield typed("play", "card", card="")
    yield typed("attack", "cards", cards="")
    yield typed("hint")
    yield typed("odds")
    yield typed("mission lend", guest=True)
    yield typed("done")
    yield typed("confirm")
    yield typed("act")
    yield typed("mission log")


async def upload(address: str, player: Player, _: Player) -> None:
    payload = player.typing("pack add", file="1")
    payload["data"]["options"][0]["options"][0]["type"] = 11
    file = {"id": "1", "size": 1, "filename": "a.toml", "url": address, "proxy_url": address}
    payload["data"]["resolved"] = {"attachments": {"1": file}}
    payload["member"]["permissions"] = str(Permissions(manage_guild=True).value)
    await player.send(payload, patience=PATIENCE)


async def measure(heavy: int, folder: Path) -> None:
    source, files = largest().encode(), web.Application()

    async def download(_: web.Request) -> web.Response:
        return web.Response(body=source)

    files.router.add_get("/", download)
    database = folder / "missions.db"
    async with (
        TestServer(files) as attachments,
        serving() as discord,
        back_room(database, engine.load_pack(assets.base_pack())) as tables,
        Process(discord, database) as process,
    ):
        discord.gateway.guilds = set(range(1, heavy + 2))
        await process.start()
        (quiet,) = await Venue(process, tables).open()
        await asyncio.sleep(5)  # the start-up is no table's work
        gc.freeze()  # or this process's own collections would count as the bot's delay
        venues = [Venue(process, tables, guild=2 + n) for n in range(heavy)]
        print(f"{heavy} heavy, with a pack of {len(source) // 1000} KB. Times are in ms.")
        print(f"{'Their step':30}{'takes':>8}{'worst acknowledgement':>24}{'worst answer':>14}")
        for name, step in steps(str(attachments.make_url("/"))):
            began, acknowledged, answered = perf_counter(), [], []
            work = asyncio.gather(*(take(step, venue) for venue in venues))
            while not work.done():
                asked = await quiet.send(quiet.typing("mission status"), patience=PATIENCE)
                acknowledged.append(asked.acknowledged_at - asked.sent_at)
                answered.append(asked.answered_at - asked.sent_at)
                await asyncio.sleep(0.05)
            await work
            took, worst = perf_counter() - began, max(acknowledged)
            print(f"{name:30}{1000 * took:8.0f}{1000 * worst:24.0f}{1000 * max(answered):14.0f}")
        for venue in venues:
            assert (await venue.board()).turn > 2, "The heavy table never ended its turn"
        assert "Traceback" not in process.log, process.log


async def take(step: Callable[[Player, Player], Awaitable[object]], venue: Venue) -> None:
    await step(Player(venue, 2 * venue.id), Player(venue, 2 * venue.id + 1))
    while await venue.tables.store.next_owed(venue.id):  # noqa: ASYNC110
        await asyncio.sleep(0.05)


def main(heavy: int = 1) -> None:
    with TemporaryDirectory() as folder:
        asyncio.run(measure(heavy, Path(folder)))


if __name__ == "__main__":
    typer.run(main)
