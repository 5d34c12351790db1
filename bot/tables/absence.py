"""When a player is away or gone: lending Soldiers, and changing who sits in a seat."""

from bot.narration.chronicle import Note
from bot.store.records import VACANT, Readiness, Role, Seat, Status
from bot.tables import guests, journal, presence, seating, silence, turns
from bot.tables.state import Denied, User
from bot.tables.table import Table


def lend(table: Table, seat: Seat, to: Seat | None) -> None:
    """To a teammate or, with none, to the autopilot."""
    table.require(Status.PLAYING)
    if not table.living(seat):
        raise Denied("You have no Soldier to lend.")
    presence.present(table, seat)
    seat.readiness = Readiness.ACTING
    if to is None:
        _to_autopilot(table, seat)
        journal.announce(table, Note(kind="autopilot", seats=(seat.number,)))
    else:
        if to is seat or to.vacant or to.number in table.state.autopilot:
            raise Denied("Lend them to another player who is playing, or to the autopilot.")
        for soldier in seat.soldiers.copy():
            lender = table.state.loans.get(soldier, seat.number)
            seating.assign(table, soldier, to)
            if lender != to.number:
                table.state.loans[soldier] = lender
        table.state.autopilot.discard(seat.number)
        journal.announce(table, Note(kind="lent", seats=(seat.number, to.number)))
        presence.call(table, [to])
    turns.carry_on(table)


def reclaim(table: Table, seat: Seat) -> None:
    table.require(Status.PLAYING)
    state = table.state
    if seat.number not in state.away:
        raise Denied("None of your Soldiers is on loan.")
    presence.present(table, seat)
    state.autopilot.discard(seat.number)
    _end_loans(table, seat)
    seat.readiness = Readiness.ACTING
    journal.announce(table, Note(kind="reclaimed", seats=(seat.number,)))


def _end_loans(table: Table, seat: Seat) -> None:
    for soldier, lender in list(table.state.loans.items()):
        if lender == seat.number:
            seating.assign(table, soldier, seat)


def replace(table: Table, seat: Seat, newcomer: User) -> None:
    """The newcomer has accepted an invitation to this seat."""
    if seat.vacant:
        guests.tell(table, "joined", newcomer)
    else:
        guests.tell(table, "took_seat", newcomer, _show_out(table, seat))
    seating.sit_in(table, seat, newcomer)
    if table.status is Status.PLAYING:
        _end_loans(table, seat)
        presence.arrive(table, seat)


def free(table: Table, user: User, seat: Seat) -> None:
    """The last seat is left empty, so that the mission waits for whoever joins next."""
    _check_may_act_for(table, user, seat)
    if seat.user_id == user.id:
        guests.tell(table, "left", user)
    elif not seat.vacant:
        guests.tell(table, "removed", user, _show_out(table, seat))
    if len(table.seats) > 1:
        seating.leave(table, seat)
    else:
        seating.sit_in(table, seat, User(VACANT, ""))
    turns.carry_on(table)


def lend_for(table: Table, user: User, seat: Seat) -> None:
    """Put the autopilot in a silent player's place, until they take their Soldiers back."""
    table.require(Status.PLAYING)
    _check_may_act_for(table, user, seat)
    if seat not in silence.silent(table):
        raise Denied("A teammate's Soldiers can be lent only after three days of waiting for them.")
    _to_autopilot(table, seat)
    table.state.request = table.state.undo_request = None
    guests.tell(table, "lent_for", user, User.of(seat))
    if seat is table.host:
        seating.pass_on_hosting(table)
    turns.carry_on(table)


def _to_autopilot(table: Table, seat: Seat) -> None:
    if not any(other is not seat and table.in_charge(other) for other in table.seats):
        raise Denied("The autopilot only plays beside a player, and this is the last one.")
    table.state.autopilot.add(seat.number)


def _check_may_act_for(table: Table, user: User, seat: Seat) -> None:
    table.require(Status.LOBBY, Status.PLAYING)
    if (own := table.find_seat(user.id)) and own is not seat and seat in silence.silent(table):
        presence.arrive(table, own)
    else:
        seating.check_host(table, user)


def _show_out(table: Table, seat: Seat) -> User:
    """A player who was only silent may ask to come back. Any other stays out."""
    player = User.of(seat)
    guests.set_role(table, player, Role.NONE if seat in silence.silent(table) else Role.REMOVED)
    return player


def make_host(table: Table, user: User, seat: Seat) -> None:
    seating.check_host(table, user)
    table.state.host = seat.number
    guests.tell(table, "made_host", user, User.of(seat))


def hand_off(table: Table, seat: Seat, to: Seat, text: str) -> None:
    """Over to a teammate: reopen their turn and ping them, with a note."""
    table.require(Status.PLAYING)
    state = table.state
    if to is seat or not table.in_charge(to):
        raise Denied("Choose a teammate who is running a Soldier.")
    if table.board.pending:
        raise Denied("The game is waiting on a decision first.")
    if state.handed_off.get(to.number) == state.moves:
        raise Denied("They have been called already, and nothing has happened since.")
    presence.present(table, seat)
    turns.open_turn(table)
    state.handed_off[to.number] = state.moves
    journal.announce(table, Note(kind="over_to", seats=(seat.number, to.number), text=text))
    presence.reopen(table, [to], note=text)
