"""/campaign."""

from collections.abc import Iterator
from typing import Literal

import discord
from discord import app_commands
from discord.app_commands import Choice, Range

from bot.chat.commands.matching import Named, match, suggestions
from bot.chat.commands.pack import any_pack, usual_first
from bot.chat.panels.campaign import soldiers
from bot.chat.panels.campaign import status as standing
from bot.chat.panels.campaign.status import at_campaign, latest_mission
from bot.chat.panels.lobby import opening
from bot.chat.panels.lobby.opening import Place
from bot.chat.runtime import permissions
from bot.chat.runtime.base_client import Interaction
from bot.chat.runtime.context import PlayerContext
from bot.chat.runtime.serving import Response, channel_of, serve, server_of, user_of
from bot.chat.ui.screens import Screen
from bot.narration import campaign as words
from bot.narration.text import bold
from bot.tables.campaign import briefings, players, rights
from bot.tables.packs import FrozenPack
from bot.tables.state import Access, Denied, Pace, User
from bot.tables.table import Table
from bot.tables.workers import off_loop
from engine.cards.pack import Pack
from engine.errors import PackError, SaveError
from engine.queries import listed, roster
from engine.state.progress import Member

campaign = app_commands.Group(name="campaign", description="A story of missions, with one roster")


def _campaigns(packs: list[Pack]) -> Iterator[Named[tuple[Pack, str]]]:
    """The first pack's, and those that the others add."""
    for pack in packs:
        for card in pack.campaigns.values():
            if pack is packs[0] or card != packs[0].campaigns.get(card.id):
                name = card.name + f" ({pack.name})" * (pack is not packs[0])
                yield Named((pack, card.id), name, words.pitch(pack, card.id), (card.id,))


def _named(packs: list[Pack], name: str | None) -> tuple[FrozenPack, str]:
    """With no name, the first, which is the one for newcomers."""
    if not (offered := list(_campaigns(packs))):
        raise Denied("That pack has no campaign.")
    pack, campaign_id = match(name, offered, "campaign") if name else offered[0].value
    return FrozenPack.of(pack), campaign_id


async def _complete_name(interaction: Interaction, typed: str) -> list[Choice[str]]:
    try:
        packs = await usual_first(interaction, interaction.namespace.pack)
    except Denied:
        return []
    return await off_loop(channel_of(interaction), suggestions, typed, _campaigns(packs))


@campaign.command(description="Begin a campaign in this channel, and post its first briefing")
@app_commands.describe(
    name="Which one. The short one for newcomers, if left out",
    pace="Live, or by post: I ping whoever is waited for, and Hostile Turns never wait",
    deadline="Hours that a turn may take. No limit, if left out",
    thread="Play in a new thread, so that this channel can host many campaigns",
    pack="Play with one of this server's own packs of cards",
    access="Who may join: latecomers ask a player, anyone, or only those you invite",
)
@app_commands.autocomplete(name=_complete_name, pack=any_pack)
async def new(
    interaction: Interaction,
    name: str | None = None,
    pace: Literal["live", "post"] | None = None,
    deadline: Range[int, 1, 336] | None = None,
    thread: bool | None = None,
    pack: str | None = None,
    access: Literal["ask", "open", "invite"] | None = None,
) -> None:
    async def work() -> Response:
        tables = interaction.client.tables
        usual = await tables.defaults_of(server_of(interaction))
        in_text_channel = isinstance(interaction.channel, discord.TextChannel)
        threaded = usual.thread and in_text_channel if thread is None else thread
        permissions.require(interaction, new_thread=threaded)
        packs = await usual_first(interaction, pack)
        frozen, campaign_id = await off_loop(channel_of(interaction), _named, packs, name)
        row, lobby = briefings.first(frozen.pack, campaign_id, tables.clock())
        lobby.pace, lobby.deadline_hours = Pace(pace or usual.pace), deadline
        lobby.access = Access(access or usual.access)
        place = Place.THREAD if threaded else Place.HERE
        return await opening.new_mission(interaction, lobby, frozen, place=place, campaign=row)

    await serve(interaction, work)


@campaign.command(description="The map, the roster and what comes next")
async def status(interaction: Interaction) -> None:
    await serve(interaction, lambda: at_campaign(interaction, standing.show))


def _members(table: Table, user: User) -> Iterator[Named[Member]]:
    for each in soldiers.in_order(table, user):
        facts = " · ".join([*words.state(table.pack, table.progress, each), words.tally(each)])
        on_the_card = table.pack.soldiers[each.soldier].name
        yield Named(each, roster.name_of(table.pack, each), facts, (on_the_card,))


async def _complete_soldier(interaction: Interaction, typed: str) -> list[Choice[str]]:
    channel = channel_of(interaction)
    try:
        table = await interaction.client.tables.load(channel, await latest_mission(interaction))
        return await off_loop(channel, suggestions, typed, _members(table, user_of(interaction)))
    except (Denied, SaveError, PackError):
        return []


def _meant(ctx: PlayerContext, typed: str | None) -> Member:
    table = ctx.table
    rights.check_live(table)
    if typed:
        return match(typed, _members(table, ctx.user), "Soldier on the roster")
    mine = [m for m in table.progress.roster if ctx.user.id in players.deciders(table, m.soldier)]
    if len(mine) != 1:
        names = listed([bold(roster.name_of(table.pack, each)) for each in mine])
        raise Denied(f"You run {names or 'no Soldier yet'}. Say who is meant, with `soldier`.")
    return mine[0]


def _panel(ctx: PlayerContext, typed: str | None) -> Screen:
    return soldiers.panel(ctx, _meant(ctx, typed)) if typed else soldiers.pressed(ctx)


@campaign.command(
    name="roster", description="A Soldier's deeds, their promotion and their callsign"
)
@app_commands.describe(soldier="Who. One of your own, if left out")
@app_commands.autocomplete(soldier=_complete_soldier)
async def roster_(interaction: Interaction, soldier: str | None = None) -> None:
    await serve(interaction, lambda: at_campaign(interaction, lambda ctx: _panel(ctx, soldier)))


@campaign.command(description="Give one of your Soldiers a callsign")
@app_commands.describe(
    name=f"Up to {roster.LONGEST_CALLSIGN} characters. Leave it out to see or remove theirs",
    soldier="Who, if you run more than one",
)
@app_commands.autocomplete(soldier=_complete_soldier)
async def callsign(
    interaction: Interaction, name: Range[str, 1, 100] | None = None, soldier: str | None = None
) -> None:
    def handle(ctx: PlayerContext) -> Screen:
        return soldiers.rename(ctx, _meant(ctx, soldier), name) if name else _panel(ctx, soldier)

    await serve(interaction, lambda: at_campaign(interaction, handle))


@campaign.command(description="Give up this channel's campaign for good, after asking")
async def end(interaction: Interaction) -> None:
    await serve(interaction, lambda: at_campaign(interaction, standing.give_up))
