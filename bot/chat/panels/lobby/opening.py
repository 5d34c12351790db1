"""The debrief's button, which opens the next briefing."""

from bot.chat.panels.lobby.setup import first_seat
from bot.chat.runtime import permissions
from bot.chat.runtime.base_client import Interaction
from bot.chat.runtime.serving import channel_of, user_of
from bot.chat.ui.layout import AddressedScreen
from bot.store.records import Status
from bot.tables import lobby
from bot.tables.state import Denied


async def play_again(interaction: Interaction, mission_id: int) -> AddressedScreen:
    if obstacle := permissions.obstacle(interaction):
        raise Denied(obstacle)
    tables, channel_id = interaction.client.tables, channel_of(interaction)
    if (await tables.load(channel_id)).status is Status.LOBBY:
        raise Denied("The next briefing is already up. **Join** and **Start** are under it.")
    old = await tables.load(channel_id, mission_id)
    where = old.mission.guild_id, channel_id, user_of(interaction)
    if old.lobby.tutorial:
        table = await tables.create(*where, lobby.ready_made(tables.pack))
    else:
        table = await tables.create(*where, lobby.again(old), old.frozen_pack)
    return AddressedScreen(first_seat(table), table.mission.id)
