"""A form of one field. It has to be the first response to its button, whose id it takes."""

from contextlib import suppress

import discord
from discord import ui

from bot.chat.runtime.base_client import Interaction
from bot.chat.runtime.serving import payload
from bot.chat.ui import addresses
from bot.chat.ui.addresses import PublicAddress
from bot.chat.ui.screens import Verb
from bot.narration.text import clipped

LONGEST_TITLE = 45


def asked_for(interaction: Interaction, verb: Verb) -> PublicAddress | None:
    """The address of the button, if this is a press of one with that verb and not its form."""
    address = addresses.read(payload(interaction)["custom_id"])
    pressed = interaction.type is discord.InteractionType.component
    if pressed and isinstance(address, PublicAddress) and address.control.verb is verb:
        return address
    return None


async def send(
    interaction: Interaction, title: str, label: str, text: str | None, longest: int
) -> None:
    field: ui.TextInput[ui.Modal] = ui.TextInput(default=text, required=False, max_length=longest)
    form = ui.Modal(
        title=clipped(title, LONGEST_TITLE), custom_id=payload(interaction)["custom_id"]
    )
    form.add_item(ui.Label(text=label, component=field))
    form.stop()  # so that it is routed by its id, restart or not
    with suppress(discord.HTTPException):
        await interaction.response.send_modal(form)
