"""/challenge."""

from typing import Literal

from discord import app_commands

from bot.chat.panels.challenge import announcing, playing, standings
from bot.chat.runtime.base_client import Interaction
from bot.chat.runtime.serving import serve
from bot.tables.state import Pace

challenge = app_commands.Group(
    name="challenge", description="The weekly challenge: one deal for everyone, with standings"
)


@challenge.command(description="Play this week's deal in a private thread. First attempts count")
@app_commands.describe(pace="Live, or by post: I ping whoever is waited for")
async def play(interaction: Interaction, pace: Literal["live", "post"] | None = None) -> None:
    await serve(interaction, lambda: playing.play(interaction, Pace(pace) if pace else None))


@challenge.command(name="standings", description="This server's scores this week, and past winners")
async def standings_(interaction: Interaction) -> None:
    await serve(interaction, lambda: standings.show(interaction))


@challenge.command(description="For moderators: announce each new week in this channel")
@app_commands.describe(on="False stops the announcements here")
async def announce(interaction: Interaction, on: bool = True) -> None:
    await serve(interaction, lambda: announcing.turn(interaction, on=on))
