"""/act, /wait, /done, /confirm, /odds and /hint."""

from discord import app_commands

from bot.chat.commands import names
from bot.chat.commands.matching import completer, match
from bot.chat.panels import controls
from bot.chat.panels.act import hints, readiness
from bot.chat.panels.look import odds as odds_panel
from bot.chat.panels.team import catching_up
from bot.chat.runtime.base_client import Interaction
from bot.chat.runtime.context import PlayerContext
from bot.chat.runtime.serving import serve, serve_at_table
from bot.chat.ui.intents import Ready
from bot.chat.ui.screens import Screen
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


@app_commands.command(description="Exact odds against a Hostile, or what the Hostile Turn holds")
@app_commands.describe(
    target="Its letter or name. Leave it out for the turn's forecast",
    soldier="Whose weapons to compare. Your nearest Soldier's, if left out",
)
@app_commands.autocomplete(
    target=completer(lambda ctx, _: names.hostiles(ctx)), soldier=completer(names.squad)
)
async def odds(
    interaction: Interaction, target: str | None = None, soldier: str | None = None
) -> None:
    def handle(ctx: PlayerContext) -> Screen:
        letter = match(target, names.hostiles(ctx), "Hostile") if target else None
        number = match(soldier, names.squad(ctx), "Soldier") if soldier else None
        return odds_panel.show(ctx, letter, number)

    await serve_at_table(interaction, handle)


@app_commands.command(description="The best move in your place, why, and what else is worth a look")
async def hint(interaction: Interaction) -> None:
    await serve_at_table(interaction, hints.hint)
