"""/privacy."""

from discord import app_commands

from bot.chat.panels.privacy import show
from bot.chat.runtime.base_client import Interaction
from bot.chat.runtime.serving import serve


@app_commands.command(description="See what I keep about you, or delete it")
async def privacy(interaction: Interaction) -> None:
    await serve(interaction, lambda: show(interaction))
