"""The Snooze button under a ping."""

from bot.chat.runtime.base_client import Interaction
from bot.chat.runtime.serving import channel_of
from bot.chat.ui.formatting import when
from bot.chat.ui.layout import AddressedScreen
from bot.chat.ui.screens import Button, Control, Screen, Verb
from bot.tables import reminders


async def snooze(interaction: Interaction, mission_id: int, hours: int) -> AddressedScreen:
    """The one control that also works outside its mission's channel: in a DM."""
    tables = interaction.client.tables
    in_dm = interaction.guild_id is None
    channel_id = await tables.store.channel_of(mission_id) if in_dm else channel_of(interaction)
    async with tables.edit(channel_id, mission_id) as table:
        until = reminders.snooze(table, table.seat_of(interaction.user.id), hours)
    longer = {"A day": 24, "Three days": 72}
    screen = Screen().say(f"I will remind you {when(until)}, or as soon after as `/prefs` allow.")
    screen.buttons(*(Button(label, Control(Verb.SNOOZE, h)) for label, h in longer.items()))
    return AddressedScreen(screen, mission_id)
