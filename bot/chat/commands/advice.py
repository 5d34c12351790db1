"""/odds and /hint."""

from discord import app_commands

from bot.chat.commands import names
from bot.chat.commands.matching import completer, match
from bot.chat.host import Interaction
from bot.chat.panels import hints
from bot.chat.panels import odds as odds_panel
from bot.chat.screens import Screen
from bot.chat.serving import serve_at_table
from bot.chat.sitting import Sitting


@app_commands.command(description="Exact odds against a Hostile, or what the Hostile Turn holds")
@app_commands.describe(
    target="Its letter or name. Leave it out for the turn's forecast",
    soldier="Whose weapons to compare. Your nearest Soldier's, if left out",
)
@app_commands.autocomplete(
    target=completer(lambda sitting, _: names.hostiles(sitting)), soldier=completer(names.squad)
)
async def odds(
    interaction: Interaction, target: str | None = None, soldier: str | None = None
) -> None:
    def handle(sitting: Sitting) -> Screen:
        letter = match(target, names.hostiles(sitting), "Hostile") if target else None
        number = match(soldier, names.squad(sitting), "Soldier") if soldier else None
        return odds_panel.show(sitting, letter, number)

    await serve_at_table(interaction, handle)


@app_commands.command(description="What the autopilot would do in your place, and why")
async def hint(interaction: Interaction) -> None:
    await serve_at_table(interaction, hints.hint)
