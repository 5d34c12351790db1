"""Play by post: who is owed a ping, and when."""

from collections.abc import Mapping
from datetime import datetime, timedelta

from bot.store.records import Seat, Status
from bot.tables import turns
from bot.tables.prefs import Prefs, Via
from bot.tables.state import Denied, Summons
from bot.tables.table import Table

MOST_REMINDERS = 3  # after the first ping

Everyone = Mapping[int, Prefs]  # by seat


def review(table: Table) -> None:
    """Summon any seat that has come to be needed. One held up by a decision keeps its summons."""
    floor = table.floor
    if floor.asleep or not table.by_post:
        floor.summons = {}
        return
    needed = {seat.number: Summons(since=table.now) for seat in needed_seats(table)}
    kept = {*needed, *(seat.number for seat in turns.yet_to_act(table))}
    floor.summons = needed | {seat: floor.summons[seat] for seat in kept & floor.summons.keys()}


def needed_seats(table: Table) -> list[Seat]:
    floor = table.floor
    asked = [*(floor.request.waiting_on if floor.request else ())]
    asked += [floor.undo_request.owner] if floor.undo_request else []
    waited = turns.waited_on(table)
    return [s for s in table.seats if not s.vacant and (s in waited or s.number in asked)]


def next_due(table: Table, prefs: Everyone) -> datetime | None:
    pings = (_due(table, summons, prefs[seat]) for seat, summons in _open(table).items())
    return min(filter(None, [*pings, table.floor.deadline]), default=None)


def collect(table: Table, prefs: Everyone) -> dict[int, Summons]:
    """The pings to send now. However late they are, each counts once, from now."""
    sending = {}
    for seat, summons in _open(table).items():
        if (due := _due(table, summons, prefs[seat])) and due <= table.now:
            sending[seat] = summons.model_copy()
            summons.reminders += summons.announced
            summons.since, summons.announced, summons.snoozed_until = table.now, True, None
    return sending


def snooze(table: Table, seat: Seat, hours: int) -> datetime:
    table.require(Status.PLAYING)
    if (summons := table.floor.summons.get(seat.number)) is None:
        raise Denied("This mission is not waiting for you, so there is nothing to snooze.")
    summons.snoozed_until = table.now + timedelta(hours=hours)
    summons.reminders, table.changed = 0, True
    return summons.snoozed_until


def _open(table: Table) -> dict[int, Summons]:
    summons = table.floor.summons
    needed = needed_seats(table) if summons else []
    return {seat.number: summons[seat.number] for seat in needed if seat.number in summons}


def _due(table: Table, summons: Summons, prefs: Prefs) -> datetime | None:
    if prefs.via is Via.NONE or summons.reminders >= MOST_REMINDERS:
        return None
    wanted = summons.since + timedelta(hours=prefs.hours * summons.announced)
    return prefs.first_chance(max(table.now, summons.snoozed_until or wanted))
