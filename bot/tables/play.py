"""Taking an action, among players who share a squad: who may, and who else has to agree."""

from datetime import timedelta

import engine
from bot.narration.text import plain
from bot.store.records import Readiness, Seat, Status
from bot.tables import journal, presence, turns
from bot.tables.state import Denied, Draft, Habit, Request
from bot.tables.table import Table
from engine.queries import Way, check, ways
from engine.state.actions import Action, Defend, EndTurn, actor
from engine.state.events import Event
from engine.state.given import open_to

# How long a decision is its own player's, before a teammate may make it.
GRACE_LIVE, GRACE_BY_POST = timedelta(minutes=1), timedelta(hours=12)


def permit(table: Table, seat: Seat, draft: Draft) -> Way:
    """How this seat would take an action, if both the rules and the table allow it."""
    table.require(Status.PLAYING)
    way = check(table.board, draft.action, table.payment(seat, draft.discards))
    check_may(table, seat, draft.action)
    return way


def act(table: Table, seat: Seat, draft: Draft, way: Way) -> list[Event] | None:
    """What happened, or None if the action now waits for teammates to lend their Actions."""
    actions = way.cost.actions
    presence.present(table, seat)
    owners = map(table.owner, actions)
    lenders = {owner.number for owner in owners if not table.on_autopilot(owner)} - {seat.number}
    if not lenders:
        return _perform(table, seat, way)
    turns.open_turn(table)
    seat.readiness = Readiness.ACTING
    table.state.request = Request(
        number=table.state.next_question(),
        seat=seat.number,
        draft=draft,
        actions=actions,
        waiting_on=sorted(lenders),
    )
    presence.call(table, [s for s in table.seats if s.number in lenders])
    return None


def answer_request(table: Table, seat: Seat, number: int, *, agreed: bool) -> list[Event] | None:
    """Answer a request for Actions. The last to agree sets the action going."""
    table.require(Status.PLAYING)
    request = table.state.request
    if request is None or request.number != number:
        raise Denied("That request has been settled or withdrawn.")
    if seat.number not in request.waiting_on and (agreed or seat.number != request.seat):
        raise Denied("That request is not waiting for you.")
    presence.present(table, seat)
    table.touch()
    if agreed:
        request.waiting_on.remove(seat.number)
        if request.waiting_on:
            return None
    asker = next(other for other in table.seats if other.number == request.seat)
    table.state.request = None
    presence.reply_to(table, asker.number, seat)
    if not agreed:
        presence.turn_down(table, asker.number, seat, "declined")
    return _perform(table, asker, permit(table, asker, request.draft)) if agreed else None


def repeat(table: Table, answer: Action) -> None:
    """Give this answer to its seat's like decisions too, until the next turn ends."""
    if decision := table.board.pending:
        owner = table.owner(decision.soldier)
        table.state.habits.append(Habit(seat=owner.number, decision=decision.kind, answer=answer))


def grace(table: Table) -> timedelta:
    return GRACE_BY_POST if table.by_post else GRACE_LIVE


def answers(table: Table) -> list[Action]:
    return (
        ways(table.board).actions if table.status is Status.PLAYING and table.board.pending else []
    )


def _perform(table: Table, seat: Seat, way: Way) -> list[Event]:
    if not table.board.pending:
        turns.open_turn(table)
        seat.readiness = Readiness.ACTING
    journal.allow_undo(table, seat)
    told = turns.conclude(table, seat, turns.apply(table, way))
    turns.follow_orders(table)
    _drop_spoilt_request(table)
    turns.end_turn_if_ready(table)
    return told


def check_may(table: Table, seat: Seat, action: Action) -> None:
    if table.board.pending:
        _check_may_answer(table, seat, action)
    elif isinstance(action, EndTurn):
        raise Denied("The turn ends when every player is done or waiting.")
    elif (soldier := actor(action)) and not open_to(seat.soldiers, action):
        raise Denied(f"{plain(table.board.soldier(soldier).name)} is another player's Soldier.")


def _check_may_answer(table: Table, seat: Seat, answer: Action) -> None:
    asked_at = table.state.asked_at
    if seat in turns.waited_on(table) or (asked_at and table.now - asked_at >= grace(table)):
        return
    if not (isinstance(answer, Defend) and answer.play.owner in seat.soldiers):
        wait = "12 hours" if table.by_post else "a minute"
        raise Denied(f"That decision is another player's. After {wait} you may make it for them.")


def _drop_spoilt_request(table: Table) -> None:
    """A request stands only while it would still spend exactly the Actions that it asked for."""
    if table.board.pending or not (request := table.state.request):
        return
    asker = next(seat for seat in table.seats if seat.number == request.seat)
    try:
        stands = permit(table, asker, request.draft).cost.actions == request.actions
    except (engine.Refusal, Denied):
        stands = False
    if not stands:
        table.state.request = None
