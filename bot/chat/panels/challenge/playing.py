"""Opening a briefing of this week's deal, where the rest of the server will not see it."""

import asyncio
from contextlib import suppress
from datetime import date
from functools import partial
from weakref import WeakValueDictionary

import discord

from bot.chat.panels.lobby import opening
from bot.chat.panels.lobby.opening import Place
from bot.chat.runtime import permissions
from bot.chat.runtime.base_client import Interaction
from bot.chat.runtime.serving import channel_of, say_meanwhile, server_of, user_of
from bot.chat.ui.screens import Screen, Tone, notice
from bot.narration.text import bold
from bot.tables.challenge import dealing, weeks
from bot.tables.state import Denied, Pace
from bot.tables.table import Table

BUSY = (
    "I could not rate a deal for this week just now, and I offer none unrated. "
    "Try again in a minute."
)
IN_PUBLIC = (
    "⚠️ I cannot open a private thread here, so anyone who looks will see the cards once you start. "
    "For one, I need **Create Private Threads** in an ordinary text channel."
)

# By user, so that asking twice opens one thread.
_locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()


async def play(interaction: Interaction, pace: Pace | None = None) -> Screen:
    async with _locks.setdefault(interaction.user.id, asyncio.Lock()):
        week = weeks.week_of(interaction.client.tables.clock())
        table = await _under_way(interaction, week)
        if table and await _let_back_in(interaction, table.mission.channel_id):
            where = f"<#{table.mission.channel_id}>"
            return notice(f"You already have a seat at {bold(table.title)}, in {where}.")
        return await _open(interaction, week, pace)


async def pressed(interaction: Interaction) -> Screen:
    """The button may be in a channel for news, where nobody wants a game in the open."""
    if _place(interaction) is not Place.PRIVATE_THREAD:
        raise Denied(
            "I cannot open a private thread here. Use `/challenge play` where you play missions."
        )
    return await play(interaction)


async def _open(interaction: Interaction, week: date, pace: Pace | None) -> Screen:
    tables, channel_id = interaction.client.tables, channel_of(interaction)
    place = _place(interaction)
    private = place is Place.PRIVATE_THREAD
    permissions.require(interaction, new_thread=place is not Place.HERE, private=private)
    if place is Place.HERE:
        await tables.check_vacant(channel_id)
    if not (deal := await dealing.deal(tables, week, partial(say_meanwhile, interaction))):
        raise Denied(BUSY)
    usual = await tables.defaults_of(guild_id := server_of(interaction))
    deal.lobby.pace, deal.lobby.access = pace or usual.pace, usual.access
    if place is not Place.HERE:
        channel_id = await opening.thread_for(
            interaction, place, "Weekly challenge", _text_channel(interaction)
        )
    table = await tables.create(guild_id, channel_id, user_of(interaction), deal.lobby, deal.cards)
    interaction.client.publisher.nudge(channel_id)
    return Screen(tone=Tone.PLAIN if private else Tone.WARNING).say(
        f"The briefing for {bold(table.title)} is in <#{channel_id}>.",
        "Start alone, or bring friends with `/mission invite` there." if private else IN_PUBLIC,
    )


async def _under_way(interaction: Interaction, week: date) -> Table | None:
    tables = interaction.client.tables
    for where in await tables.store.seated(server_of(interaction), interaction.user.id):
        table = await tables.load(*where)
        if (entry := table.mission.challenge) and entry.week == week:
            return table
    return None


async def _let_back_in(interaction: Interaction, channel_id: int) -> bool:
    """A player outside the thread cannot finish or abandon their game. False if it is deleted."""
    with suppress(discord.HTTPException, Denied):
        try:
            thread = await interaction.client.fetch_channel(channel_id)
        except discord.NotFound:  # while the bot was off
            await interaction.client.tables.archive(channel_id)
            return False
        if isinstance(thread, discord.Thread) and thread.is_private():
            await opening.add_to_thread(thread, interaction.user.id)
    return True


def _place(interaction: Interaction) -> Place:
    """The most private that can be had. Inside a thread, a new one would open beside it."""
    channel, granted = _text_channel(interaction), interaction.app_permissions
    if channel and granted.send_messages_in_threads:
        if granted.create_private_threads and not channel.is_news():
            return Place.PRIVATE_THREAD
        if granted.create_public_threads and channel == interaction.channel:
            return Place.THREAD
    return Place.HERE


def _text_channel(interaction: Interaction) -> discord.TextChannel | None:
    here = interaction.channel
    channel = here.parent if isinstance(here, discord.Thread) else here
    return channel if isinstance(channel, discord.TextChannel) else None
