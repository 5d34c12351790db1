"""The pages of /record. Their controls need nothing stored, and each looks at rights afresh."""

import asyncio
from collections.abc import Collection, Sequence
from dataclasses import replace
from enum import IntEnum
from math import ceil

from bot.chat.publish.debriefs import looking_back
from bot.chat.runtime import permissions
from bot.chat.runtime.base_client import Interaction
from bot.chat.runtime.serving import payload, server_of
from bot.chat.ui.formatting import link, when
from bot.chat.ui.screens import Button, Control, Option, Screen, Select, ServiceCard, Verb
from bot.narration import service_record as words
from bot.narration.service_record import BestScore, PastCampaign, PastMission, ServiceRecord
from bot.narration.text import bold, clipped, plain
from bot.tables import service_record
from bot.tables.challenge import attempts
from bot.tables.state import Denied
from engine.queries import MEDALS, count

SERVER = "server"  # in a control, in place of a player's id
MISSIONS_A_PAGE = 10


class Page(IntEnum):
    """These numbers are in posted controls. Those above MISSIONS are its further pages."""

    CARD = 0
    MEDALS = 1
    MISSIONS = 2


async def pressed(interaction: Interaction, control: Control) -> Screen:
    whose = int(control.detail) if control.detail.isdecimal() else None
    if control.verb is Verb.PAST_MISSION:
        chosen = int(payload(interaction)["values"][0])
        return await _debrief(interaction, chosen, _to(whose, control.number))
    return await show(interaction, whose, control.number)


async def show(interaction: Interaction, whose: int | None, page: int = Page.CARD) -> Screen:
    """A player's record in this server or, for nobody's, the server's."""
    tables, guild_id = interaction.client.tables, server_of(interaction)
    if whose and await _unnamed(interaction, [whose]):
        raise Denied("That player stays off the standings, so their record is theirs alone to see.")
    missions = await service_record.missions_of(tables, guild_id, whose)
    if page >= Page.MISSIONS and missions:
        return await _missions(interaction, whose, missions, page - Page.MISSIONS)

    record = await _add_up(interaction, whose, missions)
    if page == Page.MEDALS:
        return _medals(record).buttons(Button("Back", _to(whose, Page.CARD)))
    screen = _card(record) if record.played else _nothing_yet(interaction, whose)
    uncounted = len(missions) - record.played
    unread = await tables.store.results.count_unrecorded(guild_id, whose)
    screen.say(
        f"-# Not counted: {count(uncounted, 'mission')}, such as practice." * bool(uncounted),
        f"-# Left out: {count(unread, 'older mission')} that I have not read." * bool(unread),
    )
    mine = interaction.user.id
    return screen.buttons(
        *[Button("Past missions", _to(whose, Page.MISSIONS))] * bool(missions),
        Button("Medals", _to(whose, Page.MEDALS)),
        *[Button("My record", _to(mine, Page.CARD))] * (whose != mine),
        *[Button("The server's", _to(None, Page.CARD))] * (whose is not None),
    )


def _to(whose: int | None, page: int, verb: Verb = Verb.RECORD) -> Control:
    return Control(verb, page, str(whose or SERVER))


async def _add_up(
    interaction: Interaction, whose: int | None, missions: Sequence[PastMission]
) -> ServiceRecord:
    best = words.best_of(missions)
    visible = await _visible(interaction, best)
    unnamed = await _unnamed(interaction, [user for each in best for user in each.players])
    scores = []
    for mission in best:
        title, notes = "a mission that you cannot see", []
        if mission in visible or mission.weekly:  # the standings tell as much
            title, notes = mission.title, [] if whose else _names(mission, unnamed)
        note = ", ".join(["assisted"] * mission.assisted + notes)
        scores.append(BestScore(mission.result.score.total, title, note))
    if whose:
        name = missions[-1].players[whose] if missions else ""
    else:
        name = interaction.guild.name if interaction.guild else ""
    campaigns = await _campaigns(interaction, missions)
    return await asyncio.to_thread(words.add_up, name, missions, scores, campaigns)


async def _campaigns(
    interaction: Interaction, missions: Sequence[PastMission]
) -> list[PastCampaign]:
    tables, guild_id = interaction.client.tables, server_of(interaction)
    found = await service_record.campaigns_of(tables, guild_id, missions)
    visible = await _visible(interaction, [last for _, last in found[: words.CAMPAIGNS_SHOWN]])
    return [
        past if last in visible else replace(past, name="A campaign that you cannot see", ending="")
        for past, last in found
    ]


def _card(record: ServiceRecord) -> Screen:
    screen = Screen().say(f"## Service record: {plain(record.name)}").add(ServiceCard(record))
    return screen.say(*(f"**{title}** · {plain(text)}" for title, text in words.facts(record)))


def _nothing_yet(interaction: Interaction, whose: int | None) -> Screen:
    who = "Nobody has" if whose is None else f"<@{whose}> has not"
    who = "You have not" if whose == interaction.user.id else who
    return Screen().say(
        "## Service record",
        f"{who} finished a mission that counts in this server. `/mission new` begins one.",
    )


def _medals(record: ServiceRecord) -> Screen:
    lines = (
        f"{'🏅' if earned else '▫️'} **{medal.name}**{words.times(earned)} · {medal.how}"
        for medal in MEDALS
        for earned in [record.medals[medal.id]]
    )
    note = "-# Each goes to every player who is seated at the end of the mission that earns it."
    return Screen().say("### Medals", *lines, note)


async def _missions(
    interaction: Interaction, whose: int | None, missions: Sequence[PastMission], page: int
) -> Screen:
    pages = ceil(len(missions) / MISSIONS_A_PAGE)
    page = min(page, pages - 1)
    here = missions[::-1][page * MISSIONS_A_PAGE :][:MISSIONS_A_PAGE]
    visible = await _visible(interaction, here)
    unnamed = await _unnamed(interaction, [user for each in visible for user in each.players])
    hidden = len(here) - len(visible)
    screen = Screen().say("### Past missions")
    options = []
    for mission in visible:
        names = clipped(", ".join(_names(mission, unnamed)), 80)
        facts = " · ".join(filter(None, [_verdict(mission), names]))
        screen.say(f"{when(mission.ended_at, 'd')} {bold(mission.title)} · {plain(facts)}")
        options.append(Option(mission.title, str(mission.id), facts))
    screen.say(
        f"-# Not shown: {count(hidden, 'mission')} played where you cannot see." * bool(hidden),
        f"-# Page {page + 1} of {pages}" * (pages > 1),
    )
    if options:
        opens = _to(whose, Page.MISSIONS + page, Verb.PAST_MISSION)
        screen.add(Select("Open a debrief and its replay", opens, options))
    turns = {"Newer": page - 1, "Older": page + 1}
    return screen.buttons(
        *(Button(to, _to(whose, Page.MISSIONS + n)) for to, n in turns.items() if 0 <= n < pages),
        Button("Back", _to(whose, Page.CARD)),
    )


def _verdict(mission: PastMission) -> str:
    result = mission.result
    worth = count(result.score.total, "point") if mission.counts else "not counted"
    return f"{'Won' if result.won else 'Lost'}, {worth}" + ", assisted" * mission.assisted


async def _debrief(interaction: Interaction, mission_id: int, back: Control) -> Screen:
    tables = interaction.client.tables
    past = await service_record.mission(tables, server_of(interaction), mission_id)
    if not (past and await _visible(interaction, [past])):
        raise Denied("That mission was played where you cannot see it.")
    table = await tables.load(past.channel_id, past.id)
    await attempts.check_may_study(tables.store.challenges, table, interaction.user.id)
    unnamed = await _unnamed(interaction, past.players)
    for seat in table.seats:
        seat.name = "" if seat.user_id in unnamed else seat.name
    screen = await looking_back(tables, table)
    screen.say(f"-# {when(past.ended_at, 'f')} · [In its channel]({link(table)}), with the Review.")
    return screen.buttons(Button("Back", back))


def _names(mission: PastMission, unnamed: Collection[int]) -> list[str]:
    return [name for user, name in mission.players.items() if user not in unnamed]


async def _unnamed(interaction: Interaction, user_ids: Collection[int]) -> Collection[int]:
    others = (user for user in user_ids if user != interaction.user.id)
    return await service_record.off_standings(interaction.client.tables, others)


async def _visible(interaction: Interaction, missions: Sequence[PastMission]) -> list[PastMission]:
    """Those that the user played in, or could have watched."""
    user = interaction.user.id
    channels = list({each.channel_id for each in missions if user not in each.players})
    sees = await asyncio.gather(*(permissions.could_watch(interaction, c) for c in channels))
    seen = {channel for channel, can in zip(channels, sees, strict=True) if can}
    return [each for each in missions if user in each.players or each.channel_id in seen]
