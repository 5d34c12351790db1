"""Lent Soldiers' play, a step in each transaction. They go last, and spend only what is theirs."""

import logging
from functools import partial

from bot.narration.chronicle import Note
from bot.store.records import Seat
from bot.tables import journal, standing, turns
from bot.tables.table import Table
from bot.tables.thinking import Question
from engine.errors import Refusal
from engine.queries import Position, advise, check, own_means, play_on
from engine.state.actions import Action, EndTurn

log = logging.getLogger(__name__)

MOST_STEPS = 60  # for each seat in one turn, whatever a pack's cards may offer for free
SECONDS = 2  # to think about one step


def step(table: Table) -> None:
    """Without a thinker, the autopilot takes this step and the rest."""
    if not (seat := _next_seat(table)):
        return
    if action := _chosen(table, seat):
        _take(table, seat, action)
        return
    if table.state.hurried_in != table.post.turn:
        table.state.hurried_in = table.post.turn
        journal.announce(table, Note(kind="hurried"))
    while seat := _next_seat(table):
        _take(table, seat, advise(table.board, seat.soldiers).action)


def _chosen(table: Table, seat: Seat) -> Action | None:
    position, crew = Position.of(table.game), tuple(seat.soldiers)
    key = "lent", table.mission.pack, position.dump(), crew
    question = Question(key, partial(play_on, position, crew), SECONDS, keep=False)
    try:
        if action := table.answers.to(question):
            check(table.board, action, own_means(table.board, crew))
    except Refusal:
        # It would choose the same every time, and so hold the table for good.
        log.exception("The thinker chose %s, which the rules refuse", action)
        return None
    return action


def _next_seat(table: Table) -> Seat | None:
    """With none left to play, this ends the turn.

    A seat that has finished looks again if anything has happened since, once the others have been.
    """
    while turns.waits_for_lent(table):
        if decision := table.board.pending:
            return table.owner(decision.soldier)
        turns.open_turn(table)
        state, seats = table.state, turns.lent_seats(table)
        unfinished = [seat for seat in seats if state.lent_done.get(seat.number) != state.entries]
        if unfinished and state.lent_steps < MOST_STEPS * len(seats):
            return min(unfinished, key=lambda seat: state.lent_done.get(seat.number, 0))
        turns.end_turn(table)
    return None


def _take(table: Table, seat: Seat, action: Action) -> None:
    board, state = table.board, table.state
    table.mark_assisted()
    if isinstance(action, EndTurn):
        state.lent_done[seat.number], table.changed = state.entries, True
        return
    if board.pending:
        way = check(board, standing.lent_answer(table, action), table.payment(seat))
    else:
        way = check(board, action, own_means(board, seat.soldiers))
        state.lent_steps += 1
    turns.conclude(table, None, turns.apply(table, seat, way))
    turns.follow_orders(table)
    turns.end_turn_if_ready(table)
