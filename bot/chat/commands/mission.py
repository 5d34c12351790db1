"""/mission."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Literal

import discord
from discord import app_commands
from discord.app_commands import Choice, Namespace, Range

from bot.chat.commands.lists import fits, list_suggestions, match_each
from bot.chat.commands.matching import Completer, Named, completer, match, suggestions
from bot.chat.commands.pack import any_pack, packs_meant, usual_first
from bot.chat.panels.export import export
from bot.chat.panels.lobby import opening, server, setup
from bot.chat.panels.lobby.opening import Place
from bot.chat.panels.look import looking
from bot.chat.panels.team import seats
from bot.chat.runtime import permissions
from bot.chat.runtime.base_client import Interaction
from bot.chat.runtime.context import PlayerContext
from bot.chat.runtime.serving import (
    Response,
    at_table,
    channel_of,
    serve,
    serve_at_table,
    server_of,
    show_newest_post,
)
from bot.chat.ui.intents import Abandon, Share
from bot.chat.ui.screens import Screen
from bot.narration import briefing
from bot.narration.text import bold
from bot.tables import lobby
from bot.tables.packs import FrozenPack
from bot.tables.state import Access, Denied, Lobby, Pace
from bot.tables.workers import off_loop
from engine.cards.pack import Pack
from engine.cards.places import Terms
from engine.cards.scenarios import Difficulty
from engine.queries import Part, swap

mission = app_commands.Group(name="mission", description="Begin, join and manage a mission")


def _ready_made(packs: list[Pack]) -> Iterator[Named[tuple[Pack, str | None]]]:
    """The first pack's missions, and those that the others add."""
    first, *others = packs
    for card in first.scenarios.values():
        yield Named((first, card.id), card.name, briefing.pitch(card), (card.id,))
    yield Named(
        (first, None), "Random", "deal the four cards, rated normal unless you give a difficulty"
    )
    for pack in others:
        for card in pack.scenarios.values():
            if card != first.scenarios.get(card.id):
                name = f"{card.name} ({pack.name})"
                yield Named((pack, card.id), name, briefing.pitch(card))


def _cards(pack: Pack, part: str) -> Iterator[Named[str]]:
    cards: Mapping[str, Terms] = getattr(pack, f"{part}s")
    return (Named(c.id, c.name, setup.card_summary(pack, c), (c.id,)) for c in cards.values())


def _go_together(pack: Pack, cards: list[Named[str]], text: str) -> bool:
    wanted = match_each(text, cards, "Objective")
    if len(wanted) == 1:
        return True
    return fits(text, cards) and bool(
        swap(pack, lobby.ready_made(pack).orders, {"objective": wanted})
    )


def _from_the_pack(part: str | None) -> Completer:
    async def complete(interaction: Interaction, typed: str) -> list[Choice[str]]:
        try:
            packs = await usual_first(interaction, interaction.namespace.pack)
        except Denied:
            return []
        if part == "objective":
            cards = list(_cards(packs[0], part))
            fit = partial(_go_together, packs[0], cards)
            return await off_loop(channel_of(interaction), list_suggestions, typed, cards, fit)
        options = _cards(packs[0], part) if part else _ready_made(packs)
        return await off_loop(channel_of(interaction), suggestions, typed, options)

    return complete


def _named(
    packs: list[Pack], name: str | None, difficulty: str | None
) -> tuple[FrozenPack, str | None]:
    """The pack, and the ready-made mission unless one is to be dealt."""
    usual = None if difficulty else next(iter(packs[0].scenarios), None)
    pack, scenario = match(name, _ready_made(packs), "mission") if name else (packs[0], usual)
    if scenario and difficulty:
        card = pack.scenarios[scenario]
        raise Denied(
            f"{bold(card.name)} is ready-made, and {card.difficulty}. "
            "To have a mission dealt to a `difficulty`, leave `name` out."
        )
    return FrozenPack.of(pack), scenario


def _choose(pack: Pack, scenario: str | None, cards: Mapping[Part, str | None]) -> Lobby:
    chosen = lobby.ready_made(pack, scenario) if scenario else lobby.dealt(pack)
    swaps = {
        part: match_each(text, list(_cards(pack, part)), part.title())
        for part, text in cards.items()
        if text
    }
    if swaps := {part: ids for part, ids in swaps.items() if ids}:
        chosen = lobby.custom(pack, swap(pack, chosen.orders, swaps))
    return chosen


@mission.command(description="Post a briefing for a new mission in this channel")
@app_commands.describe(
    name="A ready-made mission, or Random. A good first one, if left out",
    difficulty="Deal a random mission that is rated this hard. Random alone deals a normal one",
    insertion="Use this Insertion instead",
    route="Use this Mission card instead",
    objective="Use this Objective instead, or several with commas between",
    extraction="Use this Extraction instead",
    jam="The optional Jam rule: a Reload costs 2 Actions",
    pace="Live, or by post: I ping whoever is waited for, and Hostile Turns never wait",
    deadline="Hours that a turn may take. No limit, if left out",
    thread="Play in a new thread, so that this channel can host many missions",
    pack="Play with one of this server's own packs of cards",
    access="Who may join: latecomers ask a player, anyone, or only those you invite",
    private="Play in a new private thread, invite-only",
    when="Schedule it, with sign-up and a reminder: friday 8pm, in your /prefs zone",
)
@app_commands.autocomplete(
    name=_from_the_pack(None),
    insertion=_from_the_pack("insertion"),
    route=_from_the_pack("mission"),
    objective=_from_the_pack("objective"),
    extraction=_from_the_pack("extraction"),
    pack=any_pack,
)
async def new(
    interaction: Interaction,
    name: str | None = None,
    difficulty: Literal["easy", "normal", "hard"] | None = None,
    insertion: str | None = None,
    route: str | None = None,
    objective: str | None = None,
    extraction: str | None = None,
    jam: bool = False,
    pace: Literal["live", "post"] | None = None,
    deadline: Range[int, 1, 336] | None = None,
    thread: bool | None = None,
    pack: str | None = None,
    access: Literal["ask", "open", "invite"] | None = None,
    private: bool = False,
    when: Range[str, 1, 100] | None = None,
) -> None:
    async def work() -> Response:
        usual = await interaction.client.tables.defaults_of(server_of(interaction))
        in_text_channel = isinstance(interaction.channel, discord.TextChannel)
        threaded = usual.thread and in_text_channel if thread is None else thread
        place = Place.PRIVATE_THREAD if private else Place.THREAD if threaded else Place.HERE
        permissions.require(interaction, new_thread=place is not Place.HERE, private=private)
        starts_at = await opening.read_time(interaction, when) if when else None
        cards: dict[Part, str | None] = {
            "insertion": insertion,
            "mission": route,
            "objective": objective,
            "extraction": extraction,
        }
        if difficulty and any(cards.values()):
            raise Denied("A `difficulty` deals all four cards. Leave it out to choose your own.")
        packs, channel = await usual_first(interaction, pack), channel_of(interaction)
        frozen, scenario = await off_loop(channel, _named, packs, name, difficulty)
        dealt = not (scenario or any(cards.values()))
        wanted = Difficulty(difficulty or Difficulty.NORMAL)
        if dealt:
            chosen = await opening.deal(interaction, frozen, wanted, place)
        else:
            chosen = await off_loop(channel, _choose, frozen.pack, scenario, cards)
        chosen.jam, chosen.pace, chosen.deadline_hours = jam, Pace(pace or usual.pace), deadline
        chosen.access = Access(access or (Access.INVITE if private else usual.access))
        chosen.starts_at = starts_at
        news = setup.how_it_was_dealt(frozen.pack, chosen, wanted) if dealt else ""
        return await opening.new_mission(interaction, chosen, frozen, place=place, news=news)

    await serve(interaction, work)


@mission.command(description="See this server's defaults for new missions. Moderators can set them")
@app_commands.describe(
    pace="Live, or by post",
    thread="Whether each mission gets a new thread",
    access="Who may join: latecomers ask a player, anyone, or only those invited",
    pack="The pack of cards to play with",
)
@app_commands.autocomplete(pack=any_pack)
async def defaults(
    interaction: Interaction,
    pace: Literal["live", "post"] | None = None,
    thread: bool | None = None,
    access: Literal["ask", "open", "invite"] | None = None,
    pack: str | None = None,
) -> None:
    async def work() -> Screen:
        name = (await packs_meant(interaction, pack))[0].name if pack else None
        given = {"pace": pace, "thread": thread, "access": access, "pack": name}
        changes = {option: value for option, value in given.items() if value is not None}
        return await server.defaults(interaction, changes)

    await serve(interaction, work)


def recruits(ctx: PlayerContext, _: Namespace | None = None) -> Iterator[Named[int]]:
    table = ctx.table
    for number in range(1, len(table.lobby.squad.soldiers) + 1):
        yield Named(
            number, table.name_of(number), f"run by {table.owner(number).name}", (str(number),)
        )


@mission.command(description="Take a seat, before or during the mission")
@app_commands.describe(soldier="The Soldier you would like to run")
@app_commands.autocomplete(soldier=completer(recruits))
async def join(interaction: Interaction, soldier: str | None = None) -> None:
    def handle(ctx: PlayerContext) -> Screen:
        wanted = match(soldier, recruits(ctx), "Soldier") if soldier else None
        return setup.join(ctx, soldier=wanted)

    await serve_at_table(interaction, handle)


@mission.command(description="Give up your seat. Your Soldiers go to your teammates")
async def leave(interaction: Interaction) -> None:
    await serve_at_table(interaction, setup.leave)


@mission.command(description="Deal the cards and begin")
async def start(interaction: Interaction) -> None:
    await serve_at_table(interaction, setup.start)


@mission.command(description="Where the mission stands, and who it is waiting for")
async def status(interaction: Interaction) -> None:
    async def work() -> Response:
        await show_newest_post(interaction)
        return await at_table(interaction, looking.mission_status)

    await serve(interaction, work)


@mission.command(description="Hand a Soldier to a teammate, or say if they may spend your cards")
@app_commands.describe(
    soldier="The Soldier to hand over",
    player="Who gets them",
    share="Whether teammates may spend your cards and XP. They can always see them",
)
@app_commands.autocomplete(soldier=completer(recruits))
async def seat(
    interaction: Interaction,
    soldier: str | None = None,
    player: discord.User | None = None,
    share: bool | None = None,
) -> None:
    def handle(ctx: PlayerContext) -> Screen:
        screen = Screen()
        if bool(soldier) != bool(player) or (soldier is None and share is None):
            raise Denied("Give a `soldier` and a `player` to hand one over, or set `share`.")
        if share is not None:
            screen = looking.share(ctx, Share(share))
        if soldier and player:
            if (taker := ctx.table.find_seat(player.id)) is None:
                raise Denied("They have no seat yet. They can take one with `/mission join`.")
            screen = seats.hand_over(ctx, match(soldier, recruits(ctx), "Soldier"), taker)
        return screen

    await serve_at_table(interaction, handle)


@mission.command(name="export", description="The story and log of the last mission here, as files")
async def export_(interaction: Interaction) -> None:
    tables, user_id = interaction.client.tables, interaction.user.id
    await serve(interaction, lambda: export(tables, channel_of(interaction), user_id))


@mission.command(description="End the mission for everyone or, if you are not its host, vote to")
async def abandon(interaction: Interaction) -> None:
    await serve_at_table(interaction, lambda ctx: setup.abandon(ctx, Abandon()))
