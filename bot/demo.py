"""The real bot in simcord's simulated Discord, served to a browser on loopback."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import simcord
from simcord.preview._server import PreviewServer

from bot.app import create_bot
from bot.settings import Settings

PLAYERS = "Alex", "Blake"
TOPIC = "A real mission in a simulated Discord. Use the buttons, or type / for commands."
PATIENCE = 60  # seconds that a click may take; simcord's own 5 are too few for a busy computer

# A board has no height until it loads, so each redraw would move the page and close any select.
STEADY_BOARDS = """
.gallery-item { aspect-ratio: 16 / 10; overflow: hidden; }
.gallery-item .media-lightbox-trigger { width: 100%; }
.gallery-item .gallery-image { aspect-ratio: 16 / 10; object-fit: contain; }
"""
NO_DEVELOPER_TOOLS = """
#messages-sidebar, #messages-toggle, #capture-open, #inspector-toggle, #view-action-output {
  display: none !important;
}
"""


class DemoError(Exception):
    """The page cannot be served."""


async def serve(port: int, announce: Callable[[str], None]) -> None:
    """Until it is cancelled or ended from the page. `announce` is given the page's address."""
    with TemporaryDirectory(prefix="shadowwar-demo-") as folder, _mended_styles(Path(folder)):
        bot = create_bot(Settings(_env_file=None, shadowwar_db=Path(folder, "demo.db")))
        try:
            async with (
                simcord.run(bot, settle_timeout=PATIENCE, check_errors=False) as env,
                await _briefing_room(env, port) as page,
            ):
                announce(page.url)
                await page.wait_closed()
        except simcord.SetupError as error:
            raise DemoError(error) from error
        finally:
            await bot.database.close()


async def _briefing_room(env: simcord.Env, port: int) -> simcord.Preview:
    env.backend.bot_user.name = "Shadow War"
    guild = env.create_guild("Shadow War demo")
    channel = guild.create_text_channel("operations", topic=TOPIC)
    players = [guild.add_member(env.create_user(name)) for name in PLAYERS]
    await players[0].slash(channel, "mission new")
    return env.preview(channel, viewers=players, layout="channel", port=port or None)


@contextmanager
def _mended_styles(folder: Path) -> Iterator[None]:
    """simcord has no setting for styles, so point its table of files at a copy with ours added."""
    original = files("simcord.preview") / "static" / "preview.css"
    mended = folder / "preview.css"
    styles = original.read_text(encoding="utf-8") + STEADY_BOARDS + NO_DEVELOPER_TOOLS
    mended.write_text(styles, encoding="utf-8")
    with (
        patch.dict(PreviewServer._STATIC_FILES, {"/preview.css": str(mended)}),
        patch.dict(PreviewServer._STATIC_CONTENT_TYPES, {str(mended): "text/css"}),
    ):
        yield
