"""The real `shadowwar run`, in a process of its own. Or just the bot, in this one."""

import asyncio
import signal
import sys
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from types import SimpleNamespace

from discord import Client

from tests.cli.shell import ROOT, environment
from tests.cli.stand_in import TOKEN
from tests.loopback.launcher import pointed_at
from tests.loopback.server import PATIENCE


class Process:
    """Leaving the `async with` kills it. Its log must never hold the token."""

    def __init__(self, discord, database, *, hurried=True, **settings):
        self.discord, self.database, self.log = discord, database, ""
        self._arguments = [str(discord.port), *["--hurried"] * hurried, "run"]
        self._settings = {"DISCORD_TOKEN": TOKEN, "SHADOWWAR_DB": str(database)} | settings
        self._process = self._reader = None

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_):
        if self._process:
            await self.stop(signal.SIGKILL)
        assert TOKEN not in self.log

    @property
    def pid(self):
        return self._process.pid

    @property
    def ended(self):
        return self._reader.done()

    def family(self):
        """Its own id, then its children's. Linux only."""
        family = [self.pid]
        for stat in Path("/proc").glob("[0-9]*/stat"):
            with suppress(OSError):  # that process has just ended
                if int(stat.read_text().rpartition(")")[2].split()[1]) == self.pid:
                    family.append(int(stat.parent.name))
        return family

    async def launch(self):
        self._process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "tests.loopback.launcher", *self._arguments),
            cwd=self.database.parent,
            env=environment(PYTHONPATH=str(ROOT), **self._settings),
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )
        self._reader = asyncio.create_task(self._read())
        self._reader.add_done_callback(lambda _: self.discord.changed())

    async def start(self):
        """Launch it, and wait until it is at the gateway."""
        self.discord.gateway.sessions.clear()
        await self.launch()
        await self.discord.until(lambda: self.discord.gateway.open or self.ended)
        assert not self.ended, self.log

    def send(self, number):
        with suppress(ProcessLookupError):
            self._process.send_signal(number)

    async def stop(self, number):
        self.send(number)
        return await self.status()

    async def status(self):
        await asyncio.wait_for(asyncio.shield(self._reader), PATIENCE)
        return self._process.returncode

    async def logs(self, text):
        await self.discord.until(lambda: text in self.log)

    async def _read(self):
        async for line in self._process.stdout:
            self.log += line.decode()
            self.discord.changed()
        await self._process.wait()


@asynccontextmanager
async def running_here(discord, bot):
    """Quicker, and with no rate limit, chores or drawing process."""
    bot.room, bot.shelf = bot.tables, bot.packs  # as the frozen tests/releases spells them
    with pointed_at(discord.port):
        running = asyncio.create_task(Client.start(bot, TOKEN))
        running.add_done_callback(lambda _: discord.changed())
        try:
            await discord.until(lambda: discord.gateway.open or running.done())
            if running.done():
                running.result()
            yield SimpleNamespace(discord=discord, bot=bot, ended=False)
        finally:
            running.cancel()
            await bot.close()
