"""What waits for a teammate's tap: a request to spend what is theirs, or a suggestion."""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from bot.narration.chronicle import Note
from bot.store.records import Seat, Status
from bot.tables import journal, presence
from bot.tables.state import Denied, Draft, Request, Suggestion
from bot.tables.table import Table
from engine.errors import Refusal
from engine.queries import AdjustPlan, Way, check, quote_of
from engine.state.actions import Answer, Held, Payment


class Spending(NamedTuple):
    actions: tuple[int, ...]
    xp: tuple[int, ...]
    cards: tuple[Held, ...]

    @classmethod
    def of(cls, way: Way) -> "Spending":
        played = (Held(each.owner, each.card.id) for each in way.cost.played)
        return cls(way.cost.actions, way.cost.xp, (*played, *way.cost.discards))


def lenders(table: Table, seat: Seat, way: Way) -> list[int]:
    """The seats that have to agree before this one takes an action."""
    actions, xp, cards = Spending.of(way)
    asked = {table.owner(soldier).number for soldier in actions}
    if table.state.asks_owners:
        owners = {table.owner(soldier).number for soldier in (*xp, *(c.owner for c in cards))}
        asked |= owners - table.state.always_allow
    if isinstance(way.plan, AdjustPlan) and way.plan.hurts:
        asked.add(table.owner(way.plan.soldier.number).number)
    if (decision := table.board.pending) and isinstance(way.action, Answer):
        # Whoever answers for a player who is away may do so with that player's own cards.
        decider = table.owner(decision.soldier)
        if all(played.owner in decider.soldiers for played in way.cost.played):
            asked.discard(decider.number)
    others = (other for other in table.seats if other is not seat and not table.on_autopilot(other))
    return [other.number for other in others if other.number in asked]


def unasked(table: Table, seat: Seat) -> Payment:
    """A seat's own means, and those of the teammates whom it would not have to ask."""
    payment, state = table.payment(seat), table.state
    allowing = {seat.number, *state.always_allow}
    others = [s for s in table.seats if s.number not in allowing and not table.on_autopilot(s)]
    asked_for = [soldier for other in others for soldier in other.soldiers if state.asks_owners]
    return replace(payment, withheld=tuple(sorted({*payment.withheld, *asked_for})))


def ask(table: Table, seat: Seat, draft: Draft, way: Way) -> None:
    """A player has one request at a time. One that the game is waiting on goes first."""
    state, spending = table.state, Spending.of(way)
    request = Request(
        number=state.next_question(),
        seat=seat.number,
        draft=draft,
        waiting_on=lenders(table, seat, way),
        decision=state.decision if table.board.pending else None,
        risk=_risk(table, way),
        **spending._asdict(),
    )
    others = [other for other in _requests(table) if other.seat != seat.number]
    _keep(table, [request, *others] if table.board.pending else [*others, request])


def suggest(table: Table, seat: Seat, soldier: int, draft: Draft) -> None:
    """It takes the place of any other suggestion for that Soldier."""
    owner, state = table.owner(soldier), table.state
    if not table.in_charge(owner) or owner.vacant:
        raise Denied("Nobody is there to take a suggestion for that Soldier.")
    new = Suggestion(number=state.next_question(), seat=seat.number, soldier=soldier, draft=draft)
    state.suggestions = [*(each for each in state.suggestions if each.soldier != soldier), new]
    presence.present(table, seat)
    presence.reopen(table, [owner])


def settle_suggestion(table: Table, seat: Seat, number: int, *, taken: bool) -> Suggestion:
    """Its Soldier's player takes or declines it. Whoever made it may withdraw it."""
    table.require(Status.PLAYING)
    found = next((each for each in table.state.suggestions if each.number == number), None)
    if found is None:
        raise Denied("That suggestion has been settled, or no longer holds.")
    if found.soldier not in seat.soldiers and (taken or seat.number != found.seat):
        raise Denied("That suggestion is for another player's Soldier.")
    table.state.suggestions.remove(found)
    table.touch()
    if not taken:
        presence.turn_down(table, found.seat, seat, "passed_up")
    return found


def suggested_way(table: Table, suggestion: Suggestion) -> Way | None:
    with suppress(Refusal):
        return _way(table, table.owner(suggestion.soldier), suggestion.draft)
    return None


def any_open(table: Table) -> bool:
    return table.status is Status.PLAYING and bool(_requests(table) or table.state.suggestions)


def drop_spoilt(table: Table) -> None:
    """Nothing is judged while an aim is being taken, since nothing else is legal then."""
    state = table.state
    standing = [request for request in _requests(table) if _stands(table, request)]
    for request in _requests(table):
        if request not in standing and request.decision is None:
            journal.announce(table, Note(kind="withdrawn", seats=(request.seat,)))
    _keep(table, standing)
    if not table.board.pending:
        seats = {seat.number for seat in table.seats}
        holding = [s for s in state.suggestions if s.seat in seats and suggested_way(table, s)]
        if holding != state.suggestions:
            state.suggestions = holding
            table.touch()


def _stands(table: Table, request: Request) -> bool:
    """Only while it would still spend what it asked for, and has come to risk nothing new."""
    seats = {seat.number: seat for seat in table.seats}
    if not seats.keys() >= {request.seat, *request.waiting_on}:
        return False
    if table.board.pending:
        return request.decision in (None, table.state.decision)
    with suppress(Refusal):
        way = _way(table, seats[request.seat], request.draft)
        actions, xp, cards = Spending.of(way)
        same = (xp, cards) == (request.xp, request.cards) or not table.state.asks_owners
        return same and actions == request.actions and _risk(table, way) in (None, request.risk)
    return False


def _risk(table: Table, way: Way) -> str | None:
    return risk.value if (risk := quote_of(table.board, way).risk) else None


def _way(table: Table, seat: Seat, draft: Draft) -> Way:
    return check(table.board, draft.action, table.payment(seat, draft.discards))


def _requests(table: Table) -> list[Request]:
    return list(filter(None, [table.state.request, *table.state.later_requests]))


def _keep(table: Table, requests: list[Request]) -> None:
    state, first = table.state, next(iter(requests), None)
    if first is not state.request:
        table.touch()
        presence.call(table, [s for s in table.seats if first and s.number in first.waiting_on])
    state.request, state.later_requests = first, requests[1:]
    table.changed = True
