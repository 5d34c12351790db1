"""Noticing a seat that has kept its table waiting for three days."""

from datetime import datetime, timedelta

from bot.store.records import Seat
from bot.tables import presence, seating, turns
from bot.tables.state import Wait
from bot.tables.table import Table

PATIENCE = timedelta(days=3)


def silent(table: Table) -> list[Seat]:
    """Those that the table has been told of. Any player may free or lend one."""
    waits = table.state.waits
    return [seat for seat in table.seats if seat.number in waits and waits[seat.number].question]


def watch(table: Table) -> None:
    """A wait ends when its player does anything. A passed deadline does not end it."""
    state, now = table.state, table.now
    players = [seat for seat in table.seats if not seat.vacant]
    waited = turns.waited_on(table)
    owing = [s for s in players if players[1:] and s in (*waited, *turns.yet_to_act(table))]
    state.waits = {s.number: state.waits.get(s.number) or Wait(since=now) for s in owing}
    overdue = []
    for seat in owing:
        wait = state.waits[seat.number]
        # The clock stops while a teammate's decision holds the seat up.
        wait.since += now - (wait.held_up or now)
        wait.held_up = None if seat in waited else now
        if seat in waited and not wait.question and now - wait.since >= PATIENCE:
            wait.question = state.next_question()
            overdue.append(seat)
    if overdue:
        table.touch()
        presence.notify(table, attending(table), presence.SeatNews.SILENT)
    if _host_has_gone(table) and attending(table):
        seating.pass_on_hosting(table)


def _host_has_gone(table: Table) -> bool:
    """Nobody waits for a host whose Soldiers are lent, so their seat never falls silent."""
    seen = table.state.seen.get(table.host.number)
    unseen = seen is not None and table.now - seen.at >= PATIENCE
    return table.host in silent(table) or (unseen and table.host not in attending(table))


def attending(table: Table) -> list[Seat]:
    away = table.state.away
    return [s for s in table.seats if not (s.vacant or s.number in away or s in silent(table))]


def next_due(table: Table) -> datetime | None:
    running = [w for w in table.state.waits.values() if not (w.question or w.held_up)]
    return min((wait.since + PATIENCE for wait in running), default=None)
