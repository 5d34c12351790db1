"""A mission's pace: its deadline, who is owed a ping, and when and how they allow it."""

from collections.abc import Mapping
from datetime import UTC, datetime, timedelta
from enum import StrEnum, auto
from typing import Literal
from zoneinfo import ZoneInfo

from pydantic import BaseModel

from bot.narration.chronicle import Note
from bot.store.records import Readiness, Seat, Status
from bot.tables import journal, presence, seating, turns
from bot.tables.state import Denied, Pace, Reminder, User
from bot.tables.table import Table

MOST_REMINDERS = 3  # after the first ping


class Via(StrEnum):
    CHANNEL = auto()
    DM = auto()
    NONE = auto()


class Prefs(BaseModel):
    format: Literal[1] = 1
    hours: int = 24  # between reminders
    zone: str = "UTC"
    quiet: tuple[int, int] | None = None  # from one hour of the day until another
    away_until: datetime | None = None
    via: Via = Via.CHANNEL

    def first_chance(self, wanted: datetime) -> datetime:
        """The first moment, from this one on, at which the player is neither away nor asleep."""
        wanted = max(wanted, self.away_until or wanted)
        if self.quiet is None:
            return wanted
        start, end = self.quiet
        local = wanted.astimezone(ZoneInfo(self.zone))
        if (local.hour - start) % 24 >= (end - start) % 24:
            return wanted
        # Arithmetic on a local time keeps to the wall clock, across a change to summer time too.
        morning = local.replace(hour=end, minute=0, second=0, microsecond=0)
        return (morning + timedelta(days=morning < local)).astimezone(UTC)


Everyone = Mapping[int, Prefs]  # by seat


def refresh_reminders(table: Table) -> None:
    """Remind any seat that has come to be needed. One held up by a decision keeps its reminder."""
    state = table.state
    news = _with_news(table) if table.by_post else {}
    if state.asleep or not table.by_post:
        state.reminders = news
        return
    needed = {seat.number: Reminder(since=table.now) for seat in needed_seats(table)}
    kept = {*needed, *news, *(seat.number for seat in turns.yet_to_act(table))}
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


def collect_pings(table: Table, prefs: Everyone) -> dict[int, Reminder]:
    """The pings to send now. However late they are, each counts once, from now."""
    sending = {}
    for seat, reminder in _open(table).items():
        if (due := _due(table, reminder, prefs[seat])) and due <= table.now:
            sending[seat] = reminder.model_copy()
            reminder.repeats += reminder.announced
            reminder.since, reminder.announced, reminder.snoozed_until = table.now, True, None
            reminder.news = ""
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
    return {s.number: kept[s.number] for s in needed if s.number in kept} | _with_news(table)


def _with_news(table: Table) -> dict[int, Reminder]:
    return {seat: reminder for seat, reminder in table.state.reminders.items() if reminder.news}


def _due(table: Table, reminder: Reminder, prefs: Prefs) -> datetime | None:
    if prefs.via is Via.NONE or reminder.repeats >= MOST_REMINDERS:
        return None
    wanted = reminder.since + timedelta(hours=prefs.hours * reminder.announced)
    return prefs.first_chance(max(table.now, reminder.snoozed_until or wanted))


def configure(table: Table, user: User, pace: Pace | None, hours: int | None) -> None:
    """A deadline of 0 hours is none."""
    seating.check_host(table, user)
    lobby = table.lobby
    lobby.pace = pace or lobby.pace
    lobby.deadline_hours = lobby.deadline_hours if hours is None else hours or None
    table.touch()
    if table.status is Status.PLAYING:
        presence.restart_deadline(table)
        if seat := table.find_seat(user.id):
            presence.arrive(table, seat)
        turns.carry_on(table)


def enforce_deadline(table: Table) -> None:
    state = table.state
    if table.status is not Status.PLAYING or not state.deadline or state.deadline > table.now:
        return
    if not state.acted or all(seat.vacant for seat in table.seats):
        state.asleep, state.deadline = True, None
        journal.announce(table, Note(kind="asleep"))
        return

    board, turn = table.board, table.board.turn
    soldiers_were_acting = not (board.pending and table.reporting)
    turns.open_turn(table)
    state.acted, state.timed_out = False, table.post.turn
    journal.announce(
        table, Note(kind="deadline", seats=tuple(seat.number for seat in turns.waited_on(table)))
    )
    presence.restart_deadline(table)
    turns.take_defaults(table)
    if soldiers_were_acting and board.turn == turn:
        for seat in table.seats:
            seat.readiness = Readiness.DONE
        turns.end_turn_if_ready(table)
