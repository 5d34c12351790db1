"""The real process under load, on Linux: python -m tests.benchmarks.load --help

Each table is one player, who types a key and then a command, and looks up a rule now and then.
A tenth of them also ask for a hint before every action.
The players and the stand-in for Discord run in this process, and so share the bot's cores.
"""

import asyncio
import gc
import os
import signal
from collections import Counter, defaultdict
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from math import ceil
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Annotated, NamedTuple

import typer

from tests.loopback.process import Process
from tests.loopback.server import Exchange, serving
from tests.loopback.stock import SERVERS, Stored, stock
from tests.loopback.venue import Player, Venue, shown

ACK, UPLOAD, SUGGEST, RULE = "acknowledgement", "action to upload", "autocomplete", "/rule"
HINT = "/hint"
# A percentile, and its aim in milliseconds.
REACH = {ACK: (99, 50), UPLOAD: (95, 120), SUGGEST: (99, 30), RULE: (99, 30), HINT: (50, 1500)}
HURRIED = "no time to look ahead"
WORK = {0: "playing", 5: "drawing", 19: "thinking"}  # by how much nicer than the bot a process is
WARM_UP = 20  # seconds of play before a steady run, in which processes start and caches fill
DEADLINE = 3000  # ms, after which Discord gives an interaction up
GIVE_UP = 30  # seconds
KEYSTROKES = [("attack", "target"), ("play", "card"), ("rule", "query"), ("card", "name")]
QUESTIONS = "noise", "can I shoot while pinned", "what does cover do", "reloding", "night vision"


class Mode(StrEnum):
    ALL = auto()
    STEADY = auto()
    COMPARE = auto()
    BREAK = auto()


@dataclass(frozen=True)
class Load:
    stored: int
    tables: int
    interval: float
    duration: float
    games: int
    hinting: float


class Usage(NamedTuple):
    work: str
    seconds: float
    resident: float  # MB
    own: float  # MB, with what processes share divided among them


class Crowd:
    """The tables of one run, and what they measured, in milliseconds."""

    def __init__(self, process: Process, missions: Iterator[Stored], load: Load) -> None:
        self.process, self.missions, self.load = process, missions, load
        self.times: dict[str, list[float]] = defaultdict(list)
        self.megabytes: list[tuple[float, float]] = []  # resident, and own
        self.cpu: Counter[str] = Counter()  # seconds, by kind of work
        self.lost = self.hurried = self.cores = 0
        self._chance = Random(1)
        self._from = self._until = 0.0

    async def play(self, warm_up: float = 0) -> None:
        self._from = perf_counter() + warm_up
        self._until = self._from + self.load.duration
        hinting = round(self.load.tables * self.load.hinting)
        tables = (self._table(hints=number < hinting) for number in range(self.load.tables))
        await asyncio.gather(self._weigh(), *tables)

    def figure(self, name: str) -> float:
        return percentile(self.times[name], REACH[name][0])

    async def _weigh(self) -> None:
        await asyncio.sleep(self._from - perf_counter())
        first, last = usage(self.process), {}
        for _ in range(10):
            await asyncio.sleep(self.load.duration / 10)
            last |= (now := usage(self.process))
            family = now.values()
            self.megabytes.append((sum(p.resident for p in family), sum(p.own for p in family)))
        for pid, used in last.items():
            self.cpu[used.work] += used.seconds - (first[pid].seconds if pid in first else 0)
        self.cores = self.cpu.total() / self.load.duration

    async def _table(self, *, hints: bool) -> None:
        """When its mission ends, or an answer never comes, a table moves to another."""
        interval = self.load.interval
        await asyncio.sleep(self._chance.uniform(0, interval))
        for mission in self.missions:
            player = Player(Venue(self.process, None, mission.guild, mission.channel), mission.user)
            try:
                for command, options in mission.script:
                    if (now := perf_counter()) >= self._until:
                        return
                    if hints:
                        await self._hint(player)
                    await self._turn(player, command, options, until=now + interval)
            except TimeoutError:
                self.lost += 1
        raise SystemExit("The tables have played every stored mission. Raise --stored.")

    async def _hint(self, player: Player) -> None:
        exchange = await self._send(player, player.typing("hint"))
        self._time(HINT, exchange, exchange.answered_at)
        if exchange.sent_at >= self._from:
            self.hurried += HURRIED in shown(exchange.answers[0]).text

    async def _turn(self, player: Player, command: str, options: dict, until: float) -> None:
        line, option = self._chance.choice(KEYSTROKES)
        key = player.typing(line, option, **{option: self._chance.choice("acrs")})
        typed = await self._send(player, key)
        self._time(SUGGEST, typed, typed.answered_at)
        if self._chance.random() < 0.2:
            question = player.typing("rule", query=self._chance.choice(QUESTIONS))
            asked = await self._send(player, question)
            self._time(RULE, asked, asked.answered_at)

        action = await self._send(player, player.typing(command, **options))
        if "`/confirm`" in shown(action.answers[0]).text:
            action = await self._send(player, player.typing("confirm"))
        channel = player.venue.channel
        await self.process.discord.until(lambda: channel.uploaded_at > action.sent_at, GIVE_UP)
        # An action that ends a turn uploads two boards. The last one counts.
        await asyncio.sleep(until - perf_counter())
        self._time(UPLOAD, action, channel.uploaded_at)

    async def _send(self, player: Player, payload: dict) -> Exchange:
        exchange = await player.send(payload, patience=GIVE_UP)
        del self.process.discord.exchanges[payload["token"]]
        if "choices" not in exchange.answers[0]:
            self._time(ACK, exchange, exchange.acknowledged_at)
        return exchange

    def _time(self, name: str, exchange: Exchange, done_at: float) -> None:
        if exchange.sent_at >= self._from:
            self.times[name].append(1000 * (done_at - exchange.sent_at))


def percentile(times: list[float], rank: int) -> float:
    return sorted(times)[ceil(len(times) * rank / 100) - 1] if times else float("nan")


def usage(process: Process) -> dict[int, Usage]:
    found = {}
    for pid in process.family():
        with suppress(OSError, KeyError):  # it has just ended
            stat = Path(f"/proc/{pid}/stat").read_text().split()
            sizes = Path(f"/proc/{pid}/smaps_rollup").read_text().splitlines()[1:]
            megabytes = {name: int(kb) * 1024 / 1e6 for name, kb, _ in map(str.split, sizes)}
            found[pid] = Usage(
                WORK.get(int(stat[18]) - os.nice(0), "thinking"),
                (int(stat[13]) + int(stat[14])) / os.sysconf("SC_CLK_TCK"),
                megabytes["Rss:"],
                megabytes["Pss:"],
            )
    return found


@asynccontextmanager
async def stocked(load: Load) -> AsyncIterator[tuple[Process, Iterator[Stored]]]:
    """The bot, not yet started, and its live missions in a random order."""
    with TemporaryDirectory() as folder:
        began, database = perf_counter(), Path(folder, "load.db")
        missions = await stock(database, load.stored, load.games)
        size = (await asyncio.to_thread(database.stat)).st_size / 1e6
        print(f"{len(missions):,} missions, {size:.0f} MB, made in {perf_counter() - began:.0f} s")
        Random(1).shuffle(missions)
        gc.freeze()  # or a full collection here, of 0.1 s, would be timed as the bot's
        async with serving() as discord, Process(discord, database, hurried=False) as process:
            discord.gateway.guilds = set(SERVERS)
            yield process, iter(missions)
            print(f"{process.log.count(' ERROR ')} errors in the bot's log\n")


async def start_up(process: Process) -> float:
    began = perf_counter()
    await process.start()
    return perf_counter() - began


async def steady(load: Load) -> None:
    print(f"{load.tables} tables, each acting every {load.interval:g} s for {load.duration:g} s")
    async with stocked(load) as (process, missions):
        await process.start()
        await (crowd := Crowd(process, missions, load)).play(WARM_UP)
        print(f"{'ms':18}{'count':>7}{'median':>8}{'p95':>8}{'p99':>8}{'worst':>8}   reach")
        for name, (rank, reach) in REACH.items():
            times = crowd.times[name]
            spread = "".join(f"{percentile(times, each):8.1f}" for each in (50, 95, 99, 100))
            verdict = "met" if crowd.figure(name) < reach else "MISSED"
            print(f"{name:18}{len(times):7}{spread}   p{rank} under {reach}: {verdict}")
        print("MB resident after each tenth:", *(f"{size:.0f}" for size, _ in crowd.megabytes))
        print("Counting shared pages once:  ", *(f"{size:.0f}" for _, size in crowd.megabytes))
        actions = len(crowd.times[UPLOAD])
        each = (f"{work} {1000 * crowd.cpu[work] / actions:.0f}" for work in WORK.values())
        print(f"The bot used {crowd.cores:.2f} cores. For each action, in ms: {', '.join(each)}.")
        print(f"{crowd.hurried} hints fell back to the autopilot.")
        print(f"{crowd.lost} actions went unanswered.")


async def compare(load: Load) -> None:
    print(f"A tenth of the missions against all of them, for {load.duration:g} s each")
    figures = []
    for stored in load.stored // 10, load.stored:
        async with stocked(replace(load, stored=stored)) as (process, missions):
            starts = []
            for _ in range(3):
                starts.append(await start_up(process))
                await process.stop(signal.SIGTERM)
            await process.start()
            await (crowd := Crowd(process, missions, load)).play()
        figures.append(
            (1000 * min(starts), percentile(crowd.times[UPLOAD], 50), crowd.figure(UPLOAD))
        )
    names = "start-up, best of 3", f"{UPLOAD}, median", f"{UPLOAD}, p95"
    for name, few, many in zip(names, *figures, strict=True):
        print(f"{name:26}{few:8.0f} ms{many:8.0f} ms{many / few:7.2f} times")
    print()


async def until_broken(load: Load) -> None:
    print(f"Half as many tables again every {load.duration:g} s, until an acknowledgement or a")
    print(f"twentieth of the boards takes over {DEADLINE} ms")
    async with stocked(load) as (process, missions):
        await process.start()
        print(f"{'tables':>7}{'asked/s':>9}{'ack p99':>9}{'worst':>8}{'upload p95':>12}", end="")
        print(f"{'lost':>6}{'cores':>7}{'MB':>6}")
        while True:
            await (crowd := Crowd(process, missions, load)).play()
            worst = percentile(crowd.times[ACK], 100)
            print(
                f"{load.tables:7}{load.tables / load.interval:9.1f}{crowd.figure(ACK):9.0f}"
                f"{worst:8.0f}{crowd.figure(UPLOAD):12.0f}{crowd.lost:6}{crowd.cores:7.2f}"
                f"{max(crowd.megabytes)[0]:6.0f}",
                flush=True,
            )
            if crowd.lost or max(worst, crowd.figure(UPLOAD)) > DEADLINE:
                return
            load = replace(load, tables=ceil(load.tables * 1.5))


RUNS = {Mode.STEADY: (steady, 600), Mode.COMPARE: (compare, 60), Mode.BREAK: (until_broken, 30)}


def main(
    mode: Mode = Mode.ALL,
    stored: Annotated[int, typer.Option(help="Missions in the database.")] = 10_000,
    tables: Annotated[int, typer.Option(help="Missions being played at once.")] = 100,
    interval: Annotated[float, typer.Option(min=2, help="Seconds between a table's actions.")] = 10,
    duration: Annotated[
        float | None, typer.Option(help="Seconds: 600 steady, 60 a comparison, 30 a step.")
    ] = None,
    games: Annotated[int, typer.Option(help="Different games to copy the missions from.")] = 6,
    hinting: Annotated[float, typer.Option(help="The share of tables that ask for hints.")] = 0.1,
) -> None:
    for each, (run, usual) in RUNS.items():
        if mode in (each, Mode.ALL):
            asyncio.run(run(Load(stored, tables, interval, duration or usual, games, hinting)))


if __name__ == "__main__":
    typer.run(main)
