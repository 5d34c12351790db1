"""Play by post: who is owed a ping, and when."""

from collections.abc import Mapping
from datetime import datetime, timedelta

from bot.store.records import Seat, Status
from bot.tables import turns
from bot.tables.prefs import Prefs, Via
from bot.tables.state import Denied, Reminder
from bot.tables.table import Table

MOST_REMINDERS = 3  # after the first ping

Everyone = Mapping[int, Prefs]  # by seat


def refresh(table: Table) -> None:
    """Remind any seat that has come to be needed. One held up by a decision keeps its reminder."""
    state = table.state
    if state.asleep or not table.by_post:
        state.reminders = {}
        return
    needed = {seat.number: Reminder(since=table.now) for seat in needed_seats(table)}
    kept = {*needed, *(seat.number for seat in turns.yet_to_act(table))}
    state.reminders = needed | {
        seat: state.reminders[seat] for seat in kept & state.reminders.keys()
    }


def needed_seats(table: Table) -> list[Seat]:
    state = table.state
    asked = [*(state.request.waiting_on if state.request else ())]
    asked += [state.undo_request.owner] if state.undo_request else []
    waited = turns.waited_on(table)
    return [s for s in table.seats if not s.vacant and (s in waited or s.number in asked)]


def next_due(table: Table, prefs: Everyone) -> datetime | None:
    pings = (_due(table, reminder, prefs[seat]) for seat, reminder in _open(table).items())
    return min(filter(None, [*pings, table.state.deadline]), default=None)


def collect(table: Table, prefs: Everyone) -> dict[int, Reminder]:
    """The pings to send now. However late they are, each counts once, from now."""
    sending = {}
    for seat, reminder in _open(table).items():
        if (due := _due(table, reminder, prefs[seat])) and due <= table.now:
            sending[seat] = reminder.model_copy()
            reminder.repeats += reminder.announced
            reminder.since, reminder.announced, reminder.snoozed_until = table.now, True, None
    return sending


def snooze(table: Table, seat: Seat, hours: int) -> datetime:
    table.require(Status.PLAYING)
    if (reminder := table.state.reminders.get(seat.number)) is None:
        raise Denied("This mission is not waiting for you, so there is nothing to snooze.")
    reminder.snoozed_until = table.now + timedelta(hours=hours)
    reminder.repeats, table.changed = 0, True
    return reminder.snoozed_until


def _open(table: Table) -> dict[int, Reminder]:
    kept = table.state.reminders
    needed = needed_seats(table) if kept else []
    return {seat.number: kept[seat.number] for seat in needed if seat.number in kept}


def _due(table: Table, reminder: Reminder, prefs: Prefs) -> datetime | None:
    if prefs.via is Via.NONE or reminder.repeats >= MOST_REMINDERS:
        return None
    wanted = reminder.since + timedelta(hours=prefs.hours * reminder.announced)
    return prefs.first_chance(max(table.now, reminder.snoozed_until or wanted))
