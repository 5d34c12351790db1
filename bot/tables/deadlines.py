"""The pace of a mission, and what happens when a deadline passes."""

from bot.narration.chronicle import Note
from bot.store.records import Readiness, Status
from bot.tables import journal, presence, seating, turns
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
        presence.restart_deadline(table)
        if seat := table.find_seat(user.id):
            presence.arrive(table, seat)
        turns.carry_on(table)


def enforce(table: Table) -> None:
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
