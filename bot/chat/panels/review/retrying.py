"""Retry from here: a practice mission, in this channel or in a thread of it."""

import discord

from bot.chat.panels.lobby import opening
from bot.chat.panels.review.reviewing import turning_point
from bot.chat.runtime import permissions
from bot.chat.runtime.base_client import Interaction
from bot.chat.runtime.serving import Response, at_table, channel_of, live_table, user_of
from bot.chat.ui.formatting import link
from bot.chat.ui.layout import AddressedScreen
from bot.chat.ui.screens import GO, Button, Control, Screen, Tone, Verb, notice
from bot.narration.text import bold
from bot.store.records import Role
from bot.tables import game_night, guests, lobby, practice, reviews
from bot.tables.table import Table

IN_A_THREAD = "thread"


async def pressed(interaction: Interaction, mission_id: int, control: Control) -> Response:
    tables, user = interaction.client.tables, user_of(interaction)
    old = await tables.load(channel_id := channel_of(interaction), mission_id)
    action = turning_point(await reviews.stored(tables, old), control.number).first
    group = lobby.group_for(old, user)
    if joined := await practice.under_way(tables, old, action, user):
        return notice(f"You are [already retrying that]({link(joined)}).")

    if control.detail == IN_A_THREAD:
        permissions.require(interaction, new_thread=True)
        channel_id = await opening.thread_for(interaction, opening.Place.THREAD)
    elif (live := await live_table(interaction)) and not game_night.is_stale(live):
        invited = guests.role_of(live, user.id) is Role.INVITED
        if invited and practice.retries(live, old, action):
            return await at_table(interaction, opening.take_seat, live.mission.id)
        return AddressedScreen(_in_use(interaction, control), mission_id)
    else:
        permissions.require(interaction)

    table = await practice.retry(tables, old, action, user, channel_id, group)
    interaction.client.publisher.nudge(channel_id)
    return _begun(table, elsewhere=channel_id != channel_of(interaction))


def _in_use(interaction: Interaction, control: Control) -> Screen:
    screen = Screen(tone=Tone.WARNING).say(
        "This channel has another mission under way. Try again when it is over, "
        "or has been ended with `/mission abandon`."
    )
    ways = [Button("Try again", control), Button("Back", Control(Verb.REVIEW, control.number))]
    if isinstance(interaction.channel, discord.TextChannel):
        screen.say("Or retry now, in a thread of its own.")
        ways.insert(0, Button("Retry in a thread", control._replace(detail=IN_A_THREAD), GO))
    return screen.buttons(*ways)


def _begun(table: Table, *, elsewhere: bool) -> Screen:
    where = f" in <#{table.mission.channel_id}>" * elsewhere
    screen = notice(
        f"{bold(table.title)} has begun{where}, on turn {table.first_turn}. "
        "Press **Act** under the board."
    )
    if guests.with_role(table, Role.INVITED):
        screen.say("I have offered the others their seats. You run their Soldiers until then.")
    return screen
