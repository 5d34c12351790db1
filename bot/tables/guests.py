"""People whom a mission knows apart from a seat, and telling the channel what they did."""

from bot.narration.chronicle import Note, NoteKind
from bot.store.records import FIRST_GUEST, Guest, Role, Status
from bot.tables import journal
from bot.tables.state import User
from bot.tables.table import Table


def find(table: Table, user_id: int) -> Guest | None:
    return next((guest for guest in table.guests if guest.user_id == user_id), None)


def role_of(table: Table, user_id: int) -> Role:
    guest = find(table, user_id)
    return guest.role if guest else Role.NONE


def with_role(table: Table, role: Role) -> list[Guest]:
    """The earliest first."""
    return [guest for guest in table.guests if guest.role is role]


def known(table: Table, user: User) -> Guest:
    if not (guest := find(table, user.id)):
        table.guests.append(guest := Guest(FIRST_GUEST + len(table.guests), user.id, user.name))
    return guest


def set_role(
    table: Table, user: User, role: Role, *, seat: int | None = None, soldier: int | None = None
) -> Guest:
    table.guests.remove(guest := known(table, user))
    table.guests.append(guest)
    guest.role, guest.seat, guest.soldier = role, seat, soldier
    table.touch()
    return guest


def tell(table: Table, kind: NoteKind, *people: User) -> None:
    """One line in the story or, before the start, on the briefing. Its names outlast any seat."""
    note = Note(kind=kind, guests=tuple(known(table, person).number for person in people))
    if table.status is Status.LOBBY:
        table.state.news = note
        table.touch()
    else:
        journal.announce(table, note)
