"""/rule and /tutorial."""

from discord import app_commands
from discord.app_commands import Choice

from bot.chat.commands.matching import MOST_SUGGESTIONS, SEPARATOR
from bot.chat.panels import rulebook
from bot.chat.panels.lobby.opening import begin_tutorial
from bot.chat.runtime.base_client import Interaction
from bot.chat.runtime.serving import serve, serve_at_once
from bot.lookup.search import complete


async def _pages(_: Interaction, typed: str) -> list[Choice[str]]:
    return [
        Choice(name=f"{page.title}{SEPARATOR}{page.chapter}", value=page.title)
        for page in complete(_asked(typed))[:MOST_SUGGESTIONS]
    ]


def _asked(typed: str) -> str:
    """Discord sends back a whole suggestion when a player edits the command."""
    return typed.partition(SEPARATOR)[0]


@app_commands.command(description="Look up a rule, or read the rulebook")
@app_commands.describe(query="A keyword, an abbreviation or a question. The contents, if left out")
@app_commands.autocomplete(query=_pages)
async def rule(interaction: Interaction, query: str = "") -> None:
    await serve_at_once(interaction, lambda: rulebook.look_up(interaction, _asked(query)))


@app_commands.command(description="Learn the game in ten minutes, on a mission of your own")
async def tutorial(interaction: Interaction) -> None:
    await serve(interaction, lambda: begin_tutorial(interaction))
