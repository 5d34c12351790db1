"""An order left with a Soldier: follow a teammate, if it is cheap and nothing new has turned up."""

from collections.abc import Sequence

from bot.narration.chronicle import Note
from bot.store.records import Seat
from bot.tables import journal, presence
from bot.tables.state import Denied, Follow
from bot.tables.table import Table
from engine.queries import Way, way_to_follow
from engine.state.events import Event
from engine.state.events.hostiles import AlertnessChanged, HostileEntered, HostileMoved
from engine.state.events.mission import AlarmSounded
from engine.state.pieces import Alertness


def order(table: Table, seat: Seat, soldier: int, follow: Follow | None) -> None:
    if soldier not in table.living(seat):
        raise Denied("You can only leave an order with a Soldier of your own.")
    table.state.following.pop(soldier, None)
    if follow:
        if table.board.soldier(follow.leader).number == soldier:
            raise Denied("A Soldier has to follow somebody else.")
        table.state.following[soldier] = follow
    table.changed = True


def drop_lapsed(table: Table, events: Sequence[Event]) -> None:
    """An order lapses at a new threat, and goes with a Soldier who is Down."""
    soldiers, orders = table.board.soldiers, table.state.following
    for number, follow in list(orders.items()):
        follower, leader = soldiers[number - 1], soldiers[follow.leader - 1]
        if follower.down or leader.down:
            del orders[number]
        elif any(_threatens(event, (follower.slot, leader.slot)) for event in events):
            del orders[number]
            journal.announce(table, Note(kind="lapsed", text=follower.name))
            if (owner := table.owner(number)).idle and follower.actions:
                presence.reopen(table, [owner])


def next_move(table: Table) -> Way | None:
    """Take an order that can be carried out now."""
    for number, follow in table.state.following.items():
        payment = table.payment(table.owner(number))
        if move := way_to_follow(table.board, number, follow.leader, follow.cards, payment):
            del table.state.following[number]
            return move
    return None


def _threatens(event: Event, slots: tuple[int, ...]) -> bool:
    match event:
        case AlertnessChanged():
            return event.alertness in (Alertness.RUNNING, Alertness.AWARE)
        case HostileMoved():
            return event.slot in slots
    return isinstance(event, HostileEntered | AlarmSounded)
