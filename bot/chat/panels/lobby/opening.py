"""Opening a mission: a new one, the last one again, or the tutorial."""

import asyncio
from dataclasses import replace
from datetime import datetime
from enum import Enum, auto

import discord

from bot.chat.panels.act.home import open_panel
from bot.chat.panels.lobby import setup
from bot.chat.runtime import permissions
from bot.chat.runtime.base_client import Interaction
from bot.chat.runtime.codes import TOO_MANY_THREADS
from bot.chat.runtime.context import PlayerContext
from bot.chat.runtime.serving import (
    Response,
    at_table,
    channel_of,
    live_table,
    say_meanwhile,
    server_of,
    user_of,
)
from bot.chat.runtime.threads import open_thread
from bot.chat.ui.formatting import when
from bot.chat.ui.layout import AddressedScreen
from bot.chat.ui.screens import GO, Button, Control, Screen, Verb
from bot.narration.text import bold, plain
from bot.store.campaigns import CampaignRow
from bot.store.records import Role, Status
from bot.tables import game_night, guests, lobby, ratings, service_record
from bot.tables.challenge import attempts
from bot.tables.packs import FrozenPack
from bot.tables.state import Access, Denied, Lobby
from bot.tables.table import Table
from bot.tables.times import read_moment
from bot.tables.workers import off_loop
from bot.tutorial import pack
from engine.cards.scenarios import Difficulty

NO_MORE_THREADS = "This server has all the active threads that Discord allows"


class Place(Enum):
    HERE = auto()
    THREAD = auto()
    PRIVATE_THREAD = auto()


async def new_mission(
    interaction: Interaction,
    chosen: Lobby,
    cards: FrozenPack | None,
    *,
    place: Place = Place.HERE,
    after: Table | None = None,
    news: str = "",
    campaign: CampaignRow | None = None,
) -> Response:
    channel_id = channel_of(interaction)
    if place is not Place.HERE:
        channel_id = await thread_for(interaction, place)
    here = channel_id == channel_of(interaction)
    table = await _create(interaction, channel_id, chosen, cards, after, campaign)
    others = "Friends can press **Join** on the briefing, or you can start alone."
    if guests.with_role(table, Role.INVITED):
        others = "I have offered the others their seats."
    elif chosen.access is Access.INVITE:
        others = f"Invite your friends with `/mission invite`{' there' * (not here)}."
    time = await scheduled(interaction, chosen.starts_at) if chosen.starts_at else ""
    if not here:
        interaction.client.publisher.nudge(channel_id)
        where = f"The briefing for {bold(table.title)} is in <#{channel_id}>."
        return Screen().say(where, news, others * (chosen.access is Access.INVITE), time)
    screen = Screen().say(f"You have the first seat for {bold(table.title)}. {others}", news, time)
    if place is not Place.HERE:
        screen.led_by(f"{NO_MORE_THREADS}, so we play here.")
    screen.buttons(Button("Start", Control(Verb.START), GO))
    return AddressedScreen(screen, table.mission.id)


async def deal(
    interaction: Interaction, cards: FrozenPack, difficulty: Difficulty, place: Place
) -> Lobby:
    tables, channel_id = interaction.client.tables, channel_of(interaction)
    if place is Place.HERE:
        await tables.check_vacant(channel_id)
    if cards.pack.has_text_cards:
        return await off_loop(channel_id, lobby.dealt, cards.pack)
    question = ratings.deal(channel_id, cards, 1, difficulty, tables.thinking.efforts)
    await say_meanwhile(interaction, question.meanwhile)
    answer = await tables.thinking.answer(question)
    return await off_loop(channel_id, ratings.briefing_for, cards.pack, answer)


async def read_time(interaction: Interaction, text: str) -> datetime:
    """In the caller's own time zone."""
    tables = interaction.client.tables
    (prefs,), now = await tables.prefs_of(interaction.user.id), tables.clock()
    moment = await asyncio.to_thread(read_moment, text, now, prefs.zone, needs_time=True)
    return game_night.check_time(moment, now)


async def scheduled(interaction: Interaction, moment: datetime) -> str:
    (prefs,) = await interaction.client.tables.prefs_of(interaction.user.id)
    return (
        f"It is scheduled for {when(moment, 'F')}.\n-# I read that in {plain(prefs.zone)}, "
        "unless you named a zone. If it is wrong, set `/prefs zone`, "
        "and then `/mission settings when`."
    )


async def let_in(interaction: Interaction, table: Table, user_id: int) -> None:
    """An invitation in a private thread can be read only by its members."""
    thread, challenges = interaction.channel, interaction.client.tables.store.challenges
    await attempts.check_may_sit(challenges, table, user_id)
    if isinstance(thread, discord.Thread) and thread.is_private():
        await attempts.check_may_read_back(challenges, table, user_id)
        await add_to_thread(thread, user_id)


async def play_again(interaction: Interaction, mission_id: int, level: int = 0) -> Response:
    """At the level given, or else as before. An onlooker has to have unlocked theirs."""
    permissions.require(interaction)
    tables, channel_id = interaction.client.tables, channel_of(interaction)
    latest = await tables.load(channel_id)
    if latest.status is Status.LOBBY and not game_night.is_stale(latest):
        if guests.role_of(latest, interaction.user.id) is Role.INVITED:
            return await at_table(interaction, take_seat, latest.mission.id)
        raise Denied("The next briefing is already up. **Join** and **Start** are under it.")
    old = await tables.load(channel_id, mission_id)
    if old.lobby.tutorial:
        return await new_mission(interaction, lobby.ready_made(tables.pack), None)
    group = lobby.group_for(old, user_of(interaction))
    chosen = lobby.again(old)
    if level or (old.level and not group):
        unlocked = await service_record.unlocked(tables, old, interaction.user.id)
        lobby.check_unlocked(level, unlocked)
        chosen = lobby.at_level(old.pack, chosen, level or min(old.level or 0, unlocked))
    return await new_mission(interaction, chosen, old.frozen_pack, after=group)


def take_seat(ctx: PlayerContext) -> Screen:
    return replace(setup.join(ctx), echo=False)


async def begin_tutorial(interaction: Interaction) -> AddressedScreen:
    permissions.require(interaction)
    if not (table := await live_table(interaction)) or game_night.is_stale(table):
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
    campaign: CampaignRow | None = None,
) -> Table:
    where = server_of(interaction), channel_id
    return await interaction.client.tables.create(
        *where, user_of(interaction), chosen, cards, after, campaign=campaign
    )


async def thread_for(
    interaction: Interaction,
    place: Place,
    title: str = "Shadow War",
    parent: discord.TextChannel | None = None,
) -> int:
    channel, private = parent or interaction.channel, place is Place.PRIVATE_THREAD
    if not isinstance(channel, discord.TextChannel):
        option = "private" if private else "thread"
        raise Denied(
            f"I can only open a thread in a text channel. Leave `{option}` out to play here."
        )
    if private and not interaction.app_permissions.create_private_threads:
        raise Denied(
            "Ask a moderator to give me **Create Private Threads**, or use `access:invite`."
        )
    if private and channel.is_news():
        raise Denied("An announcement channel has no private threads. Use `access:invite`.")
    try:
        name = f"{title} with {interaction.user.display_name}"
        opened = await open_thread(channel, name, private=private)
    except discord.HTTPException as error:
        if error.code in TOO_MANY_THREADS:
            if private or await live_table(interaction):
                raise Denied(f"{NO_MORE_THREADS}. Close a thread, and try again.") from error
            permissions.require(interaction)
            return channel.id
        raise Denied(f"Discord would not let me open a thread: {plain(error.text)}") from error
    if private:
        await add_to_thread(opened, interaction.user.id)
    return opened.id


async def add_to_thread(thread: discord.Thread, user_id: int) -> None:
    try:
        await thread.add_user(discord.Object(user_id))
    except discord.HTTPException as error:
        raise Denied(
            f"Discord would not add a player to the thread: {plain(error.text)}"
        ) from error
