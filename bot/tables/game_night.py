"""A briefing's clock: its time, its one reminder, and when it stops holding its channel."""

from datetime import datetime, timedelta

from bot.store.records import Status
from bot.tables import guests, joining, presence, seating
from bot.tables.state import Denied, User
from bot.tables.table import Table

HOLDS_ITS_CHANNEL = timedelta(days=1)  # after it is posted, or after its time
REMINDER = timedelta(minutes=15)  # before its time
TOO_LATE_TO_REMIND = timedelta(hours=1)  # after its time, if the bot was down
FURTHEST = timedelta(days=30)


def check_time(moment: datetime, now: datetime) -> datetime:
    if moment - now > FURTHEST:
        raise Denied(f"A briefing can be scheduled at most {FURTHEST.days} days ahead.")
    return moment


def reschedule(table: Table, user: User, moment: datetime | None) -> None:
    table.require(Status.LOBBY)
    seating.check_host(table, user)
    if moment != table.lobby.starts_at:
        table.lobby.starts_at = moment
        table.state.briefed_at, table.state.reminded = table.now, False
        guests.tell(table, "rescheduled", user)


def is_stale(table: Table) -> bool:
    """Then anyone may replace it, and any of its players may start it."""
    if table.status is not Status.LOBBY:
        return False
    since = table.lobby.starts_at or table.state.briefed_at or table.now
    return table.now - since >= HOLDS_ITS_CHANNEL


def watch(table: Table) -> None:
    state = table.state
    state.briefed_at, state.reminders = state.briefed_at or table.now, {}
    joining.seat_the_waiting(table)
    if (due := next_due(table)) and due <= table.now:
        state.reminded = True
        if table.now - due <= REMINDER + TOO_LATE_TO_REMIND:
            presence.ping(table, [seat.number for seat in table.seats if not seat.vacant])


def next_due(table: Table) -> datetime | None:
    """At short notice, the reminder comes at the time itself."""
    starts_at, state = table.lobby.starts_at, table.state
    if starts_at is None or state.reminded:
        return None
    early = starts_at - REMINDER
    return early if early > (state.briefed_at or table.now) else starts_at
