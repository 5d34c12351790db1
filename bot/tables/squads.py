"""Who may change the lobby's squad, and how the seats follow it."""

from bot.store.records import Seat, Status
from bot.tables import seating
from bot.tables.state import Denied, User
from bot.tables.table import Table
from engine.cards.scenarios import Squad
from engine.queries import EquippedSquad


def equip(table: Table) -> EquippedSquad:
    lobby = table.lobby
    return EquippedSquad(table.pack, lobby.orders, lobby.squad, lobby.veterans)


def owners(table: Table) -> dict[str, Seat]:
    """By the id of each Soldier's card."""
    recruits = enumerate(table.lobby.squad.soldiers, start=1)
    return {recruit.soldier: table.owner(number) for number, recruit in recruits}


def editable(table: Table, user: User) -> list[str]:
    """A player's own Soldiers. The first seat may change any."""
    seat = table.find_seat(user.id)
    return [s for s, owner in owners(table).items() if seat is owner or seat is table.seats[0]]


def editor(table: Table, user: User, *soldiers: str) -> Seat:
    """The seat of a player who may change the squad, and these Soldiers in it."""
    table.require(Status.LOBBY)
    seat, mine = table.seat_of(user.id), editable(table, user)
    for soldier, owner in owners(table).items():
        if soldier in soldiers and soldier not in mine:
            raise Denied(
                f"That would change a Soldier whom <@{owner.user_id}> runs. "
                "Only they or the first seat can do that."
            )
    return seat


def check_may_adopt(table: Table, user: User, squad: Squad) -> Seat:
    changed = [old.soldier for old in table.lobby.squad.soldiers if old not in squad.soldiers]
    return editor(table, user, *changed)


def adopt(table: Table, user: User, squad: Squad) -> None:
    """Make this the squad. Whoever stays in it keeps their player."""
    seat, before = check_may_adopt(table, user, squad), owners(table)
    lobby, seats = table.lobby, table.seats
    lobby.squad, lobby.ready_made = squad, False
    # Dealing again for a latecomer would take Soldiers from those who are equipping them.
    lobby.assigned |= len(seats) > 1

    numbers = {recruit.soldier: n for n, recruit in enumerate(squad.soldiers, start=1)}
    for each in seats:
        each.soldiers = [n for soldier, n in numbers.items() if before.get(soldier) is each]
    newcomers = [n for soldier, n in numbers.items() if soldier not in before]
    if len(newcomers) == 1:
        # To whoever added them, unless a teammate has nobody.
        taker = min(seats, key=lambda other: (bool(other.soldiers), other is not seat))
        taker.soldiers = sorted(taker.soldiers + newcomers)
    elif newcomers:
        seating.deal_soldiers(table)
    table.touch()


def replace(table: Table, user: User, squad: Squad, *, ready_made: bool) -> None:
    """Adopt a whole other squad, and see that every seat has a part in it."""
    adopt(table, user, squad)
    table.lobby.ready_made = ready_made
    seating.fit_budget(table)
    seating.deal_soldiers(table)


def assign(table: Table, user: User, soldier: str, player_id: int) -> Seat:
    seat = editor(table, user, soldier)
    if (taker := table.find_seat(player_id)) is None:
        raise Denied("They have no seat. They can take one with **Join** on the briefing.")
    seating.hand_over(table, seat, equip(table).soldier(soldier).number, taker)
    return taker
