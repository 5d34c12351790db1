"""The real bot in simcord's simulated Discord, served to a browser on loopback."""

import asyncio
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

import simcord

from bot.app import create_bot
from bot.demo.clock import RunningClock
from bot.demo.page_files import extended_page
from bot.demo.preview import DemoPreview
from bot.settings import Settings

PLAYERS = "Alex", "Blake"
TOPICS = {
    "general": "The real bot in a simulated Discord. Type / for its commands.",
    "operations": "A briefing is waiting. Start alone, or view it as Blake and press Join.",
    "by-post": "Try /mission new pace:post, then move the clock on a day.",
}
PATIENCE = 60  # seconds that a click may take; simcord's own 5 are too few for a busy computer


class DemoError(Exception):
    """The page cannot be served."""


async def serve(port: int, announce: Callable[[str], None]) -> None:
    """Until it is cancelled or ended from the page. `announce` is given the page's address."""
    with TemporaryDirectory(prefix="shadowwar-demo-") as folder, extended_page(Path(folder)):
        bot = create_bot(Settings(_env_file=None, shadowwar_db=Path(folder, "demo.db")))
        try:
            async with simcord.run(bot, settle_timeout=PATIENCE, check_errors=False) as env:
                preview = await _furnished(env, port)
                async with preview, asyncio.TaskGroup() as tasks:
                    announce(preview.url)
                    ticking = tasks.create_task(preview.keep_time())
                    await preview.wait_closed()
                    ticking.cancel()
        except simcord.SetupError as error:
            raise DemoError(error) from error
        finally:
            await bot.database.close()


async def _furnished(env: simcord.Env, port: int) -> DemoPreview:
    """The page opens on a channel with no mission, so that any first command works."""
    clock = RunningClock(env)
    await clock.catch_up()
    env.backend.bot_user.name = "Shadow War"
    users = [env.create_user(name) for name in PLAYERS]
    guild = env.create_guild("Shadow War demo", owner=users[0])  # who may then upload packs
    general, operations, _ = (guild.create_text_channel(n, topic=t) for n, t in TOPICS.items())
    players = [guild.add_member(user) for user in users]
    await players[0].slash(operations, "mission new")
    return DemoPreview(clock, general, players, port)
