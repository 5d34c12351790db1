"""The Snooze button under a ping."""

from bot.chat.host import Interaction
from bot.chat.layout import Sealed
from bot.chat.screens import Button, Control, Screen, Verb
from bot.chat.sitting import when
from bot.tables import summons


async def snooze(interaction: Interaction, mission_id: int, hours: int) -> Sealed:
    """The button may be in a DM, so it finds the mission by the player's seat, not the channel."""
    room = interaction.client.room
    async with room.visit(await room.store.channel_of(mission_id), mission_id) as table:
        until = summons.snooze(table, table.seat_of(interaction.user.id), hours)
    longer = {"A day": 24, "Three days": 72}
    screen = Screen().say(f"I will not remind you of this mission before {when(until, 'f')}.")
    screen.buttons(*(Button(label, Control(Verb.SNOOZE, h)) for label, h in longer.items()))
    return Sealed(screen, mission_id)
