"""Taking an action, among players who share a squad: who may, and who else has to agree."""

from dataclasses import replace
from datetime import timedelta

from bot.narration.text import plain
from bot.store.records import Readiness, Seat, Status
from bot.tables import journal, orders, presence, sharing, turns
from bot.tables.state import Denied, Draft, Habit, Order, Request
from bot.tables.table import Table
from engine.queries import Quote, Way, check, quote_of, ways
from engine.state.actions import Action, Adjust, Answer, Defend, EndTurn, actor
from engine.state.board import Board
from engine.state.decisions import Aiming
from engine.state.events import Event
from engine.state.given import open_to

# How long a decision is its own player's, before a teammate may make it.
GRACE_LIVE, GRACE_BY_POST = timedelta(minutes=1), timedelta(hours=12)


def held_up(table: Table, seat: Seat) -> bool:
    """Whether a teammate is taking aim, so that this seat may look and queue but not yet act."""
    aim = table.board.pending
    return isinstance(aim, Aiming) and aim.soldier not in seat.soldiers


def board_for(table: Table, seat: Seat) -> Board:
    """What a seat's own actions are judged on. It is only for looking, if the seat is held up."""
    return replace(table.board, pending=None) if held_up(table, seat) else table.board


def permit(table: Table, seat: Seat, draft: Draft) -> Way:
    """How this seat would take an action, if both the rules and the table allow it."""
    table.require(Status.PLAYING)
    board = table.board if isinstance(draft.action, Answer) else board_for(table, seat)
    way = check(board, draft.action, table.payment(seat, draft.discards))
    check_may(table, seat, draft.action)
    return way


def act(table: Table, seat: Seat, draft: Draft, way: Way) -> list[Event] | None:
    """What happened, or None if the action now waits for teammates to agree."""
    presence.present(table, seat)
    if not sharing.lenders(table, seat, way):
        return _perform(table, seat, draft, way)
    if not table.board.pending:
        turns.open_turn(table)
        seat.readiness = Readiness.ACTING
    sharing.ask(table, seat, draft, way)
    return None


def queue(table: Table, seat: Seat, draft: Draft, way: Way, quoted: str) -> None:
    """Have an action taken as soon as a teammate's shot is over, if it is then just as quoted."""
    if isinstance(draft.action, Adjust):
        raise Denied("An adjustment has to wait until this shot is over.")
    if sharing.lenders(table, seat, way) or not table.living(seat):
        raise Denied("That needs a teammate's say, so it has to wait until this shot is over.")
    doer = actor(draft.action)
    soldier = doer if doer and doer in seat.soldiers else table.living(seat)[0]
    earlier = orders.of(table, soldier)
    queued = [order for order in earlier if order.draft]
    new = Order("exactly", draft=draft, quoted=quoted)
    orders.give(table, seat, soldier, [*queued, new, *earlier[len(queued) :]])
    presence.present(table, seat)


def answer_request(table: Table, seat: Seat, number: int, *, agreed: bool) -> list[Event] | None:
    """Answer a request. The last to agree sets the action going."""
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
    if agreed:
        return _perform(table, asker, request.draft, _agreed_way(table, asker, request))
    presence.turn_down(table, asker.number, seat, "declined")
    return None


def repeat(table: Table, answer: Action) -> None:
    """Give this answer to its seat's like decisions too, until the next turn ends."""
    if decision := table.board.pending:
        owner = table.owner(decision.soldier)
        table.state.habits.append(Habit(seat=owner.number, decision=decision.kind, answer=answer))


def grace(table: Table) -> timedelta:
    return GRACE_BY_POST if table.by_post else GRACE_LIVE


def answers(table: Table) -> list[Action]:
    return [way.action for way in _answers(table)]


def quoted_answers(table: Table) -> list[Quote]:
    return [quote_of(table.board, way) for way in _answers(table)]


def _answers(table: Table) -> list[Way]:
    return list(ways(table.board)) if table.status is Status.PLAYING and table.board.pending else []


def _agreed_way(table: Table, asker: Seat, request: Request) -> Way:
    if table.board.pending and request.decision is None:
        raise Denied("The game is waiting on a decision first. Agree once it is made.")
    return permit(table, asker, request.draft)


def _perform(table: Table, seat: Seat, draft: Draft, way: Way) -> list[Event]:
    if not table.board.pending:
        turns.open_turn(table)
        seat.readiness = Readiness.ACTING
    journal.allow_undo(table, seat)
    told = turns.conclude(table, seat, turns.apply(table, seat, way), aim=draft.aim)
    turns.follow_orders(table)
    turns.end_turn_if_ready(table)
    return told


def check_may(table: Table, seat: Seat, action: Action) -> None:
    if table.board.pending and (isinstance(action, Answer) or not held_up(table, seat)):
        _check_may_answer(table, seat, action)
    elif isinstance(action, EndTurn):
        raise Denied("The turn ends when every player is done or waiting.")
    elif (soldier := actor(action)) and not open_to(seat.soldiers, action):
        raise Denied(f"{plain(table.board.soldier(soldier).name)} is another player's Soldier.")


def _check_may_answer(table: Table, seat: Seat, answer: Action) -> None:
    asked_at = table.state.asked_at
    own = table.board.pending and table.board.pending.soldier in seat.soldiers
    if own or (asked_at and table.now - asked_at >= grace(table)):
        return
    if not (isinstance(answer, Defend) and answer.play.owner in seat.soldiers):
        wait = "12 hours" if table.by_post else "a minute"
        raise Denied(f"That decision is another player's. After {wait} you may make it for them.")
