"""The commands for playing as a team, and the /mission subcommands about seats and pace."""

from typing import Literal

import discord
from discord import app_commands
from discord.app_commands import Choice, Range

from bot.chat.commands import names
from bot.chat.commands.matching import completer
from bot.chat.commands.mission import mission
from bot.chat.panels.lobby import opening, server
from bot.chat.panels.team import catching_up, panel, seats
from bot.chat.runtime.base_client import Interaction
from bot.chat.runtime.context import PlayerContext
from bot.chat.runtime.serving import Response, at_table, serve, serve_at_table, server_of
from bot.chat.ui.intents import Lend, OverTo, Reclaim, StandingOrders, Undo
from bot.chat.ui.screens import Screen
from bot.store.records import Seat
from bot.tables import game_night
from bot.tables.state import Access, Denied, Pace, Stance, Topic, User


def _seat_of(ctx: PlayerContext, player: discord.User) -> Seat:
    if seat := ctx.table.find_seat(player.id):
        return seat
    raise Denied(f"{player.mention} has no seat in this mission.")


@app_commands.command(description="Take back the last action, if no die or hidden card has shown")
async def undo(interaction: Interaction) -> None:
    await serve_at_table(interaction, lambda ctx: panel.take_back(ctx, Undo()))


@app_commands.command(description="What happened since you last acted, and what threatens you")
async def recap(interaction: Interaction) -> None:
    await serve_at_table(interaction, catching_up.recap)


@app_commands.command(description="Over to a teammate: ping them that it is their move")
@app_commands.describe(player="Who is next", note="What you need from them")
async def over(
    interaction: Interaction, player: discord.User, note: Range[str, 1, 200] | None = None
) -> None:
    await serve_at_table(
        interaction,
        lambda ctx: panel.over_to(ctx, OverTo(_seat_of(ctx, player).number, note or "")),
    )


@app_commands.command(description="Standing orders: what to do when the game would stop to ask")
@app_commands.describe(
    about="The kind of question", do="Your order", soldier="All of yours, if left out"
)
@app_commands.choices(about=[Choice(name=title, value=str(t)) for t, title in panel.TOPICS.items()])
@app_commands.autocomplete(soldier=completer(names.soldiers))
async def orders(
    interaction: Interaction,
    about: str | None = None,
    do: Literal["ask", "automatic", "never"] | None = None,
    soldier: str | None = None,
) -> None:
    def handle(ctx: PlayerContext) -> Screen:
        crew = names.crew(ctx, soldier)
        if do:
            panel.give_orders(ctx, crew, [Topic(about)] if about else list(Topic), Stance(do))
        return panel.standing_orders(ctx, StandingOrders(crew[0]))

    await serve_at_table(interaction, handle)


@mission.command(description="See or change the pace, the deadline, who may join, and the time")
@app_commands.describe(
    pace="Live, or by post with pings and automatic answers",
    deadline="Hours that a turn may take, or 0 for no deadline",
    access="Who may join: latecomers ask a player, anyone, or only those you invite",
    when="A briefing's time, such as friday 8pm, or none",
)
async def settings(
    interaction: Interaction,
    pace: Literal["live", "post"] | None = None,
    deadline: Range[int, 0, 336] | None = None,
    access: Literal["ask", "open", "invite"] | None = None,
    when: Range[str, 1, 100] | None = None,
) -> None:
    async def work() -> Response:
        timed = when and when.strip().casefold() not in ("none", "off")
        moment = await opening.read_time(interaction, when) if when and timed else None

        def handle(ctx: PlayerContext) -> Screen:
            if when:
                game_night.reschedule(ctx.table, ctx.user, moment)
            chosen = Pace(pace) if pace else None
            return seats.settings(ctx, chosen, deadline, Access(access) if access else None)

        return await at_table(interaction, handle)

    await serve(interaction, work)


@mission.command(name="list", description="Your missions in this server, and its open tables")
async def list_(interaction: Interaction) -> None:
    async def work() -> Screen:
        whose = server_of(interaction), interaction.user.id
        own = await catching_up.my_missions(interaction.client.tables, *whose)
        return await server.add_open_tables(own, interaction)

    await serve(interaction, work)


@mission.command(description="Read the whole story, page by page")
async def log(interaction: Interaction) -> None:
    await serve_at_table(interaction, catching_up.whole_log)


@mission.command(description="Lend your Soldiers to a teammate or the autopilot")
@app_commands.describe(
    to="A teammate. The autopilot, if left out",
    silent="Lend this player's Soldiers to the autopilot instead, after three days of waiting",
)
async def lend(
    interaction: Interaction, to: discord.User | None = None, silent: discord.User | None = None
) -> None:
    def handle(ctx: PlayerContext) -> Screen:
        if silent and to:
            raise Denied("A silent player's Soldiers can go only to the autopilot. Leave `to` out.")
        if silent:
            return seats.lend_for(ctx, _seat_of(ctx, silent))
        return panel.lend(ctx, Lend(_seat_of(ctx, to).number if to else None))

    await serve_at_table(interaction, handle)


@mission.command(description="Take back the Soldiers that you lent")
async def reclaim(interaction: Interaction) -> None:
    await serve_at_table(interaction, lambda ctx: panel.reclaim(ctx, Reclaim()))


async def _invite(
    interaction: Interaction, newcomer: discord.User, in_place_of: discord.User | None = None
) -> None:
    async def handle(ctx: PlayerContext) -> Screen:
        if newcomer.bot:
            raise Denied(
                "A seat needs a person. A player can use the autopilot with `/mission lend`."
            )
        seat = _seat_of(ctx, in_place_of) if in_place_of else None
        screen = seats.invite(ctx, User(newcomer.id, newcomer.display_name), seat)
        await opening.let_in(interaction, ctx.table, newcomer.id)  # if it fails, nobody is invited
        return screen

    await serve_at_table(interaction, handle)


@mission.command(description="Invite someone to take a seat, or say yes to their request")
@app_commands.describe(player="Who is invited", withdraw="Take their invitation back instead")
async def invite(interaction: Interaction, player: discord.User, withdraw: bool = False) -> None:
    if withdraw:
        invitee = User(player.id, player.display_name)
        await serve_at_table(interaction, lambda ctx: seats.uninvite(ctx, invitee))
    else:
        await _invite(interaction, player)


@mission.command(description="Invite someone to take over a vanished player's seat")
@app_commands.describe(player="Who has gone", newcomer="Who is offered their seat and Soldiers")
async def replace(interaction: Interaction, player: discord.User, newcomer: discord.User) -> None:
    await _invite(interaction, newcomer, player)


@mission.command(description="Free a seat. Its Soldiers go to the other players")
@app_commands.describe(seat="Its number, as /mission status shows it")
async def free(interaction: Interaction, seat: Range[int, 1, 6]) -> None:
    await serve_at_table(interaction, lambda ctx: seats.free(ctx, seat))


@mission.command(description="Make another player the host")
@app_commands.describe(player="The new host")
async def host(interaction: Interaction, player: discord.User) -> None:
    await serve_at_table(interaction, lambda ctx: seats.make_host(ctx, _seat_of(ctx, player)))
