"""When a player is away or gone: lending Soldiers, and changing who sits in a seat."""

from bot.narration.chronicle import Note
from bot.store.records import VACANT, Readiness, Seat, Status
from bot.tables import seating, turns
from bot.tables.state import Denied, User
from bot.tables.table import Table


def lend(table: Table, seat: Seat, to: Seat | None) -> None:
    """To a teammate or, with none, to the autopilot."""
    table.require(Status.PLAYING)
    if not table.living(seat):
        raise Denied("You have no Soldier to lend.")
    table.present(seat)
    seat.readiness = Readiness.ACTING
    if to is None:
        if not any(other is not seat and table.in_charge(other) for other in table.seats):
            raise Denied("The autopilot only plays beside a player, and you are the last one.")
        table.floor.autopilot.add(seat.number)
        table.announce(Note(kind="autopilot", seats=(seat.number,)))
    else:
        if to is seat or to.vacant or to.number in table.floor.autopilot:
            raise Denied("Lend them to another player who is playing, or to the autopilot.")
        for soldier in seat.soldiers.copy():
            lender = table.floor.loans.get(soldier, seat.number)
            seating.assign(table, soldier, to)
            if lender != to.number:
                table.floor.loans[soldier] = lender
        table.floor.autopilot.discard(seat.number)
        table.announce(Note(kind="lent", seats=(seat.number, to.number)))
        table.call([to])
    turns.carry_on(table)


def reclaim(table: Table, seat: Seat) -> None:
    table.require(Status.PLAYING)
    floor = table.floor
    if seat.number not in {*floor.loans.values(), *floor.autopilot}:
        raise Denied("None of your Soldiers is on loan.")
    table.present(seat)
    floor.autopilot.discard(seat.number)
    _end_loans(table, seat)
    seat.readiness = Readiness.ACTING
    table.announce(Note(kind="reclaimed", seats=(seat.number,)))


def _end_loans(table: Table, seat: Seat) -> None:
    for soldier, lender in list(table.floor.loans.items()):
        if lender == seat.number:
            seating.assign(table, soldier, seat)


def replace(table: Table, user: User, seat: Seat, newcomer: User) -> None:
    seating.check_host(table, user)
    if table.find_seat(newcomer.id):
        raise Denied("They already have a seat. `/mission free` shares a seat's Soldiers out.")
    seating.sit_in(table, seat, newcomer)
    if table.status is Status.PLAYING:
        _end_loans(table, seat)
        table.wake()
        table.announce(Note(kind="replaced", seats=(seat.number,)))
        table.call([seat] * (seat in turns.waited_on(table)))


def free(table: Table, user: User, seat: Seat) -> None:
    """The last seat is left empty, so that the mission waits for whoever joins next."""
    seating.check_host(table, user)
    if len(table.seats) > 1:
        seating.leave(table, seat)
    else:
        seating.sit_in(table, seat, User(VACANT, ""))
    if table.status is Status.PLAYING:
        table.announce(Note(kind="freed"))
        turns.carry_on(table)


def make_host(table: Table, user: User, seat: Seat) -> None:
    seating.check_host(table, user)
    table.floor.host = seat.number
    table.touch()
    if table.status is Status.PLAYING:
        table.announce(Note(kind="host", seats=(seat.number,)))


def hand_off(table: Table, seat: Seat, to: Seat, text: str) -> None:
    """Over to a teammate: reopen their turn and ping them, with a note."""
    table.require(Status.PLAYING)
    floor = table.floor
    if to is seat or not table.in_charge(to):
        raise Denied("Choose a teammate who is running a Soldier.")
    if table.board.pending:
        raise Denied("The game is waiting on a decision first.")
    if floor.handed_off.get(to.number) == floor.moves:
        raise Denied("They have been called already, and nothing has happened since.")
    table.present(seat)
    turns.open_turn(table)
    floor.handed_off[to.number] = floor.moves
    table.announce(Note(kind="over_to", seats=(seat.number, to.number), text=text))
    table.reopen([to], note=text)
