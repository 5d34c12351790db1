"""/act, /wait, /done and /confirm."""

from discord import app_commands

from bot.chat import controls
from bot.chat.host import Interaction
from bot.chat.intents import Ready
from bot.chat.panels import readiness
from bot.chat.serving import serve, serve_at_table
from bot.chat.team import catching_up
from bot.store.records import Readiness


@app_commands.command(description="Open your Act panel: everything that you can do now")
async def act(interaction: Interaction) -> None:
    await serve_at_table(interaction, catching_up.returning)


@app_commands.command(description="Nothing to do this turn, unless things change")
async def wait(interaction: Interaction) -> None:
    await serve_at_table(interaction, lambda s: readiness.ready(s, Ready(Readiness.WAITING)))


@app_commands.command(description="Finish your turn. The Hostiles move when everyone has")
@app_commands.describe(take_back="You are not done or waiting after all")
async def done(interaction: Interaction, take_back: bool = False) -> None:
    intent = Ready(Readiness.ACTING if take_back else Readiness.DONE)
    await serve_at_table(interaction, lambda sitting: readiness.ready(sitting, intent))


@app_commands.command(description="Go ahead with what I just asked you about")
async def confirm(interaction: Interaction) -> None:
    await serve(interaction, lambda: controls.confirm(interaction))
