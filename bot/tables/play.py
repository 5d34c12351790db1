"""Taking actions and ending turns, among players who share a squad."""

from collections.abc import Sequence
from datetime import timedelta

import engine
from bot.narration.text import plain
from bot.store.records import PostKind, Readiness, Seat, Status
from bot.tables.state import Denied, Draft, Habit, Request
from bot.tables.table import Table
from engine.advice.quote import Quote, quote
from engine.play.checks import legal
from engine.state.actions import Action, Defend, EndTurn, PlayCard, SelfDefense, actor
from engine.state.decisions import Aiming
from engine.state.events import Event
from engine.state.events.hostiles import AlertnessChanged
from engine.state.events.mission import LocationPlayed, ObjectiveActivated, TurnBegan
from engine.state.pieces import Alertness

GRACE = timedelta(minutes=1)  # after which a teammate may answer a decision


def price(table: Table, seat: Seat, draft: Draft) -> Quote:
    """What an action would cost this seat, if both the table and the rules allow it."""
    table.require(Status.PLAYING)
    offer = quote(table.board, draft.action, table.payment(seat, draft.discards))
    if table.board.pending:
        _check_may_answer(table, seat, draft.action)
    else:
        _check_may_act(table, seat, draft.action)
    return offer


def act(table: Table, seat: Seat, draft: Draft) -> list[Event] | None:
    """What happened, or None if the action now waits for teammates to lend their Actions."""
    actions = price(table, seat, draft).cost.actions
    lenders = {table.owner(soldier).number for soldier in actions} - {seat.number}
    if not lenders:
        return _perform(table, seat, draft)
    open_turn(table)
    seat.readiness = Readiness.ACTING
    table.floor.request = Request(
        number=table.floor.next_question(),
        seat=seat.number,
        draft=draft,
        actions=actions,
        waiting_on=sorted(lenders),
    )
    table.call(other for other in table.seats if other.number in lenders)
    return None


def lend(table: Table, seat: Seat, number: int, *, agreed: bool) -> list[Event] | None:
    """Answer a request for Actions. The last to agree sets the action going."""
    table.require(Status.PLAYING)
    request = table.floor.request
    if request is None or request.number != number:
        raise Denied("That request has been settled or withdrawn.")
    if seat.number not in request.waiting_on and (agreed or seat.number != request.seat):
        raise Denied("That request is not waiting for you.")
    table.touch()
    if not agreed:
        table.floor.request = None
        return None
    request.waiting_on.remove(seat.number)
    if request.waiting_on:
        return None
    asker = next(other for other in table.seats if other.number == request.seat)
    table.floor.request = None
    return _perform(table, asker, request.draft)


def repeat(table: Table, seat: Seat, answer: Action) -> list[Event] | None:
    """Answer, and give the same answer to this seat's like decisions until the next turn ends."""
    price(table, seat, Draft(answer))
    if decision := table.board.pending:
        owner = table.owner(decision.soldier)
        table.floor.habits.append(Habit(seat=owner.number, decision=decision.kind, answer=answer))
    return act(table, seat, Draft(answer))


def open_turn(table: Table) -> None:
    """The first action or opened panel of a Soldier Turn posts its turn message."""
    reporting = table.post.kind is PostKind.HOSTILE_TURN
    if reporting and table.status is Status.PLAYING and not table.board.pending:
        table.begin_post(PostKind.SOLDIER_TURN, table.board.turn)
        table.show_game()


def set_readiness(table: Table, seat: Seat, readiness: Readiness) -> None:
    table.require(Status.PLAYING)
    decision = table.board.pending
    if decision and (not isinstance(decision, Aiming) or decision.soldier in seat.soldiers):
        name = plain(table.board.soldier(decision.soldier).name)
        raise Denied(f"The game is waiting on a decision for {name}. Use `/decide`.")
    if seat.readiness is readiness:
        return
    open_turn(table)
    seat.readiness = readiness
    table.touch()
    end_turn_if_ready(table)


def waited_on(table: Table) -> list[Seat]:
    if decision := table.board.pending:
        return [table.owner(decision.soldier)]
    return [s for s in table.seats if s.readiness is Readiness.ACTING and table.living(s)]


def end_turn_if_ready(table: Table) -> None:
    if table.status is not Status.PLAYING or waited_on(table):
        return
    open_turn(table)
    for seat in table.seats:
        seat.readiness = Readiness.ACTING
    table.floor.request, table.floor.habits = None, []
    table.changes.void_panels = True

    turn, events = table.board.turn, engine.apply(table.game, EndTurn())
    split = next((i for i, event in enumerate(events) if isinstance(event, TurnBegan)), None)
    if split is not None:
        # The turn message keeps the board as the Soldiers left it.
        table.record(None, events[:split])
        table.begin_post(PostKind.HOSTILE_TURN, turn)
    conclude(table, None, events[split:])


def conclude(table: Table, seat: Seat | None, events: Sequence[Event]) -> None:
    """Record what the engine did, and see who must be asked next."""
    table.record(seat, events)
    while habit := _habit(table):
        owner, answer = habit
        table.record(owner, engine.apply(table.game, answer, table.payment(owner)))
    table.show_game()
    if decision := table.board.pending:
        table.floor.decision, table.floor.asked_at = table.floor.next_question(), table.now
        if (owner := table.owner(decision.soldier)) is not seat:
            table.call([owner])


def answers(table: Table) -> list[Action]:
    return legal(table.board) if table.status is Status.PLAYING and table.board.pending else []


def _perform(table: Table, seat: Seat, draft: Draft) -> list[Event]:
    if not table.board.pending:
        open_turn(table)
        seat.readiness = Readiness.ACTING
    events = engine.apply(table.game, draft.action, table.payment(seat, draft.discards))
    conclude(table, seat, events)
    _drop_spoilt_request(table)
    if table.post.kind is PostKind.SOLDIER_TURN and any(map(_changes_things, events)):
        _reopen_waiting_seats(table)
    end_turn_if_ready(table)
    return events


def _check_may_act(table: Table, seat: Seat, action: Action) -> None:
    if isinstance(action, EndTurn):
        raise Denied("The turn ends when every player is done or waiting.")
    soldier = actor(action)
    supported = isinstance(action, PlayCard) and action.soldier in seat.soldiers
    if soldier is not None and soldier not in seat.soldiers and not supported:
        raise Denied(f"{plain(table.board.soldier(soldier).name)} is another player's Soldier.")


def _check_may_answer(table: Table, seat: Seat, answer: Action) -> None:
    asked_at = table.floor.asked_at
    if seat in waited_on(table) or (asked_at and table.now - asked_at >= GRACE):
        return
    if not (isinstance(answer, Defend) and answer.play.owner in seat.soldiers):
        raise Denied("That decision is another player's. After a minute you may make it for them.")


def _habit(table: Table) -> tuple[Seat, Action] | None:
    if not (decision := table.board.pending):
        return None
    owner = table.owner(decision.soldier)
    for habit in table.floor.habits:
        if (habit.seat, habit.decision) == (owner.number, decision.kind):
            for answer in legal(table.board, payment=table.payment(owner)):
                if _alike(answer, habit.answer):
                    return owner, answer
    return None


def _alike(one: Action, other: Action) -> bool:
    """Another Soldier's pistol, or another copy of the card, is the same answer."""
    if isinstance(one, Defend) and isinstance(other, Defend):
        return (one.play.card, one.play.upgun) == (other.play.card, other.play.upgun)
    return one == other or (isinstance(one, SelfDefense) and isinstance(other, SelfDefense))


def _drop_spoilt_request(table: Table) -> None:
    """A request stands only while it would still spend exactly the Actions that it asked for."""
    if table.board.pending or not (request := table.floor.request):
        return
    asker = next(seat for seat in table.seats if seat.number == request.seat)
    try:
        stands = price(table, asker, request.draft).cost.actions == request.actions
    except (engine.Refusal, Denied):
        stands = False
    if not stands:
        table.floor.request = None


def _changes_things(event: Event) -> bool:
    if isinstance(event, AlertnessChanged):
        return event.alertness is Alertness.RUNNING
    return isinstance(event, LocationPlayed | ObjectiveActivated)


def _reopen_waiting_seats(table: Table) -> None:
    reopened = [
        seat
        for seat in table.seats
        if seat.readiness is Readiness.WAITING
        and any(table.board.soldier(number).actions for number in table.living(seat))
    ]
    for seat in reopened:
        seat.readiness = Readiness.ACTING
    table.call(reopened)
