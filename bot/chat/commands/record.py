"""/record."""

import discord
from discord import app_commands

from bot.chat.panels.service_record import show
from bot.chat.runtime.base_client import Interaction
from bot.chat.runtime.serving import serve
from bot.chat.ui.screens import Screen
from bot.tables.state import Denied


@app_commands.command(description="Your wins, best scores, medals and past missions")
@app_commands.describe(
    player="Somebody else's record in this server",
    server="The whole server's record",
)
async def record(
    interaction: Interaction, player: discord.User | None = None, server: bool = False
) -> None:
    async def work() -> Screen:
        if player and server:
            raise Denied("Give either `player` or `server`: I show one record at a time.")
        return await show(interaction, None if server else (player or interaction.user).id)

    await serve(interaction, work)
