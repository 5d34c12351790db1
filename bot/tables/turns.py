"""How a turn moves on: who it waits for, what happens without them, and how it ends."""

from collections.abc import Sequence

from bot.narration.chronicle import Note
from bot.narration.text import plain
from bot.store.records import PostKind, Readiness, Seat, Status
from bot.tables import journal, orders, presence, standing
from bot.tables.state import Denied
from bot.tables.table import Table
from engine.queries import Way, advise, by_ending_the_turn, check, perform, ways
from engine.state.actions import EndTurn
from engine.state.decisions import Aiming
from engine.state.events import Event
from engine.state.events.hostiles import AlertnessChanged
from engine.state.events.mission import LocationPlayed, ObjectiveActivated, TurnBegan
from engine.state.pieces import Alertness


def open_turn(table: Table) -> None:
    """The first action or opened panel of a Soldier Turn posts its turn message."""
    if table.reporting and table.status is Status.PLAYING and not table.board.pending:
        table.begin_post(PostKind.SOLDIER_TURN, table.board.turn)
        journal.bar_undo(table, None)
        table.show_game()


def set_readiness(table: Table, seat: Seat, readiness: Readiness) -> None:
    table.require(Status.PLAYING)
    decision = table.board.pending
    if decision and (not isinstance(decision, Aiming) or decision.soldier in seat.soldiers):
        name = plain(table.board.soldier(decision.soldier).name)
        raise Denied(f"The game is waiting on a decision for {name}. Use `/decide`.")
    if seat.readiness is readiness:
        return
    presence.present(table, seat)
    open_turn(table)
    ends_it = readiness is Readiness.DONE or waited_on(table) == [seat]
    if ends_it and readiness is not Readiness.ACTING and by_ending_the_turn(table.board):
        table.state.loss_accepted = table.board.turn
    seat.readiness = readiness
    table.touch()
    end_turn_if_ready(table)


def waited_on(table: Table) -> list[Seat]:
    """The players whom the game waits for. Nobody is waited for in a lent Soldier's place."""
    if decision := table.board.pending:
        owner = table.owner(decision.soldier)
        return [] if table.on_autopilot(owner) else [owner]
    return yet_to_act(table)


def yet_to_act(table: Table) -> list[Seat]:
    return [s for s in table.seats if not (s.idle or table.on_autopilot(s)) and table.living(s)]


def lent_seats(table: Table) -> list[Seat]:
    return [seat for seat in table.seats if table.on_autopilot(seat) and table.living(seat)]


def waits_for_lent(table: Table) -> bool:
    """Whether the next move is a lent Soldier's. `lent.step` makes it, in a later transaction."""
    if table.status is not Status.PLAYING or not table.state.autopilot:
        return False
    return not waited_on(table) and bool(table.board.pending or lent_seats(table))


def carry_on(table: Table) -> None:
    """Seats or orders have changed: do whatever no longer has to wait for a player."""
    if table.status is Status.PLAYING:
        presence.wake(table)
        if standing.answer(table):
            conclude(table, None, None)
        follow_orders(table)
        end_turn_if_ready(table)


def take_defaults(table: Table) -> None:
    """Settle every decision at once. A lent Soldier's that comes up has the autopilot's answer."""
    while decision := table.board.pending:
        way = ways(table.board).best[0]
        if table.on_autopilot(owner := table.owner(decision.soldier)):
            table.mark_assisted()
            answer = standing.lent_answer(table, advise(table.board, owner.soldiers).action)
            way = check(table.board, answer, table.payment(owner))
        conclude(table, None, apply(table, owner, way))


def end_turn_if_ready(table: Table) -> None:
    """If there are lent Soldiers, it waits for them, and the last of them ends it."""
    if table.status is not Status.PLAYING or table.board.pending or waited_on(table):
        return
    open_turn(table)
    follow_orders(table, last_chance=True)
    if not (table.board.outcome or table.board.pending or waited_on(table) or lent_seats(table)):
        end_turn(table)


def end_turn(table: Table) -> None:
    # A loan, a seat that is freed or an order can end a turn too, and nobody has been warned then.
    warned = table.board.turn in (table.state.loss_accepted, table.state.timed_out)
    if not warned and by_ending_the_turn(table.board):
        journal.announce(table, Note(kind="would_lose"))
        presence.reopen(table, list(filter(table.in_charge, table.seats)))
        return

    for seat in table.seats:
        seat.readiness = Readiness.ACTING
    state = table.state
    state.request, state.later_requests, state.suggestions, state.habits = None, [], [], []
    state.lent_steps, state.lent_done = 0, {}
    orders.end_turn(table)
    table.changes.void_panels = True
    presence.restart_deadline(table)
    turn, events = table.board.turn, apply(table, None, check(table.board, EndTurn()))
    split = next((i for i, event in enumerate(events) if isinstance(event, TurnBegan)), None)
    if split is not None:
        # The turn message keeps the board as the Soldiers left it.
        journal.record(table, None, events[:split])
        table.begin_post(PostKind.HOSTILE_TURN, turn)
    conclude(table, None, events[split:])
    journal.bar_undo(table, None)


def conclude(
    table: Table, seat: Seat | None, events: Sequence[Event] | None, *, aim: bool = False
) -> list[Event]:
    """Record what the engine did, give any answers that were left for it, and ask for the next.

    A player who chose to take `aim` is asked, whatever their standing orders.
    """
    told = list(events or ())
    if events is not None:
        journal.record(table, seat, events)
    while not aim and (given := standing.answer(table)):
        owner, answer = given
        told += (events := apply(table, owner, check(table.board, answer, table.payment(owner))))
        journal.record(table, None, events)
    orders.drop_lapsed(table, told)
    table.show_game()
    ask_pending(table, seat)
    if table.reporting and not table.board.pending and table.by_post and not table.board.outcome:
        presence.restart_deadline(table)
        presence.call(table, waited_on(table))
    elif not table.reporting and any(map(_changes_things, told)):
        _reopen_waiting_seats(table)
    return told


def ask_pending(table: Table, present: Seat | None) -> None:
    if table.board.pending:
        table.state.decision, table.state.asked_at = table.state.next_question(), table.now
        presence.call(table, [seat for seat in waited_on(table) if seat is not present])


def apply(table: Table, seat: Seat | None, way: Way) -> list[Event]:
    """The caller records these events next. If they show anything hidden, undo stops there."""
    journal.keep_for_review(table, seat, way)
    shown, turn = table.game.times_shown, table.board.turn
    events = perform(table.game, way)
    if table.game.times_shown != shown or table.board.turn != turn:
        journal.bar_undo(table, None if table.reporting else table.state.entries + 1)
    return events


def follow_orders(table: Table, *, last_chance: bool = False) -> None:
    while not (table.reporting or table.board.pending or table.board.outcome):
        if not (due := orders.next_way(table, last_chance=last_chance)):
            return
        seat, order, way = due
        journal.allow_undo(table, seat)  # so that nobody else takes it back unasked
        conclude(table, None, apply(table, seat, way), aim=bool(order.draft and order.draft.aim))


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
    presence.reopen(table, reopened)
