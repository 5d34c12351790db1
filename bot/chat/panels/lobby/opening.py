"""Opening a mission: a new one, the last one again, or the tutorial."""

from dataclasses import replace

import discord

from bot.chat.panels.act.home import open_panel
from bot.chat.panels.lobby import setup
from bot.chat.runtime import permissions
from bot.chat.runtime.base_client import Interaction
from bot.chat.runtime.context import PlayerContext
from bot.chat.runtime.serving import Response, at_table, channel_of, live_table, server_of, user_of
from bot.chat.ui.layout import AddressedScreen
from bot.chat.ui.screens import GO, Button, Control, Screen, Verb, notice
from bot.narration.text import bold, plain
from bot.store.records import Role, Status
from bot.tables import guests, lobby
from bot.tables.packs import FrozenPack
from bot.tables.state import Denied, Lobby
from bot.tables.table import Table
from bot.tutorial import pack


async def new_mission(
    interaction: Interaction,
    chosen: Lobby,
    cards: FrozenPack | None,
    *,
    thread: bool = False,
    after: Table | None = None,
) -> Response:
    channel_id = await _open_thread(interaction) if thread else channel_of(interaction)
    table = await _create(interaction, channel_id, chosen, cards, after)
    if thread:
        interaction.client.publisher.nudge(channel_id)
        return notice(f"The briefing for {bold(table.title)} is in <#{channel_id}>.")
    others = "Friends can press **Join** on the briefing, or you can start alone."
    if guests.with_role(table, Role.INVITED):
        others = "I have offered the others their seats."
    screen = Screen().say(f"You have the first seat for {bold(table.title)}. {others}")
    screen.buttons(Button("Start", Control(Verb.START), GO))
    return AddressedScreen(screen, table.mission.id)


async def play_again(interaction: Interaction, mission_id: int) -> Response:
    permissions.require(interaction)
    tables, channel_id = interaction.client.tables, channel_of(interaction)
    if (latest := await tables.load(channel_id)).status is Status.LOBBY:
        if guests.role_of(latest, interaction.user.id) is Role.INVITED:
            return await at_table(interaction, _take_seat, latest.mission.id)
        raise Denied("The next briefing is already up. **Join** and **Start** are under it.")
    old = await tables.load(channel_id, mission_id)
    if old.lobby.tutorial:
        return await new_mission(interaction, lobby.ready_made(tables.pack), None)
    # An onlooker gets the same mission, but does not get to ping its players.
    group = old if old.find_seat(interaction.user.id) else None
    return await new_mission(interaction, lobby.again(old), old.frozen_pack, after=group)


def _take_seat(ctx: PlayerContext) -> Screen:
    return replace(setup.join(ctx), echo=False)


async def begin_tutorial(interaction: Interaction) -> AddressedScreen:
    permissions.require(interaction)
    if not (table := await live_table(interaction)):
        chosen = lobby.ready_made(pack())
        chosen.tutorial = True
        table = await _create(interaction, channel_of(interaction), chosen, FrozenPack.of(pack()))
    if not (table.lobby.tutorial and table.find_seat(interaction.user.id)):
        raise Denied(
            "A mission is under way in this channel, and the tutorial needs one to itself. "
            "Use `/tutorial` in another channel or a new thread."
        )
    return await at_table(interaction, _begin_or_resume, table.mission.id)


def _begin_or_resume(ctx: PlayerContext) -> Screen:
    if ctx.table.status is Status.LOBBY:
        lobby.start(ctx.table, ctx.user)
    return open_panel(ctx)


async def _create(
    interaction: Interaction,
    channel_id: int,
    chosen: Lobby,
    cards: FrozenPack | None,
    after: Table | None = None,
) -> Table:
    where = server_of(interaction), channel_id
    return await interaction.client.tables.create(
        *where, user_of(interaction), chosen, cards, after
    )


async def _open_thread(interaction: Interaction) -> int:
    channel = interaction.channel
    if not isinstance(channel, discord.TextChannel):
        raise Denied("I can only open a thread in a text channel. Leave `thread` out to play here.")
    try:
        opened = await channel.create_thread(
            name=f"Shadow War with {interaction.user.display_name}",
            type=discord.ChannelType.public_thread,
            auto_archive_duration=10080,
        )
    except discord.Forbidden as error:
        raise Denied(f"Discord would not let me open a thread: {plain(error.text)}") from error
    return opened.id
