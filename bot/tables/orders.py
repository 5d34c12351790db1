"""Orders left with a Soldier, which are carried out in turn until something new comes up."""

from collections.abc import Sequence
from contextlib import suppress

from bot.narration.chronicle import Note
from bot.store.records import Seat
from bot.tables import journal, presence, sharing
from bot.tables.state import Denied, Order
from bot.tables.table import Table
from engine.errors import Refusal
from engine.queries import Way, careful_way, check, quote_id, quote_of, slot_ahead
from engine.state.actions import Attack, Draw, Move, Reload
from engine.state.events import Event
from engine.state.events.hostiles import AlertnessChanged, HostileEntered, HostileMoved
from engine.state.events.mission import AlarmSounded
from engine.state.given import Given
from engine.state.pieces import Alertness

MOST = 5


def give(table: Table, seat: Seat, soldier: int, orders: Sequence[Order]) -> None:
    """These take the place of the Soldier's orders so far."""
    if soldier not in table.living(seat):
        raise Denied("You can only leave an order with a Soldier of your own.")
    if len(orders) > MOST:
        raise Denied(f"A Soldier can be left {MOST} orders at most.")
    if any(
        order.leader and table.board.soldier(order.leader).number == soldier for order in orders
    ):
        raise Denied("A Soldier has to follow somebody else.")
    for letter in filter(None, (order.hostile for order in orders)):
        table.board.hostile(letter)
    _keep(table, soldier, list(orders))
    table.changed = True


def of(table: Table, soldier: int) -> list[Order]:
    return table.state.orders.get(soldier, [])


def drop_lapsed(table: Table, events: Sequence[Event]) -> None:
    """Orders lapse at a new threat. They go with a fallen Soldier or a Hostile who is gone."""
    board = table.board
    for number, orders in list(table.state.orders.items()):
        soldier = board.soldiers[number - 1]
        leaders = {o.leader: board.soldiers[o.leader - 1] for o in orders if o.leader}
        left = [
            order
            for order in orders
            if not (soldier.down or (order.leader and leaders[order.leader].down))
            if order.hostile in (None, *board.hostiles)
        ]
        _keep(table, number, left)
        slots = soldier.slot, *(leader.slot for leader in leaders.values())
        if left and any(_threatens(event, slots) for event in events):
            _lapse(table, number, Note(kind="lapsed", text=soldier.name))


def end_turn(table: Table) -> None:
    """Only an order to follow is kept for the next turn."""
    for number, orders in list(table.state.orders.items()):
        _keep(table, number, [order for order in orders if order.do == "follow"])


def next_way(table: Table, *, last_chance: bool) -> tuple[Seat, Order, Way] | None:
    """Take an order that can be carried out now.

    One that cannot holds up those behind it, until the turn is about to end.
    """
    for number, orders in list(table.state.orders.items()):
        for order in orders if last_chance else orders[:1]:
            if way := _way(table, number, order):
                orders.remove(order)
                _keep(table, number, orders)
                return table.owner(number), order, way
            if order.draft:
                _lapse(table, number, Note(kind="overtaken", text=table.board.soldier(number).name))
                break
    return None


def _way(table: Table, number: int, order: Order) -> Way | None:
    board, seat = table.board, table.owner(number)
    way = None
    if order.draft:
        with suppress(Refusal):
            way = check(board, order.draft.action, table.payment(seat, order.draft.discards))
            offer = quote_of(board, way)
            way = way if quote_id(offer, None) == order.quoted and not offer.loss else None
    else:
        found = (
            careful_way(board, g, table.payment(seat), order.cards)
            for g in _given(table, number, order)
        )
        way = next(filter(None, found), None)
    return way if way and not sharing.lenders(table, seat, way) else None


def _given(table: Table, number: int, order: Order) -> list[Given]:
    board = table.board
    if order.do == "attack":
        return [Given(Attack, soldier=number, hostile=order.hostile, door=False)]
    if order.do == "reload":
        guns = board.soldier(number).gear
        return [Given(Reload, soldier=number, weapon=gun.serial) for gun in guns if gun.empty]
    if order.do == "draw":
        return [Given(Draw, soldier=number)]
    slot = board.soldier(order.leader).slot if order.leader else slot_ahead(board, number)
    return [Given(Move, soldier=number, slot=slot)] if slot else []


def _keep(table: Table, soldier: int, orders: list[Order]) -> None:
    table.state.orders[soldier] = orders
    if not orders:
        del table.state.orders[soldier]


def _lapse(table: Table, soldier: int, note: Note) -> None:
    _keep(table, soldier, [])
    journal.announce(table, note)
    if (owner := table.owner(soldier)).idle and table.board.soldier(soldier).actions:
        presence.reopen(table, [owner])


def _threatens(event: Event, slots: tuple[int, ...]) -> bool:
    match event:
        case AlertnessChanged():
            return event.alertness in (Alertness.RUNNING, Alertness.AWARE)
        case HostileMoved():
            return event.slot in slots
    return isinstance(event, HostileEntered | AlarmSounded)
