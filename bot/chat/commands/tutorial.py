"""/tutorial."""

from contextlib import suppress

from discord import app_commands

from bot.chat.panels.act.home import open_panel
from bot.chat.runtime import permissions
from bot.chat.runtime.base_client import Interaction
from bot.chat.runtime.context import PlayerContext
from bot.chat.runtime.serving import at_table, channel_of, serve, user_of
from bot.chat.ui.layout import AddressedScreen
from bot.chat.ui.screens import Screen
from bot.store.records import Status
from bot.tables import lobby
from bot.tables.packs import FrozenPack
from bot.tables.state import Denied
from bot.tables.table import Table
from bot.tutorial import pack


@app_commands.command(description="Learn the game in ten minutes, on a mission of your own")
async def tutorial(interaction: Interaction) -> None:
    async def work() -> AddressedScreen:
        if obstacle := permissions.obstacle(interaction):
            raise Denied(obstacle)
        table = await _live_table(interaction) or await _new_table(interaction)
        if not (table.lobby.tutorial and table.find_seat(interaction.user.id)):
            raise Denied(
                "A mission is under way in this channel, and the tutorial needs one to itself. "
                "Use `/tutorial` in another channel or a new thread."
            )
        return await at_table(interaction, _begin_or_resume, table.mission.id)

    await serve(interaction, work)


async def _live_table(interaction: Interaction) -> Table | None:
    with suppress(Denied):
        table = await interaction.client.tables.load(channel_of(interaction))
        return table if table.status.live else None
    return None


async def _new_table(interaction: Interaction) -> Table:
    chosen = lobby.ready_made(pack())
    chosen.tutorial = True
    where = interaction.guild_id or 0, channel_of(interaction)
    return await interaction.client.tables.create(
        *where, user_of(interaction), chosen, FrozenPack.of(pack())
    )


def _begin_or_resume(ctx: PlayerContext) -> Screen:
    if ctx.table.status is Status.LOBBY:
        lobby.start(ctx.table, ctx.user)
    return open_panel(ctx)
