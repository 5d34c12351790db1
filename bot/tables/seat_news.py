"""The questions about seats that a player is pinged for, and whether they are still open."""

from bot.store.records import Role, Seat, Status
from bot.tables import abandoning, guests, silence
from bot.tables.presence import SeatNews
from bot.tables.table import Table


def open_for(table: Table, seat: Seat) -> list[str]:
    if table.status is not Status.PLAYING:
        return []
    voters, silent = abandoning.voters(table), silence.silent(table)
    holds = {
        SeatNews.ASKING: guests.with_role(table, Role.ASKING) and seat is table.host,
        SeatNews.VOTE: voters and seat not in voters,
        SeatNews.SILENT: silent and seat not in silent,
    }
    return [news.value for news in SeatNews if holds[news]]


def drop_answered(table: Table) -> None:
    """A ping may wait all night, and a teammate may answer its question meanwhile."""
    for seat in table.seats:
        reminder = table.state.reminders.get(seat.number)
        if reminder and reminder.news in list(SeatNews):
            still_open = open_for(table, seat)
            if reminder.news not in still_open:
                reminder.news = next(iter(still_open), "")
