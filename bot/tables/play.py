"""Taking actions and ending turns, among players who share a squad."""

from collections.abc import Sequence
from datetime import timedelta

import engine
from bot.narration.text import plain
from bot.store.records import PostKind, Readiness, Seat, Status
from bot.tables import following, standing
from bot.tables.state import Denied, Draft, Habit, Request
from bot.tables.table import Table
from engine.advice.autopilot import advise, own_means
from engine.advice.quote import Quote, quote
from engine.play.checks import default_answer, legal
from engine.state.actions import Action, Defend, EndTurn, Payment, PlayCard, actor
from engine.state.decisions import Aiming
from engine.state.events import Event
from engine.state.events.hostiles import AlertnessChanged
from engine.state.events.mission import LocationPlayed, ObjectiveActivated, TurnBegan
from engine.state.pieces import Alertness

# How long a decision is its own player's, before a teammate may make it.
GRACE_LIVE, GRACE_BY_POST = timedelta(minutes=1), timedelta(hours=12)
MOST_AUTOPILOT_STEPS = 60  # in one turn, whatever a pack's cards may offer for free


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
    table.present(seat)
    owners = map(table.owner, actions)
    lenders = {owner.number for owner in owners if not table.on_autopilot(owner)} - {seat.number}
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
    table.present(seat)
    table.touch()
    if agreed:
        request.waiting_on.remove(seat.number)
        if request.waiting_on:
            return None
    asker = next(other for other in table.seats if other.number == request.seat)
    table.floor.request = None
    table.reply_to(asker.number, seat)
    return _perform(table, asker, request.draft) if agreed else None


def repeat(table: Table, seat: Seat, answer: Action) -> list[Event] | None:
    """Answer, and give the same answer to this seat's like decisions until the next turn ends."""
    price(table, seat, Draft(answer))
    if decision := table.board.pending:
        owner = table.owner(decision.soldier)
        table.floor.habits.append(Habit(seat=owner.number, decision=decision.kind, answer=answer))
    return act(table, seat, Draft(answer))


def open_turn(table: Table) -> None:
    """The first action or opened panel of a Soldier Turn posts its turn message."""
    if table.reporting and table.status is Status.PLAYING and not table.board.pending:
        table.begin_post(PostKind.SOLDIER_TURN, table.board.turn)
        table.bar_undo(None)
        table.show_game()


def set_readiness(table: Table, seat: Seat, readiness: Readiness) -> None:
    table.require(Status.PLAYING)
    decision = table.board.pending
    if decision and (not isinstance(decision, Aiming) or decision.soldier in seat.soldiers):
        name = plain(table.board.soldier(decision.soldier).name)
        raise Denied(f"The game is waiting on a decision for {name}. Use `/decide`.")
    if seat.readiness is readiness:
        return
    table.present(seat)
    open_turn(table)
    seat.readiness = readiness
    table.touch()
    end_turn_if_ready(table)


def waited_on(table: Table) -> list[Seat]:
    if decision := table.board.pending:
        return [table.owner(decision.soldier)]
    return yet_to_act(table)


def yet_to_act(table: Table) -> list[Seat]:
    return [s for s in table.seats if not (s.idle or table.on_autopilot(s)) and table.living(s)]


def grace(table: Table) -> timedelta:
    return GRACE_BY_POST if table.by_post else GRACE_LIVE


def carry_on(table: Table) -> None:
    """Seats or orders have changed: do whatever no longer has to wait for a player."""
    if table.status is Status.PLAYING:
        table.wake()
        if standing.answer(table):
            conclude(table, None, None)
        _follow_orders(table)
        end_turn_if_ready(table)


def take_defaults(table: Table) -> None:
    while table.board.pending:
        conclude(table, None, _apply(table, default_answer(table.board), Payment()))


def end_turn_if_ready(table: Table) -> None:
    if table.status is not Status.PLAYING or waited_on(table):
        return
    open_turn(table)
    _follow_orders(table)
    for seat in filter(table.on_autopilot, table.seats):
        _fly(table, seat)
    if table.board.outcome or waited_on(table):
        return

    for seat in table.seats:
        seat.readiness = Readiness.ACTING
    table.floor.request, table.floor.habits = None, []
    table.changes.void_panels = True
    table.restart_deadline()
    turn, events = table.board.turn, engine.apply(table.game, EndTurn())
    split = next((i for i, event in enumerate(events) if isinstance(event, TurnBegan)), None)
    if split is not None:
        # The turn message keeps the board as the Soldiers left it.
        table.record(None, events[:split])
        table.begin_post(PostKind.HOSTILE_TURN, turn)
    conclude(table, None, events[split:])
    table.bar_undo(None)


def conclude(table: Table, seat: Seat | None, events: Sequence[Event] | None) -> list[Event]:
    """Record what the engine did, give any answers that were left for it, and ask for the next."""
    told = list(events or ())
    if events is not None:
        table.record(seat, events)
    while given := standing.answer(table):
        owner, answer = given
        told += (events := _apply(table, answer, table.payment(owner)))
        table.record(None, events)
    following.review(table, told)
    table.show_game()
    ask_pending(table, seat)
    if table.reporting and not table.board.pending and table.by_post and not table.board.outcome:
        table.restart_deadline()
        table.call(waited_on(table))
    elif not table.reporting and any(map(_changes_things, told)):
        _reopen_waiting_seats(table)
    return told


def ask_pending(table: Table, present: Seat | None) -> None:
    if decision := table.board.pending:
        table.floor.decision, table.floor.asked_at = table.floor.next_question(), table.now
        if (owner := table.owner(decision.soldier)) is not present:
            table.call([owner])


def answers(table: Table) -> list[Action]:
    return legal(table.board) if table.status is Status.PLAYING and table.board.pending else []


def _perform(table: Table, seat: Seat, draft: Draft) -> list[Event]:
    if not table.board.pending:
        open_turn(table)
        seat.readiness = Readiness.ACTING
    table.allow_undo(seat)
    events = _apply(table, draft.action, table.payment(seat, draft.discards))
    told = conclude(table, seat, events)
    _follow_orders(table)
    _drop_spoilt_request(table)
    end_turn_if_ready(table)
    return told


def _apply(table: Table, action: Action, payment: Payment) -> list[Event]:
    """The caller records these events next. If they show anything hidden, undo stops there."""
    secrets, turn = table.game.secrets, table.board.turn
    shown = secrets.shown
    events = engine.apply(table.game, action, payment)
    if secrets.shown != shown or table.board.turn != turn:
        table.bar_undo(None if table.reporting else table.floor.entries + 1)
    return events


def _follow_orders(table: Table) -> None:
    while not (table.reporting or table.board.pending) and (move := following.next_move(table)):
        conclude(table, None, _apply(table, move, table.payment(table.owner(move.soldier))))


def _fly(table: Table, seat: Seat) -> None:
    """The autopilot goes last, so it never spends what a player still wanted."""
    board = table.board
    for _ in range(MOST_AUTOPILOT_STEPS):
        if board.outcome or board.pending or not table.living(seat):
            return
        if isinstance(action := advise(board, seat.soldiers).action, EndTurn):
            return
        conclude(table, None, _apply(table, action, own_means(board, seat.soldiers)))
        _follow_orders(table)


def _check_may_act(table: Table, seat: Seat, action: Action) -> None:
    if isinstance(action, EndTurn):
        raise Denied("The turn ends when every player is done or waiting.")
    soldier = actor(action)
    supported = isinstance(action, PlayCard) and action.soldier in seat.soldiers
    if soldier is not None and soldier not in seat.soldiers and not supported:
        raise Denied(f"{plain(table.board.soldier(soldier).name)} is another player's Soldier.")


def _check_may_answer(table: Table, seat: Seat, answer: Action) -> None:
    asked_at = table.floor.asked_at
    if seat in waited_on(table) or (asked_at and table.now - asked_at >= grace(table)):
        return
    if not (isinstance(answer, Defend) and answer.play.owner in seat.soldiers):
        wait = "12 hours" if table.by_post else "a minute"
        raise Denied(f"That decision is another player's. After {wait} you may make it for them.")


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
    table.reopen(reopened)
