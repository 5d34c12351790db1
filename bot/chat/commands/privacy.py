"""/privacy."""

from discord import app_commands

from bot.chat.host import Interaction
from bot.chat.privacy import show
from bot.chat.serving import serve


@app_commands.command(description="See what I keep about you, or delete it")
async def privacy(interaction: Interaction) -> None:
    await serve(interaction, lambda: show(interaction))
