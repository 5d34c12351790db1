"""A form. It has to be the first response to its button, whose id it takes."""

from collections.abc import Iterable
from contextlib import suppress

import discord
from discord import ui

from bot.chat.runtime.base_client import Interaction
from bot.chat.runtime.serving import payload
from bot.chat.ui import addresses
from bot.chat.ui.addresses import PublicAddress
from bot.chat.ui.screens import Verb
from bot.narration.text import clipped

LONGEST_TITLE, LONGEST_NOTE, LONGEST_TEXT = 45, 100, 4000
MOST_FIELDS = 5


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
    await send_fields(interaction, title, [ui.Label(text=label, component=field)])


async def send_fields(
    interaction: Interaction, title: str, fields: Iterable[ui.Label[ui.Modal]]
) -> None:
    form = ui.Modal(
        title=clipped(title, LONGEST_TITLE), custom_id=payload(interaction)["custom_id"]
    )
    for field in fields:
        form.add_item(field)
    form.stop()  # so that it is routed by its id, restart or not
    with suppress(discord.HTTPException):
        await interaction.response.send_modal(form)
