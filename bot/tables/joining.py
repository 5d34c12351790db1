"""Who may take a seat: invitations, asking to join, and the waiting list."""

from datetime import datetime, timedelta

from bot.narration.chronicle import NoteKind
from bot.store.records import Guest, Role, Seat, Status
from bot.tables import absence, guests, presence, seating
from bot.tables.campaign import players
from bot.tables.schedule import Prefs, Via
from bot.tables.state import Access, Denied, User
from bot.tables.table import Table

MOST_IN_ROLE = {Role.ASKING: 5, Role.INVITED: 10, Role.WAITING: 10}  # a post names them all
WANTS_A_SEAT = frozenset(MOST_IN_ROLE)
REQUEST_LASTS = timedelta(days=3)
_ACCESS_NOTES: dict[Access, NoteKind] = {
    Access.ASK: "ask_to_join",
    Access.OPEN: "open_table",
    Access.INVITE: "invite_only",
}


def join(table: Table, user: User, soldier: int | None = None) -> Seat | Guest:
    """Their seat or, if they have to wait for one, their place as a guest."""
    table.require(Status.LOBBY, Status.PLAYING)
    if table.find_seat(user.id):
        raise Denied("You already have a seat in this mission.")
    guest = guests.find(table, user.id) or Guest(0, user.id, user.name)
    if guest.role is Role.INVITED and guest.seat:
        return _take_over_seat(table, user, guest.seat)
    if guest.role is Role.REMOVED:
        raise Denied("You were removed from this mission. Only an invitation lets you back in.")
    welcome = guest.role in (Role.INVITED, Role.WAITING) or players.find(table, user.id)
    if table.lobby.access is Access.INVITE and not welcome:
        raise Denied(
            "This table is invite-only. Its host can invite you. You are welcome to watch."
        )

    if table.status is Status.PLAYING:
        nobody_to_ask = all(seat.vacant for seat in table.seats)
        if not (guest.role is Role.INVITED or table.lobby.access is Access.OPEN or nobody_to_ask):
            return _ask(table, user, guest, soldier)
    elif not seating.has_room(table, 1 if guest.role is Role.INVITED else 1 + _held(table)):
        if table.lobby.starts_at:
            return guest if guest.role is Role.WAITING else _enrol(table, user, Role.WAITING)
        if seating.has_room(table):
            raise Denied("The seats that are left are held for invited players.")
    first, *others = [soldier] if soldier else _soldiers_for(table, guest)
    seat = _seat(table, user, first)
    for other in others:
        if other in seating.spare_soldiers(table, seat):
            seating.assign(table, other, seat)
    guests.tell(table, "joined", user)
    return seat


def answer(table: Table, user: User, number: int, *, agreed: bool) -> None:
    """Any player or a moderator answers a guest who asks to join. The guest may withdraw."""
    table.require(Status.PLAYING)
    guest = next((g for g in guests.with_role(table, Role.ASKING) if g.number == number), None)
    if guest is None:
        raise Denied("That request has been answered or withdrawn.")
    asker = User.of(guest)
    if asker.id == user.id and not agreed:
        withdraw(table, user)
        return
    if not (user.moderator or table.find_seat(user.id)):
        raise Denied("Only a seated player, or someone who can manage this channel, can answer.")
    if agreed:
        seat = _seat(table, asker, _still_free(table, guest.soldier))
    else:
        guests.set_role(table, asker, Role.REFUSED)
    guests.tell(table, "admitted" if agreed else "turned_away", user, asker)
    if agreed and table.by_post:
        presence.notify(table, [seat], "you have a seat now.")
    else:
        presence.ping(table, [guest.number])


def lapse_requests(table: Table) -> datetime | None:
    """End the requests to join that nobody has answered, and say when the next one would."""
    before, asking = table.state.asking_since, {}
    for guest in guests.with_role(table, Role.ASKING):
        since = before.get(guest.number, table.now)
        if table.now - since < REQUEST_LASTS:
            asking[guest.number] = since
        else:
            guests.set_role(table, asker := User.of(guest), Role.NONE)
            guests.tell(table, "unanswered", asker)
            presence.ping(table, [guest.number])
    table.state.asking_since = asking
    return min((since + REQUEST_LASTS for since in asking.values()), default=None)


def withdraw(table: Table, user: User) -> None:
    """Decline an invitation, stop asking to join, or leave the waiting list."""
    table.require(Status.LOBBY, Status.PLAYING)
    if (role := guests.role_of(table, user.id)) not in WANTS_A_SEAT:
        raise Denied("You have no invitation here, and are not waiting for a seat.")
    guests.set_role(table, user, Role.NONE)
    if role is Role.INVITED:
        guests.tell(table, "stays_away", user)


def invite(table: Table, user: User, newcomer: User, seat: Seat | None = None) -> None:
    """With a seat, to take it over. For someone who has asked to join, this is the yes."""
    guest = guests.find(table, newcomer.id)
    if guest and guest.role is Role.ASKING and seat is None:
        answer(table, user, guest.number, agreed=True)
        return
    seating.check_host(table, user)
    if table.find_seat(newcomer.id):
        raise Denied("They already have a seat. `/mission free` shares a seat's Soldiers out.")
    number = seat.number if seat else None
    if guest and (guest.role, guest.seat) == (Role.INVITED, number):
        raise Denied("They are invited already, and have yet to answer.")
    for earlier in guests.with_role(table, Role.INVITED):
        if seat and earlier.seat == number:
            _end_invitation(table, earlier)
    _check_not_too_many(table, Role.INVITED)
    if guest and guest.role is Role.REMOVED:
        table.state.kept_out.add(guest.number)
    elif guest and guest.role is not Role.INVITED:
        table.state.kept_out.discard(guest.number)
    guests.set_role(table, newcomer, Role.INVITED, seat=number)
    guests.tell(table, "invited", user, newcomer)


def uninvite(table: Table, user: User, invitee: User) -> None:
    seating.check_host(table, user)
    if guests.role_of(table, invitee.id) is not Role.INVITED:
        raise Denied("They have no invitation.")
    _end_invitation(table, guests.known(table, invitee))
    guests.tell(table, "uninvited", user, invitee)


def set_access(table: Table, user: User, access: Access) -> None:
    seating.check_host(table, user)
    if access is not table.lobby.access:
        table.lobby.access = access
        guests.tell(table, _ACCESS_NOTES[access], user)


def offer_seats(table: Table, before: Table) -> None:
    """Invite the last mission's other players, each to the Soldier that they ran."""
    same_squad = not table.lobby.campaign and table.lobby.squad == before.lobby.squad
    for seat in before.seats:
        if not (seat.vacant or table.find_seat(seat.user_id)):
            soldier = seat.soldiers[0] if same_squad and seat.soldiers else None
            guests.set_role(table, User.of(seat), Role.INVITED, soldier=soldier)
    if table.lobby.campaign and before.mission.snapshot is None:
        for guest in guests.with_role(before, Role.INVITED):  # they have not missed a mission
            if not table.find_seat(guest.user_id):
                guests.set_role(table, User.of(guest), Role.INVITED)
    for guest in guests.with_role(before, Role.REMOVED):
        guests.set_role(table, User.of(guest), Role.REMOVED)


def uncalled(table: Table) -> list[Guest]:
    """However often someone is invited, a mission pings them for it once."""
    return [guest for guest in guests.with_role(table, Role.INVITED) if not guest.called]


def call_invited(table: Table, guest: Guest, prefs: Prefs) -> datetime | None:
    """Ping them now or, by post, say when their `/prefs` will allow it."""
    if table.by_post and prefs.via is Via.NONE:
        return None
    if table.by_post and (chance := prefs.first_chance(table.now)) > table.now:
        return chance
    guest.called = True
    presence.ping(table, [guest.number])
    return None


def seat_the_waiting(table: Table) -> None:
    """A seat at the briefing may have come free, or a bigger mission have made room."""
    for guest in guests.with_role(table, Role.WAITING):
        if seating.has_room(table, 1 + _held(table)):
            _seat(table, User.of(guest), None)
            presence.ping(table, [guest.number])


def _ask(table: Table, user: User, guest: Guest, soldier: int | None) -> Guest:
    if guest.role is Role.ASKING:
        return guest
    if guest.role is Role.REFUSED:
        raise Denied("The players have said no this time. You are welcome to watch.")
    seating.check_room_in_play(table, soldier)
    guest = _enrol(table, user, Role.ASKING, soldier)
    if not guest.asked:
        guest.asked = True
        presence.notify(table, [table.host], presence.SeatNews.ASKING)
    return guest


def _end_invitation(table: Table, guest: Guest) -> None:
    role = Role.REMOVED if guest.number in table.state.kept_out else Role.NONE
    guests.set_role(table, User.of(guest), role)


def _enrol(table: Table, user: User, role: Role, soldier: int | None = None) -> Guest:
    _check_not_too_many(table, role)
    return guests.set_role(table, user, role, soldier=soldier)


def _check_not_too_many(table: Table, role: Role) -> None:
    if len(guests.with_role(table, role)) >= MOST_IN_ROLE[role]:
        raise Denied(f"{MOST_IN_ROLE[role]} people are {role} already, which is the most.")


def _seat(table: Table, user: User, soldier: int | None) -> Seat:
    seat = seating.join(table, user, soldier)
    guests.set_role(table, user, Role.NONE)
    return seat


def _take_over_seat(table: Table, user: User, number: int) -> Seat:
    seat = next(seat for seat in table.seats if seat.number == number)
    guests.set_role(table, user, Role.NONE)
    absence.replace(table, seat, user)
    return seat


def _held(table: Table) -> int:
    return sum(guest.seat is None for guest in guests.with_role(table, Role.INVITED))


def _soldiers_for(table: Table, guest: Guest) -> list[int | None]:
    """A practice has no briefing to share the squad out at, so they get all that they ran."""
    crews = table.lobby.practice.crews if table.lobby.practice else []
    wanted = next((crew for crew in crews if guest.soldier in crew), [guest.soldier])
    return [soldier for soldier in wanted if _still_free(table, soldier)] or [None]


def _still_free(table: Table, soldier: int | None) -> int | None:
    """The squad may have changed since a guest's Soldier was noted."""
    if table.status is Status.PLAYING:
        return soldier if soldier in seating.spare_soldiers(table) else None
    size = len(table.lobby.squad.soldiers)
    return soldier if soldier and size >= max(soldier, len(table.seats) + 1) else None
