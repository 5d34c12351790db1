"""Who sits where, and which Soldiers they run."""

from itertools import count, cycle

from bot.narration.chronicle import Note
from bot.store.records import Readiness, Seat, Status
from bot.tables import journal, presence
from bot.tables.campaign.players import own, unclaimed
from bot.tables.state import Denied, User
from bot.tables.table import Table
from engine.cards.scenarios import Squad, squad_for
from engine.queries import levels, muster, ready_squad

MAX_SEATS = 6
_FULL = f"All {MAX_SEATS} seats are taken. You are welcome to watch."
_NOT_SPARE = "That Soldier is not spare: they are Down, or their player's only one."


def join(table: Table, user: User, soldier: int | None = None) -> Seat:
    """Take a seat. A latecomer takes over a Soldier from someone who has more than one."""
    table.require(Status.LOBBY, Status.PLAYING)
    if table.find_seat(user.id):
        raise Denied("You already have a seat in this mission.")
    if empty := next((seat for seat in table.seats if seat.vacant), None):
        sit_in(table, empty, user)
        presence.arrive(table, empty)
        return empty
    if table.status is Status.PLAYING:
        check_room_in_play(table, soldier)
    elif len(table.seats) == MAX_SEATS:
        raise Denied(_FULL)
    taken = {seat.number for seat in table.seats}
    seat = Seat(next(number for number in count(1) if number not in taken), user.id, user.name)
    table.seats.append(seat)
    table.seats.sort(key=lambda seat: seat.number)
    if table.status is Status.LOBBY:
        _deal_in(table, seat, soldier)
    else:
        take_over(table, seat, soldier or spare_soldiers(table)[0])
    table.touch()
    return seat


def has_room(table: Table, newcomers: int = 1) -> bool:
    players = sum(not seat.vacant for seat in table.seats) + newcomers
    if players <= len(table.seats):
        return True
    if players > MAX_SEATS:
        return False
    if table.status is Status.PLAYING:
        return len(spare_soldiers(table)) >= newcomers
    return not table.lobby.ready_made or len(_ready_squad(table, players).soldiers) >= players


def check_room_in_play(table: Table, soldier: int | None) -> None:
    if len(table.seats) == MAX_SEATS:
        raise Denied(_FULL)
    if not (spare := spare_soldiers(table)):
        raise Denied("Every living Soldier has a player. You are welcome to watch.")
    if soldier and soldier not in spare:
        raise Denied(_NOT_SPARE)


def leave(table: Table, seat: Seat) -> None:
    """The seat's Soldiers go to whoever has the fewest, and is not away."""
    table.seats.remove(seat)
    state = table.state
    away = state.away
    for soldier in seat.soldiers:
        _hand_to(min(table.seats, key=lambda s: (s.number in away, len(table.living(s)))), soldier)
    if table.status is Status.LOBBY:
        fit_squad(table)
    _forget(table, seat)
    _call_heir(table, seat.soldiers)
    state.loans = {
        soldier: lender
        for soldier, lender in state.loans.items()
        if lender not in (seat.number, table.owner(soldier).number)
    }
    state.undoable = [
        step.model_copy(update={"seat": 0}) if step.seat == seat.number else step
        for step in state.undoable
    ]
    if state.host == seat.number:
        pass_on_hosting(table)


def sit_in(table: Table, seat: Seat, user: User) -> None:
    """Soldiers belong to the seat, so they stay where they are."""
    seat.user_id, seat.name = user.id, user.name
    seat.readiness, seat.shares = Readiness.ACTING, True
    _forget(table, seat)


def pass_on_hosting(table: Table) -> None:
    """To the first player who is neither away nor silent, if there is one."""
    state = table.state
    away = state.away | {number for number, wait in state.waits.items() if wait.question}
    state.host = min(table.seats, key=lambda seat: (seat.vacant, seat.number in away)).number
    if table.status is Status.PLAYING:
        journal.announce(table, Note(kind="host", seats=(state.host,)))


def check_host(table: Table, user: User) -> None:
    table.require(Status.LOBBY, Status.PLAYING)
    seat = table.find_seat(user.id)
    if not (user.moderator or (seat and seat.number == table.state.host)):
        raise Denied(
            "Only the mission's host, or someone who can manage this channel, can do that."
        )


def _forget(table: Table, seat: Seat) -> None:
    """Drop what a seat's last player asked for, typed or was owed."""
    state = table.state
    state.request = state.undo_request = None
    state.habits = [habit for habit in state.habits if habit.seat != seat.number]
    state.later_requests = [each for each in state.later_requests if each.seat != seat.number]
    state.suggestions = [each for each in state.suggestions if each.seat != seat.number]
    if state.plan and state.plan.seat == seat.number:
        state.plan = None
    state.always_allow.discard(seat.number)
    state.autopilot.discard(seat.number)
    state.vacated[seat.number] = state.entries
    for by_seat in state.reminders, state.seen, state.handed_off, state.waits:
        by_seat.pop(seat.number, None)
    if state.vote:
        state.vote.seats.discard(seat.number)
    for guest in table.guests:
        if guest.seat == seat.number:
            guest.seat = None  # still invited, but not to take it from whoever sits there next
    table.changes.unquoted.add(seat.number)
    for reminder in state.reminders.values():
        reminder.note = ""
    table.touch()


def spare_soldiers(table: Table, seat: Seat | None = None) -> list[int]:
    """Living Soldiers whose players would still have one, from the busiest player first."""
    crews = [table.living(other) for other in table.seats if other is not seat]
    return [s for crew in sorted(crews, key=len, reverse=True) if crew[1:] for s in reversed(crew)]


def take_over(table: Table, seat: Seat, soldier: int) -> None:
    table.require(Status.LOBBY, Status.PLAYING)
    if table.status is Status.PLAYING and table.living(seat):
        raise Denied("You already have a Soldier. A teammate can hand you another.")
    if soldier not in spare_soldiers(table, seat):
        raise Denied(_NOT_SPARE)
    assign(table, soldier, seat)
    presence.arrive(table, seat)


def hand_over(table: Table, seat: Seat, soldier: int, to: Seat) -> None:
    """In the lobby the host shares out anyone's Soldiers. Otherwise, only one's own."""
    table.require(Status.LOBBY, Status.PLAYING)
    hosting = table.status is Status.LOBBY and seat.number == table.state.host
    if soldier not in seat.soldiers and not hosting:
        raise Denied("You can only hand over a Soldier of your own.")
    assign(table, soldier, to)
    if to is not seat:
        _call_heir(table, [soldier])


def _call_heir(table: Table, soldiers: list[int]) -> None:
    """A decision changes hands with its Soldier."""
    decision = table.board.pending if table.status is Status.PLAYING else None
    if decision and decision.soldier in soldiers:
        presence.call(table, [table.owner(decision.soldier)])


def assign(table: Table, soldier: int, seat: Seat) -> None:
    table.owner(soldier).soldiers.remove(soldier)
    _hand_to(seat, soldier)
    table.state.loans.pop(soldier, None)
    table.lobby.assigned = True
    table.state.request = None
    table.touch()


def share(table: Table, seat: Seat, shares: bool, *, ask: bool = False) -> None:
    """Teammates may spend a seat's cards and XP freely, or after asking, or not at all."""
    table.require(Status.LOBBY, Status.PLAYING)
    seat.shares = shares
    table.state.always_allow.discard(seat.number)
    if shares and not ask:
        table.state.always_allow.add(seat.number)
    table.touch()


def fit_squad(table: Table) -> None:
    """In the lobby: swap a ready squad for one that suits the players, and share it out."""
    lobby = table.lobby
    if lobby.campaign:  # its budget grows with the players, whoever builds the squad
        setup = muster.setup_for(table.pack, table.progress, len(table.seats))
        lobby.orders, lobby.veterans = setup.orders, setup.veterans
    if lobby.ready_made:
        squad = ready_for(table)
        lobby.assigned &= squad == lobby.squad
        lobby.squad = squad
    fit_budget(table)
    deal_soldiers(table)


def fit_budget(table: Table) -> None:
    """A ready mission pays for extra Soldiers by the players, whoever builds the squad."""
    lobby = table.lobby
    if lobby.scenario and (level := table.level) is not None:
        scenario = table.pack.scenarios[lobby.scenario]
        # Play again may keep a ready squad for fewer players than it was made for.
        size = len(lobby.squad.soldiers if lobby.squad in scenario.squads else table.seats)
        lobby.orders = levels.orders_at(table.pack, scenario, level, size)


def smaller_squads(table: Table) -> dict[int, Squad]:
    """By size: the mission's other ready squads that have a Soldier for every player."""
    if not (name := table.lobby.scenario):
        return {}
    scenario, players = table.pack.scenarios[name], len(table.seats)
    sizes = range(players, len(scenario.setup(players).squad.soldiers))
    return {size: squad for size in sizes if (squad := scenario.squad_of(size))}


def ready_for(table: Table) -> Squad:
    """The mission's ready squad for this many players."""
    squad = _ready_squad(table, players := len(table.seats))
    if len(squad.soldiers) < players:
        way = "Choose a bigger mission with **Change mission**, or add a Soldier with **Squad**."
        if table.lobby.challenge or table.lobby.campaign:
            way = "Add a Soldier with **Squad**."
        raise Denied(f"That makes {players} players for a squad of {len(squad.soldiers)}. {way}")
    return squad


def _ready_squad(table: Table, players: int) -> Squad:
    lobby = table.lobby
    if lobby.campaign:
        return muster.setup_for(table.pack, table.progress, players).squad
    if lobby.scenario:
        return table.pack.scenarios[lobby.scenario].setup(players).squad
    if lobby.challenge:
        return squad_for(lobby.challenge.squads, players)
    return ready_squad(table.pack, lobby.orders, players)


def deal_soldiers(table: Table) -> None:
    """Round the table, unless the players have chosen, or have their own. Then fill the gaps."""
    numbers = range(1, len(table.lobby.squad.soldiers) + 1)
    if not table.lobby.assigned:
        for seat in table.seats:
            seat.soldiers = []
        if not table.lobby.campaign:
            for soldier, seat in zip(numbers, cycle(table.seats)):
                seat.soldiers.append(soldier)
            return
        _hand_back(table)
    for soldier in numbers:
        if not any(soldier in seat.soldiers for seat in table.seats):
            _hand_to(min(table.seats, key=lambda seat: len(seat.soldiers)), soldier)
    for seat in table.seats:
        if not seat.soldiers and (spare := spare_soldiers(table, seat)):
            soldier = next((each for each in own(table, seat.user_id) if each in spare), spare[0])
            table.owner(soldier).soldiers.remove(soldier)
            _hand_to(seat, soldier)


def _hand_back(table: Table) -> None:
    """Of two players who have run a Soldier, the one with fewer is not the stand-in."""
    for seat in sorted(table.seats, key=lambda seat: len(own(table, seat.user_id))):
        taken = {soldier for other in table.seats for soldier in other.soldiers}
        seat.soldiers = [soldier for soldier in own(table, seat.user_id) if soldier not in taken]
    strangers = (seat for seat in table.seats if not seat.soldiers)
    for seat, soldier in zip(strangers, unclaimed(table), strict=False):
        seat.soldiers = [soldier]


def _deal_in(table: Table, seat: Seat, soldier: int | None) -> None:
    """A newcomer to the lobby swaps for the Soldier they asked for, if the squad keeps them."""
    wanted = table.lobby.squad.soldiers[soldier - 1].soldier if soldier else None
    fit_squad(table)
    squad = [recruit.soldier for recruit in table.lobby.squad.soldiers]
    if soldier is None or wanted not in squad:
        return
    if squad[soldier - 1 : soldier] != [wanted]:
        soldier = squad.index(wanted) + 1
    if soldier not in seat.soldiers:
        if seat.soldiers:
            assign(table, seat.soldiers[0], table.owner(soldier))
        take_over(table, seat, soldier)


def _hand_to(seat: Seat, soldier: int) -> None:
    seat.soldiers = sorted([*seat.soldiers, soldier])
    seat.readiness = Readiness.ACTING
