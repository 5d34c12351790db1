"""The Snooze button under a ping."""

from bot.chat.host import Interaction
from bot.chat.layout import Sealed
from bot.chat.screens import Button, Control, Screen, Verb
from bot.chat.serving import channel_of
from bot.chat.sitting import when
from bot.tables import summons


async def snooze(interaction: Interaction, mission_id: int, hours: int) -> Sealed:
    """The one control that also works outside its mission's channel: in a DM."""
    room = interaction.client.room
    in_dm = interaction.guild_id is None
    channel_id = await room.store.channel_of(mission_id) if in_dm else channel_of(interaction)
    async with room.visit(channel_id, mission_id) as table:
        until = summons.snooze(table, table.seat_of(interaction.user.id), hours)
    longer = {"A day": 24, "Three days": 72}
    screen = Screen().say(f"I will remind you {when(until)}, or as soon after as `/prefs` allow.")
    screen.buttons(*(Button(label, Control(Verb.SNOOZE, h)) for label, h in longer.items()))
    return Sealed(screen, mission_id)
