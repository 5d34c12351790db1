"""A mission's pace: its deadline, who is owed a ping, and when and how they allow it."""

from collections.abc import Mapping
from contextlib import suppress
from datetime import UTC, datetime, time, timedelta
from enum import StrEnum, auto
from typing import Literal

from pydantic import BaseModel

from bot.narration.chronicle import Note
from bot.store.records import Readiness, Role, Seat, Status
from bot.tables import journal, presence, seating, times, turns, zones
from bot.tables.state import Denied, Pace, Reminder, User
from bot.tables.table import Table
from engine.errors import PackError, SaveError

MOST_REMINDERS = 3  # after the first ping
RETRY_AFTER = timedelta(minutes=2)  # a ping that is not known to have arrived
LONGEST_NOTICE = timedelta(hours=12)  # of a last call, which otherwise has a quarter of the turn
BEFORE_BED = timedelta(hours=1)  # a last call that quiet hours would swallow comes before them


class Via(StrEnum):
    CHANNEL = auto()
    DM = auto()
    NONE = auto()


class Prefs(BaseModel):
    format: Literal[1] = 1
    hours: int = 24  # between reminders
    zone: str = "UTC"
    quiet: tuple[int, int] | None = None  # from one hour of the day until another
    quiet_minutes: tuple[int, int] = (0, 0)  # past each of those hours
    away_until: datetime | None = None
    via: Via = Via.CHANNEL
    off_standings: bool = False  # nobody else is shown their name beside a result

    @property
    def quiet_hours(self) -> times.Hours | None:
        if self.quiet is None:
            return None
        start, end = map(time, self.quiet, self.quiet_minutes)
        return start, end

    def set_quiet(self, hours: times.Hours | None) -> None:
        self.quiet = (hours[0].hour, hours[1].hour) if hours else None
        self.quiet_minutes = (hours[0].minute, hours[1].minute) if hours else (0, 0)

    def first_chance(self, wanted: datetime) -> datetime:
        """The first moment, from this one on, at which the player is neither away nor asleep."""
        wanted = max(wanted, self.away_until or wanted)
        if not (self.quiet_hours and self._asleep(wanted)):
            return wanted
        mornings = self._around(wanted, self.quiet_hours[1])
        return min(each for each in mornings if each > wanted and not self._asleep(each))

    def allows_ping(self, now: datetime) -> bool:
        return self.via is not Via.NONE and self.first_chance(now) <= now

    def bedtime_before(self, moment: datetime) -> datetime:
        """When the quiet hours around this moment begin. Outside them, the moment itself."""
        if not (self.quiet_hours and self._asleep(moment)):
            return moment
        return max(each for each in self._around(moment, self.quiet_hours[0]) if each <= moment)

    def _asleep(self, moment: datetime) -> bool:
        if not (quiet := self.quiet_hours):
            return False
        local = moment.astimezone(zones.clock_of(self.zone))
        return times.length((quiet[0], local.time())) < times.length(quiet)

    def _around(self, moment: datetime, clock: time) -> list[datetime]:
        """When the player's clock shows this on nearby days: twice, on the night it goes back."""
        zone = zones.clock_of(self.zone)
        days = (moment.astimezone(zone).date() + timedelta(days=shift) for shift in range(-2, 3))
        return [
            datetime.combine(day, clock.replace(fold=fold), zone).astimezone(UTC)
            for day in days
            for fold in (0, 1)
        ]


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
    deadline = table.state.deadline if table.status.live else None
    return min(filter(None, [*pings, deadline]), default=None)


def collect_pings(table: Table, prefs: Everyone) -> dict[int, Reminder]:
    """The pings to send now. Each falls due again shortly, until `confirm_pings` has it."""
    sending = {}
    for seat, reminder in _open(table).items():
        if (due := _due(table, reminder, prefs[seat])) and due <= table.now:
            reminder.retry_at = table.now + RETRY_AFTER
            sending[seat] = reminder.model_copy()
    return sending


def still_owed(table: Table, sending: Mapping[int, Reminder]) -> dict[int, Reminder]:
    """Those of the collected pings whose players have neither acted nor been called anew."""
    return {
        seat: reminder
        for seat, reminder in _open(table).items()
        if seat in sending and reminder.retry_at and reminder.since == sending[seat].since
    }


def confirm_pings(table: Table, sent: Mapping[int, Reminder]) -> None:
    """However late they were, each counts once, from now."""
    for seat, reminder in list(table.state.reminders.items()):
        if seat in sent and reminder.retry_at and reminder.since == sent[seat].since:
            reminder.repeats += reminder.announced
            reminder.since, reminder.announced, reminder.retry_at = table.now, True, None
            reminder.news = ""
            if reminder.snoozed_until == sent[seat].snoozed_until:
                reminder.snoozed_until = None
            if reminder.ending:
                del table.state.reminders[seat]
            table.changed = True


def call_for_the_end(table: Table) -> None:
    """By post, tell everyone but those who brought it about."""
    with suppress(SaveError, PackError):  # a damaged mission can still be abandoned
        if table.by_post and table.title:
            state = table.state
            here = {seat for seat, seen in state.seen.items() if seen.at == table.now}
            ended_it = {guest.user_id for guest in table.guests if guest.role is Role.ENDED}
            absent = {seat.number for seat in table.seats if seat.user_id not in ended_it} - here
            state.reminders = {seat: Reminder(since=table.now, ending=True) for seat in absent}


def last_call_at(table: Table, prefs: Prefs) -> datetime | None:
    """None if the deadline costs nothing: with nobody acting, it only puts the mission to sleep."""
    deadline, hours = table.state.deadline, table.lobby.deadline_hours
    if not (table.status.live and deadline and hours and table.state.acted):
        return None
    notice = min(timedelta(hours=hours) / 4, LONGEST_NOTICE)
    wanted = deadline - notice
    if prefs.first_chance(wanted) <= deadline - notice / 2:
        return wanted
    return prefs.bedtime_before(wanted) - BEFORE_BED


def snooze(table: Table, seat: Seat, hours: int) -> datetime:
    table.require(Status.PLAYING)
    if (reminder := table.state.reminders.get(seat.number)) is None:
        raise Denied("This mission is not waiting for you, so there is nothing to snooze.")
    reminder.snoozed_until = table.now + timedelta(hours=hours)
    reminder.repeats, table.changed = 0, True
    return reminder.snoozed_until


def _open(table: Table) -> dict[int, Reminder]:
    kept = table.state.reminders
    if not table.status.live:
        seated = {seat.number for seat in table.seats if not seat.vacant}
        return {seat: each for seat, each in kept.items() if each.ending and seat in seated}
    needed = needed_seats(table) if kept else []
    return {s.number: kept[s.number] for s in needed if s.number in kept} | _with_news(table)


def _with_news(table: Table) -> dict[int, Reminder]:
    return {seat: reminder for seat, reminder in table.state.reminders.items() if reminder.news}


def _due(table: Table, reminder: Reminder, prefs: Prefs) -> datetime | None:
    if prefs.via is Via.NONE:
        return None
    earliest = max(table.now, reminder.retry_at or table.now)
    chances = []
    if reminder.repeats < MOST_REMINDERS:
        wanted = reminder.since + timedelta(hours=prefs.hours * reminder.announced)
        chances.append(prefs.first_chance(max(earliest, reminder.snoozed_until or wanted)))
    # A player who has been pinged or seen since then has had their last call.
    if (last_call := last_call_at(table, prefs)) and reminder.since < last_call:
        chance = prefs.first_chance(max(earliest, last_call))
        if chance < (table.state.deadline or chance):
            chances.append(chance)
    return min(chances, default=None)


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
    if turns.waits_for_lent(table):  # no player is late
        presence.restart_deadline(table)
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
