"""The messages that call players to a mission by post. One that fails is left to a reminder."""

import logging
import secrets
from collections.abc import Iterator, Mapping
from functools import partial

import discord

from bot.chat.publish.failures import FAILURES, SendFailure, with_backoff
from bot.chat.ui.formatting import link, mention, when
from bot.chat.ui.layout import AddressedScreen, compose
from bot.chat.ui.screens import PRIMARY, Button, Control, Screen, Verb
from bot.narration import previews, status
from bot.narration.text import bold, plain
from bot.store.records import Seat
from bot.tables.schedule import Prefs, Via, needed_seats
from bot.tables.state import Reminder
from bot.tables.table import Table
from engine.queries import count, listed

log = logging.getLogger(__name__)

BOARD_FIRST = 20  # seconds
SNOOZE = Button("Snooze 12 hours", Control(Verb.SNOOZE, 12))


async def send(
    client: discord.Client,
    table: Table,
    sending: Mapping[int, Reminder],
    prefs: Mapping[int, Prefs],
) -> SendFailure | None:
    """One message in the channel for all who want it there, or whose DMs are closed."""
    in_channel = {}
    for seat in table.seats:
        if reminder := sending.get(seat.number):
            line = _call(table, seat, reminder)
            if prefs[seat.number].via is not Via.DM or not await _dm(client, table, seat, line):
                in_channel[seat.user_id] = line
    if not in_channel:
        return None
    screen = Screen().say(*_heading(table), *in_channel.values())
    screen.buttons(
        Button("Act", Control(Verb.ACT), PRIMARY), Button("Recap", Control(Verb.RECAP)), SNOOZE
    )
    view, _ = await compose(AddressedScreen(screen, table.mission.id))
    users = list(map(discord.Object, in_channel))
    attempt = partial(
        client.get_partial_messageable(table.mission.channel_id).send,
        view=view,
        allowed_mentions=discord.AllowedMentions(everyone=False, roles=False, users=users),
        nonce=secrets.token_hex(8),
    )
    return await with_backoff(attempt, f"a ping to channel {table.mission.channel_id}")


def needed_for(table: Table, seat: Seat) -> str:
    view, state = table.view, table.state
    if view.pending and view.pending.soldier in seat.soldiers:
        return f"a decision. {previews.question(view, view.pending)}"
    if state.request and seat.number in state.request.waiting_on:
        return "a teammate asks to spend your Actions."
    if state.undo_request and state.undo_request.owner == seat.number:
        return "a teammate asks to undo your last action."
    crew = map(view.soldier, table.living(seat))
    ready = [f"{bold(soldier.name)} ({count(soldier.actions, 'Action')})" for soldier in crew]
    return f"your move with {listed(ready)}."


async def _dm(client: discord.Client, table: Table, seat: Seat, line: str) -> bool:
    screen = Screen().say(*_heading(table), line, f"[Go to the mission]({link(table)})")
    view, _ = await compose(AddressedScreen(screen.buttons(SNOOZE), table.mission.id))
    try:
        await (await client.create_dm(discord.Object(seat.user_id))).send(view=view)
    except FAILURES as error:
        log.info("Could not send a DM for mission %d: %s", table.mission.id, error)
        return False
    return True


def _heading(table: Table) -> Iterator[str]:
    view = table.view
    yield f"{bold(table.title)}, turn {view.turn} · {status.headline(view)}"
    if table.state.timed_out in (view.turn - 1, view.turn):
        yield f"⏰ Turn {table.state.timed_out} ran out of time."
    if deadline := table.state.deadline:
        yield f"-# The deadline is {when(deadline)}."


def _call(table: Table, seat: Seat, reminder: Reminder) -> str:
    again = "still waiting for " * reminder.announced
    note = f" “{plain(reminder.note)}”" if reminder.note else ""
    if reminder.news:
        wanted = f" Also, {needed_for(table, seat)}" if seat in needed_seats(table) else ""
        return f"{mention(seat)}: {reminder.news}{wanted}{note}"
    return f"{mention(seat)}: {again}{needed_for(table, seat)}{note}"
