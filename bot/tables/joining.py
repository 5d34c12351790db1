"""Who may take a seat."""

from bot.store.records import Role, Seat, Status
from bot.tables import guests, seating
from bot.tables.state import User
from bot.tables.table import Table


def join(table: Table, user: User, soldier: int | None = None) -> Seat:
    guest = guests.find(table, user.id)
    if guest and guest.soldier and soldier is None and table.status is Status.LOBBY:
        size = len(table.lobby.squad.soldiers)  # the squad may have changed since the invitation
        soldier = guest.soldier if size >= max(guest.soldier, len(table.seats) + 1) else None
    seat = seating.join(table, user, soldier)
    guests.set_role(table, user, Role.NONE)
    guests.tell(table, "joined", user)
    return seat


def offer_seats(table: Table, before: Table) -> None:
    """Invite the last mission's other players, each to the Soldier that they ran."""
    same_squad = table.lobby.squad == before.lobby.squad
    for seat in before.seats:
        if not (seat.vacant or table.find_seat(seat.user_id)):
            soldier = seat.soldiers[0] if same_squad and seat.soldiers else None
            guests.invite(table, User(seat.user_id, seat.name), soldier=soldier)
