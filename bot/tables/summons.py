"""Play by post: who is owed a ping, and when."""

from collections.abc import Mapping
from datetime import datetime, timedelta

from bot.store.records import Seat, Status
from bot.tables import play
from bot.tables.prefs import Prefs, Via
from bot.tables.state import Denied, Summons
from bot.tables.table import Table

MOST_REMINDERS = 3  # after the first ping

Everyone = Mapping[int, Prefs]  # by seat


def review(table: Table) -> None:
    """Keep a summons for just the seats that are needed."""
    floor = table.floor
    needed = [] if floor.asleep or not table.by_post else needed_seats(table)
    floor.summons = {
        seat.number: floor.summons.get(seat.number) or Summons(since=table.now, announced=True)
        for seat in needed
    }


def needed_seats(table: Table) -> list[Seat]:
    floor = table.floor
    asked = [*(floor.request.waiting_on if floor.request else ())]
    asked += [floor.undo_request.owner] if floor.undo_request else []
    waited = play.waited_on(table)
    return [s for s in table.seats if not s.vacant and (s in waited or s.number in asked)]


def next_due(table: Table, prefs: Everyone) -> datetime | None:
    pings = (_due(table, summons, prefs[seat]) for seat, summons in table.floor.summons.items())
    return min(filter(None, [*pings, table.floor.deadline]), default=None)


def collect(table: Table, prefs: Everyone) -> dict[int, Summons]:
    """The pings to send now. However late they are, each counts once, from now."""
    sending = {}
    for seat, summons in table.floor.summons.items():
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


def _due(table: Table, summons: Summons, prefs: Prefs) -> datetime | None:
    if prefs.via is Via.NONE or summons.reminders >= MOST_REMINDERS:
        return None
    wanted = summons.since + timedelta(hours=prefs.hours * summons.announced)
    return prefs.first_chance(max(table.now, summons.snoozed_until or wanted))
