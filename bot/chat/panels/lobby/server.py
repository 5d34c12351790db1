"""A server's open tables, and its defaults for a new mission."""

from collections.abc import Mapping

import discord

from bot.chat.runtime import permissions
from bot.chat.runtime.base_client import Interaction
from bot.chat.runtime.serving import server_of
from bot.chat.ui.formatting import ACCESS, link, when
from bot.chat.ui.screens import Screen
from bot.narration.text import pages, plain
from bot.store.records import Role, Status
from bot.tables import guests, seating
from bot.tables.state import Access, Defaults, Denied
from bot.tables.table import Table
from engine.queries import count

MOST_LISTED = 10


async def add_open_tables(screen: Screen, interaction: Interaction) -> Screen:
    """Those that the player could join unasked, in channels that they can see."""
    tables, lines = interaction.client.tables, []
    for channel_id, mission_id in await tables.store.live_in(server_of(interaction)):
        if permissions.can_see(interaction, channel_id):
            table = await tables.load_cached(channel_id, mission_id)
            try:
                if offer := _offer(table, interaction.user.id):
                    lines.append(
                        f"- [{plain(table.title)}]({link(table)}) in <#{channel_id}>: {offer}"
                    )
            except ValueError:
                continue  # a damaged mission has nothing to offer
        if len(lines) > MOST_LISTED:
            break
    first, *rest = pages(lines[:MOST_LISTED], 1300)
    more = "-# There are more." * bool(rest or lines[MOST_LISTED:])
    return screen.say("### Open tables", first, more) if lines else screen


def _offer(table: Table, user_id: int) -> str | None:
    role, lobby = guests.role_of(table, user_id), table.lobby
    if table.find_seat(user_id) or role is Role.REMOVED or lobby.tutorial:
        return None
    if role is Role.INVITED:
        return "**you are invited**"
    players = count(sum(not seat.vacant for seat in table.seats), "player")
    facts = f"{'by post' if table.by_post else 'live'}, {players}"
    room = seating.has_room(table)
    if table.status is Status.PLAYING and lobby.challenge:
        return None  # its link would lead to this week's cards
    if table.status is Status.PLAYING:
        return f"turn {table.board.turn}, {facts}" if room and lobby.access is Access.OPEN else None
    if lobby.access is Access.INVITE or not (room or lobby.starts_at):
        return None
    start = when(lobby.starts_at, "f") if lobby.starts_at else "not started"
    return f"{start}, {facts}{', waiting list' * (not room)}"


async def defaults(interaction: Interaction, changes: Mapping[str, object]) -> Screen:
    """Anyone may look. They hold in every channel, so one channel's moderator may not set them."""
    tables, guild_id, member = interaction.client.tables, server_of(interaction), interaction.user
    chosen = await tables.defaults_of(guild_id)
    if changes:
        everywhere = isinstance(member, discord.Member) and member.guild_permissions.manage_channels
        if not (everywhere or interaction.permissions.manage_guild):
            raise Denied(
                "Only someone who can manage this server, or all its channels, can do that."
            )
        chosen = Defaults.model_validate(chosen.model_dump() | dict(changes))
        await tables.set_defaults(guild_id, chosen)
    packs = [each.name for each in await interaction.client.packs.listings(guild_id)]
    return Screen().say(
        "### New missions in this server",
        f"- Pace: {chosen.pace}",
        f"- Played in {'a new thread' if chosen.thread else 'the channel itself'}",
        f"- {ACCESS[chosen.access]}",
        f"- Pack: {plain(chosen.pack if chosen.pack in packs else tables.pack.name)}",
        "-# An option of `/mission new` overrides its default.",
    )
