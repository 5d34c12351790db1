"""Turning a channel's announcements on and off."""

import discord

from bot.chat.runtime import permissions
from bot.chat.runtime.base_client import Interaction
from bot.chat.runtime.serving import channel_of, server_of, user_of
from bot.chat.ui.formatting import when
from bot.chat.ui.screens import Screen, notice
from bot.tables.challenge import weeks
from bot.tables.state import Denied
from engine.queries import listed


async def turn(interaction: Interaction, *, on: bool) -> Screen:
    if not user_of(interaction).moderator:
        raise Denied("Only someone who can manage this channel can do that.")
    return await (_turn_on if on else _turn_off)(interaction)


async def _turn_on(interaction: Interaction) -> Screen:
    channel, tables = interaction.channel, interaction.client.tables
    if isinstance(channel, discord.Thread) and channel.is_private():
        raise Denied("Few would see it in a private thread. Use this in a channel.")
    permissions.require(interaction)
    store, week = tables.store.announcements, weeks.week_of(now := tables.clock())
    done = await store.announced(channel_of(interaction), week)
    await store.turn_on(server_of(interaction), channel_of(interaction), now)
    interaction.client.announcer.wake()
    return Screen().say(
        "I will announce each new weekly challenge in this channel, and ping nobody.",
        f"This week's {'has been posted' if done else 'is on its way'}, "
        f"and the next comes on {when(weeks.end_of(week), 'F')}.",
        "-# `/challenge announce on:False` stops it.",
    )


async def _turn_off(interaction: Interaction) -> Screen:
    store = interaction.client.tables.store.announcements
    was_on = await store.turn_off(channel_of(interaction))
    others = listed([f"<#{each}>" for each in (await store.channels(server_of(interaction)))[:10]])
    news = "I will no longer announce" if was_on else "I was not announcing"
    screen = notice(f"{news} the weekly challenge in this channel.")
    return screen.say(f"I still do in {others}. Use this there to stop that." * bool(others))
