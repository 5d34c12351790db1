"""The messages that call players to a mission by post. One that fails is left to a reminder."""

import logging
import secrets
from collections.abc import Iterator, Mapping
from functools import partial

import discord

from bot.chat.layout import Sealed, compose
from bot.chat.screens import PRIMARY, Button, Control, Screen, Verb
from bot.chat.sitting import link, mention, when
from bot.chat.trouble import FAILURES, Trouble, persevere
from bot.narration import prospects, status
from bot.narration.text import bold, plain
from bot.store.records import Seat
from bot.tables.prefs import Prefs, Via
from bot.tables.state import Summons
from bot.tables.table import Table
from engine.rules.wording import count, listed

log = logging.getLogger(__name__)

BOARD_FIRST = 20  # seconds
SNOOZE = Button("Snooze 12 hours", Control(Verb.SNOOZE, 12))


async def send(
    client: discord.Client,
    table: Table,
    sending: Mapping[int, Summons],
    prefs: Mapping[int, Prefs],
) -> Trouble | None:
    """One message in the channel for all who want it there, or whose DMs are closed."""
    in_channel = {}
    for seat in table.seats:
        if summons := sending.get(seat.number):
            line = _call(table, seat, summons)
            if prefs[seat.number].via is not Via.DM or not await _dm(client, table, seat, line):
                in_channel[seat.user_id] = line
    if not in_channel:
        return None
    screen = Screen().say(*_heading(table), *in_channel.values())
    screen.buttons(
        Button("Act", Control(Verb.ACT), PRIMARY), Button("Recap", Control(Verb.RECAP)), SNOOZE
    )
    view, _ = await compose(Sealed(screen, table.mission.id))
    users = list(map(discord.Object, in_channel))
    attempt = partial(
        client.get_partial_messageable(table.mission.channel_id).send,
        view=view,
        allowed_mentions=discord.AllowedMentions(everyone=False, roles=False, users=users),
        nonce=secrets.token_hex(8),
    )
    return await persevere(attempt, f"a ping to channel {table.mission.channel_id}")


def needed_for(table: Table, seat: Seat) -> str:
    view, floor = table.view, table.floor
    if view.pending and view.pending.soldier in seat.soldiers:
        return f"a decision. {prospects.question(view, view.pending)}"
    if floor.request and seat.number in floor.request.waiting_on:
        return "a teammate asks to spend your Actions."
    if floor.undo_request and floor.undo_request.owner == seat.number:
        return "a teammate asks to undo your last action."
    crew = map(view.soldier, table.living(seat))
    ready = [f"{bold(soldier.name)} ({count(soldier.actions, 'Action')})" for soldier in crew]
    return f"your move with {listed(ready)}."


async def _dm(client: discord.Client, table: Table, seat: Seat, line: str) -> bool:
    screen = Screen().say(*_heading(table), line, f"[Go to the mission]({link(table)})")
    view, _ = await compose(Sealed(screen.buttons(SNOOZE), table.mission.id))
    try:
        await (await client.create_dm(discord.Object(seat.user_id))).send(view=view)
    except FAILURES as error:
        log.info("Could not send a DM for mission %d: %s", table.mission.id, error)
        return False
    return True


def _heading(table: Table) -> Iterator[str]:
    view = table.view
    yield f"{bold(table.title)}, turn {view.turn} · {status.headline(view)}"
    if table.floor.timed_out in (view.turn - 1, view.turn):
        yield f"⏰ Turn {table.floor.timed_out} ran out of time."
    if deadline := table.floor.deadline:
        yield f"-# The deadline is {when(deadline)}."


def _call(table: Table, seat: Seat, summons: Summons) -> str:
    reminder = "still waiting for " * summons.announced
    note = f" “{plain(summons.note)}”" if summons.note else ""
    return f"{mention(seat)}: {reminder}{needed_for(table, seat)}{note}"
