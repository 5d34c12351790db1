"""The debrief's button, which opens the next briefing."""

from bot.chat import permissions
from bot.chat.host import Interaction
from bot.chat.layout import Sealed
from bot.chat.panels.lobby import first_seat
from bot.chat.serving import channel_of, user_of
from bot.store.records import Status
from bot.tables import lobby
from bot.tables.state import Denied


async def play_again(interaction: Interaction, mission_id: int) -> Sealed:
    if obstacle := permissions.obstacle(interaction):
        raise Denied(obstacle)
    room, channel_id = interaction.client.room, channel_of(interaction)
    if (await room.look(channel_id)).status is Status.LOBBY:
        raise Denied("The next briefing is already up. **Join** and **Start** are under it.")
    old = await room.look(channel_id, mission_id)
    where = old.mission.guild_id, channel_id, user_of(interaction)
    if old.lobby.tutorial:
        table = await room.create(*where, lobby.ready_made(room.pack))
    else:
        table = await room.create(*where, lobby.again(old), old.frozen_pack)
    return Sealed(first_seat(table), table.mission.id)
