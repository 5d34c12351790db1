"""The team's plan: a line on the turn message, which anyone seated can edit."""

from contextlib import suppress

import discord
from discord import ui

from bot.chat.runtime.base_client import Interaction
from bot.chat.runtime.context import PlayerContext
from bot.chat.runtime.serving import channel_of, payload
from bot.chat.ui import addresses
from bot.chat.ui.addresses import PublicAddress
from bot.chat.ui.screens import Control, Screen, Verb, notice
from bot.store.records import Status
from bot.tables.state import Denied, TeamPlan
from engine.errors import PackError, SaveError

LONGEST = 200


async def opened_form(interaction: Interaction) -> bool:
    """A form has to be the first response to its button, so this comes before all else."""
    address = addresses.read(payload(interaction)["custom_id"])
    pressed = interaction.type is discord.InteractionType.component
    if not (pressed and isinstance(address, PublicAddress) and address.control.verb is Verb.PLAN):
        return False
    with suppress(Denied, SaveError, PackError):  # the usual route says why not
        table = await interaction.client.tables.load(channel_of(interaction), address.mission)
        table.require(Status.PLAYING)
        table.seat_of(interaction.user.id)
        text = table.state.plan.text if table.state.plan else None
        field: ui.TextInput[ui.Modal] = ui.TextInput(
            default=text, required=False, max_length=LONGEST
        )
        form = ui.Modal(title="The team's plan", custom_id=str(address))
        form.add_item(ui.Label(text="Leave it empty to remove it", component=field))
        form.stop()  # so that it is routed by its id, restart or not
        with suppress(discord.HTTPException):
            await interaction.response.send_modal(form)
        return True
    return False


def submitted(ctx: PlayerContext, _: Control) -> Screen:
    return write(ctx, "".join(ctx.values))


def write(ctx: PlayerContext, text: str) -> Screen:
    table, text = ctx.table, " ".join(text.split())[:LONGEST]
    table.require(Status.PLAYING)
    seat = ctx.seat.number
    table.state.plan = TeamPlan(seat=seat, text=text) if text else None
    table.touch()
    screen = notice("The plan is on the turn message." if text else "The plan is removed.")
    screen.aside = True
    return screen
