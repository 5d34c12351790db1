"""The pace of a mission, and what happens when a deadline passes."""

from bot.narration.chronicle import Note
from bot.store.records import Readiness, Status
from bot.tables import seating, turns
from bot.tables.state import Pace, User
from bot.tables.table import Table


def configure(table: Table, user: User, pace: Pace | None, hours: int | None) -> None:
    """A deadline of 0 hours is none."""
    seating.check_host(table, user)
    lobby = table.lobby
    lobby.pace = pace or lobby.pace
    lobby.deadline_hours = lobby.deadline_hours if hours is None else hours or None
    table.touch()
    if table.status is Status.PLAYING:
        table.restart_deadline()
        if seat := table.find_seat(user.id):
            table.arrive(seat)
        turns.carry_on(table)


def enforce(table: Table) -> None:
    floor = table.floor
    if table.status is not Status.PLAYING or not floor.deadline or floor.deadline > table.now:
        return
    if not floor.acted or all(seat.vacant for seat in table.seats):
        floor.asleep, floor.deadline = True, None
        table.announce(Note(kind="asleep"))
        return

    board, turn = table.board, table.board.turn
    soldiers_were_acting = not (board.pending and table.reporting)
    turns.open_turn(table)
    floor.acted, floor.timed_out = False, table.post.turn
    table.announce(
        Note(kind="deadline", seats=tuple(seat.number for seat in turns.waited_on(table)))
    )
    table.restart_deadline()
    turns.take_defaults(table)
    if soldiers_were_acting and board.turn == turn:
        for seat in table.seats:
            seat.readiness = Readiness.DONE
        turns.end_turn_if_ready(table)
