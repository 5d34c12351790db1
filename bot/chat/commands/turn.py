"""/act, /wait, /done and /confirm."""

from discord import app_commands

from bot.chat.panels import controls
from bot.chat.panels.act import readiness
from bot.chat.panels.team import catching_up
from bot.chat.runtime.base_client import Interaction
from bot.chat.runtime.serving import serve, serve_at_table
from bot.chat.ui.intents import Ready
from bot.store.records import Readiness


@app_commands.command(description="Open your Act panel: everything that you can do now")
async def act(interaction: Interaction) -> None:
    await serve_at_table(interaction, catching_up.returning)


@app_commands.command(description="Nothing to do this turn, unless things change")
async def wait(interaction: Interaction) -> None:
    await serve_at_table(interaction, lambda ctx: readiness.ready(ctx, Ready(Readiness.WAITING)))


@app_commands.command(description="Finish your turn. The Hostiles move when everyone has")
@app_commands.describe(take_back="You are not done or waiting after all")
async def done(interaction: Interaction, take_back: bool = False) -> None:
    intent = Ready(Readiness.ACTING if take_back else Readiness.DONE)
    await serve_at_table(interaction, lambda ctx: readiness.ready(ctx, intent))


@app_commands.command(description="Go ahead with what I just asked you about")
async def confirm(interaction: Interaction) -> None:
    await serve(interaction, lambda: controls.confirm(interaction))
