"""The recap, the whole log, and a player's list of missions."""

from collections.abc import AsyncIterator, Iterator, Sequence
from datetime import timedelta
from itertools import groupby

from bot.chat.panels.act.home import open_panel
from bot.chat.publish import pings
from bot.chat.runtime.context import PlayerContext
from bot.chat.ui.formatting import link, picture, who
from bot.chat.ui.paging import page_of, paged
from bot.chat.ui.screens import PRIMARY, Button, Control, Screen, Verb
from bot.narration import odds, status
from bot.narration.chronicle import StoryEntry, Who, chronicle
from bot.narration.text import bold, newest, pages, plain
from bot.store.records import PostKind, Status
from bot.tables import schedule
from bot.tables.repository import TableRepository
from bot.tables.state import Seen
from bot.tables.table import Table
from bot.tables.workers import off_loop
from engine.queries import forecast

AWAY = timedelta(hours=6)  # after which Act begins with a recap
RECAP_LIMIT = 2400
SET_UP = 1  # the log's first entry, which is news to nobody


async def returning(ctx: PlayerContext, _: Control | None = None) -> Screen:
    """The Act panel, unless the player has been away and has missed something."""
    table = ctx.table
    seat = table.find_seat(ctx.user.id) if table.status is Status.PLAYING else None
    seen = table.state.seen.get(seat.number) if seat else None
    if seat and not (seen and table.now - seen.at < AWAY):
        missed = await _missed(ctx, seen)
        news = any(entry.seat != seat.number and entry.number > SET_UP for entry in missed)
        if news and table.now - (seen or missed[0]).at >= AWAY:
            return await recap(ctx)
    return await ctx.off_loop(open_panel, ctx)


async def recap(ctx: PlayerContext, _: Control | None = None) -> Screen:
    table, view = ctx.table, ctx.view
    seat = table.find_seat(ctx.user.id)
    seen = table.state.seen.get(seat.number) if seat else None
    entries, last = await _missed(ctx, seen), seen.entry if seen else 0
    lines = newest([line async for line in _lines(ctx, entries)], RECAP_LIMIT, "`/mission log`")
    screen = Screen().say(
        f"## {plain(table.title)}: {'since you last acted' if last else 'the story so far'}",
        *lines or ["Nothing has happened."],
    )
    screen.add(picture(table, view))
    if seat and table.status is Status.PLAYING:
        screen.say(pages(_threats(table, table.living(seat)), 1000)[0])
        screen.buttons(Button("Act", Control(Verb.ACT), PRIMARY))
        table.state.seen[seat.number], table.changed = Seen(entry=last, at=table.now), True
    return screen


async def _missed(ctx: PlayerContext, seen: Seen | None) -> list[StoryEntry]:
    """From where a player left off, or further back if what they saw has since been undone."""
    tables, first = ctx.tables, seen.entry + 1 if seen else 0
    entries = await tables.entries(ctx.table, since=first)
    undone = [e.note.since for e in entries if e.note and 0 < e.note.since < first]
    return await tables.entries(ctx.table, since=min(undone)) if undone else entries


async def whole_log(ctx: PlayerContext, control: Control | None = None) -> Screen:
    entries = await ctx.tables.entries(ctx.table)
    lines = [line async for line in _lines(ctx, entries)] or ["The mission has not started."]
    return paged(lines, Verb.LOG, 0, page_of(control))


async def my_missions(tables: TableRepository, guild_id: int, user_id: int) -> Screen:
    """Those that wait for the player come first."""
    rows = []
    for channel_id, mission_id in await tables.store.seated(guild_id, user_id):
        table = await tables.load(channel_id, mission_id)
        try:
            waiting, state = _standing(table, user_id)
            title = plain(table.title)
        except ValueError:
            waiting, state, title = False, "its save cannot be read", "A mission"
        rows.append((not waiting, f"- [{title}]({link(table)}) in <#{channel_id}>: {state}"))
    for channel_id, name in await tables.store.campaigns.between_missions(guild_id, user_id):
        state = "between missions. `/campaign status` there gives the way on"
        rows.append((True, f"- {plain(name)} in <#{channel_id}>: {state}"))
    if not rows:
        return Screen().say("You have no missions in this server. Begin one with `/mission new`.")
    first, *rest = pages([line for _, line in sorted(rows, key=lambda row: row[0])], 2500)
    return Screen().say("### Your missions", first, "-# There are more." * bool(rest))


def _standing(table: Table, user_id: int) -> tuple[bool, str]:
    if table.status is Status.LOBBY:
        return False, "not started"
    seat, turn = table.seat_of(user_id), f"turn {table.board.turn}{', asleep' * table.state.asleep}"
    needed = schedule.needed_seats(table)
    if seat in needed:
        return True, f"{turn}, **waiting for you**: {pings.needed_for(table, seat)}"
    return (
        False,
        f"{turn}, waiting for {', '.join(who(table)(s.number) for s in needed) or 'a player'}",
    )


def _lines(ctx: PlayerContext, entries: Sequence[StoryEntry]) -> AsyncIterator[str]:
    return told(ctx.tables, ctx.table, entries, who(ctx.table))


async def told(
    tables: TableRepository, table: Table, entries: Sequence[StoryEntry], player: Who
) -> AsyncIterator[str]:
    """The entries as a story, with a heading for each turn."""
    posts = {post.number: post for post in await tables.store.history.posts(table.mission.id)}
    for number, turn in groupby(entries, key=lambda entry: entry.post):
        hostile_turn = posts[number].kind is PostKind.HOSTILE_TURN
        story = chronicle(turn, player, hostile_turn=hostile_turn)
        lines = await off_loop(table.mission.channel_id, list[str], story)
        if lines or hostile_turn:
            yield f"### {'Hostile' if hostile_turn else 'Soldier'} Turn {posts[number].turn}"
            for line in lines or ["All quiet."]:
                yield line


def _threats(table: Table, crew: list[int]) -> Iterator[str]:
    view = table.view
    lines = [*status.runners(view), *odds.dangers_to(forecast(table.board), crew)]
    for soldier in map(view.soldier, crew):
        near = [
            bold(f"{h.letter} {h.face.name}") + " (hunting)" * (h.target == soldier.number)
            for h in view.hostiles
            if h.slot == soldier.slot or h.target == soldier.number
        ]
        lines += [f"On {bold(soldier.name)}: {', '.join(near)}."] * bool(near)
    yield "### What threatens you"
    yield from lines or ["No Hostile is with your Soldiers or after them."]
    yield f"-# {status.headline(view)}"
