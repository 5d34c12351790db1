"""Who is at the table, and calling those who are not."""

from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from enum import StrEnum
from typing import Literal

from bot.narration.chronicle import Note
from bot.store.records import Readiness, Seat, Status
from bot.tables import journal
from bot.tables.state import Reminder, Seen
from bot.tables.table import Table

WORTH_SHOWING = timedelta(minutes=15)  # a deadline that moves by less is not posted again for it


class SeatNews(StrEnum):
    ASKING = "someone asks to join. Answer under the board."
    VOTE = "a teammate votes to abandon. Answer under the board."
    SILENT = "a teammate has been silent for three days. You can free or lend their seat."


def call(table: Table, seats: Iterable[Seat], note: str = "") -> None:
    """Ping these seats, once: at once in live play, and by post when each of them allows it."""
    if not (numbers := [seat.number for seat in seats if not seat.vacant]):
        return
    table.touch()
    if table.by_post:
        for number in numbers:
            _remind(table, number, note)
    else:
        ping(table, numbers)


def ping(table: Table, numbers: Iterable[int]) -> None:
    """The newest post pings these seats or guests at once. Its text has to name them."""
    table.touch()
    table.post.calling = sorted({*table.post.pings, *numbers})
    table.post.called = table.post.revision


def notify(table: Table, seats: Sequence[Seat], news: str) -> None:
    """As `call`, for seats that may not be waited for. By post, their ping carries the news."""
    call(table, seats)
    for seat in seats:
        if table.by_post and not seat.vacant:
            table.state.reminders[seat.number].news = news


def turn_down(
    table: Table, asker: int, by: Seat, kind: Literal["stands", "declined", "passed_up"]
) -> None:
    """A no changes nothing on the board, so it has to be said."""
    if asker != by.number:
        journal.announce(table, Note(kind=kind, seats=(by.number, asker)))
        about = {"stands": "request to undo", "declined": "request"}.get(kind, "suggestion")
        seats = [seat for seat in table.seats if seat.number == asker]
        notify(table, seats, f"your teammate said no to your {about}.")


def reply_to(table: Table, asker: int, by: Seat) -> None:
    """By post, a player who asked for something is not watching for the answer."""
    if table.by_post and asker != by.number:
        _remind(table, asker)


def reopen(table: Table, seats: Sequence[Seat], note: str = "") -> None:
    for seat in seats:
        seat.readiness = Readiness.ACTING
    call(table, seats, note)


def present(table: Table, seat: Seat) -> None:
    """A player has done something: the mission is awake, and they need no reminding yet."""
    arrive(table, seat)
    table.state.seen[seat.number] = Seen(entry=table.state.entries, at=table.now)


def arrive(table: Table, seat: Seat) -> None:
    """As `present`, for a player who may still have the story to catch up on."""
    wake(table)
    if (wait := table.state.waits.pop(seat.number, None)) and wait.question:
        table.touch()
    table.state.reminders[seat.number] = Reminder(since=table.now, announced=True)


def wake(table: Table) -> None:
    state, table.changed = table.state, True
    if state.asleep:
        restart_deadline(table)
        table.touch()
    state.acted, state.asleep = True, False


def restart_deadline(table: Table) -> None:
    hours = table.lobby.deadline_hours
    table.state.deadline = table.now + timedelta(hours=hours) if hours else None


def give_back(table: Table, since: datetime) -> None:
    """Nobody could play from then until now, so that time counts for no deadline or silence."""
    if table.status is not Status.PLAYING:
        return
    state, table.changed = table.state, True
    since = max(since, state.given_back_until or since)
    state.given_back_until = table.now
    for wait in state.waits.values():
        until = wait.held_up or table.now
        wait.since += max(timedelta(), until - max(since, wait.since))
    if not (state.deadline and (hours := table.lobby.deadline_hours)):
        return
    since = max(since, state.deadline - timedelta(hours=hours))
    if since < min(state.deadline, table.now):
        state.deadline += table.now - since
        if table.now - since >= WORTH_SHOWING:
            table.touch()


def _remind(table: Table, seat: int, note: str = "") -> None:
    """News that is still waiting for the morning is kept, and so is a note until its turn ends."""
    earlier = table.state.reminders.get(seat)
    unread = earlier.note if earlier and not (earlier.announced or table.reporting) else ""
    news = earlier.news if earlier and earlier.news in list(SeatNews) else ""
    table.state.reminders[seat] = Reminder(since=table.now, note=note or unread, news=news)
