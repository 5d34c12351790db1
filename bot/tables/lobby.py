"""Choosing the mission, starting it and giving it up."""

import secrets

import engine
from bot.store.records import PostKind, Status
from bot.tables import guests, presence, seating, turns
from bot.tables.state import Denied, Lobby, User
from bot.tables.table import Table
from engine.cards.pack import Pack
from engine.cards.scenarios import MissionCards, Setup
from engine.queries import brief, deal_orders, ready_squad


def ready_made(pack: Pack, scenario_id: str | None = None) -> Lobby:
    """With no id, the pack's first mission, which is the one for newcomers."""
    if not pack.scenarios:
        return dealt(pack)
    scenario = pack.scenarios[scenario_id or next(iter(pack.scenarios))]
    return Lobby(scenario=scenario.id, orders=scenario.orders, squad=scenario.setup().squad)


def custom(pack: Pack, orders: MissionCards) -> Lobby:
    brief(pack, orders)
    return Lobby(scenario=None, orders=orders, squad=ready_squad(pack, orders))


def dealt(pack: Pack) -> Lobby:
    return custom(pack, deal_orders(pack, secrets.randbits(63)))


def again(table: Table) -> Lobby:
    """The same mission. A squad that was dealt for several players is kept for the first one."""
    pack, before = table.pack, table.lobby
    ready = before.ready_made
    if ready:
        solo = ready_made(pack, before.scenario) if before.scenario else custom(pack, before.orders)
        ready = before.squad == solo.squad
    return before.model_copy(update={"ready_made": ready, "assigned": False})


def choose(table: Table, user: User, chosen: Lobby) -> None:
    """Swap the mission. A squad that the players built stays, to be checked again at the start."""
    table.require(Status.LOBBY)
    table.seat_of(user.id)
    before = table.lobby
    chosen.jam, chosen.pace, chosen.deadline_hours = before.jam, before.pace, before.deadline_hours
    if not before.ready_made:
        chosen.squad, chosen.ready_made, chosen.assigned = before.squad, False, before.assigned
    table.lobby = chosen
    try:
        seating.fit_squad(table)
    except Denied:
        table.lobby = before
        raise
    table.touch()


def set_jam(table: Table, user: User, jam: bool) -> None:
    table.require(Status.LOBBY)
    table.seat_of(user.id)
    table.lobby.jam = jam
    table.touch()


def start(table: Table, user: User) -> None:
    table.require(Status.LOBBY)
    table.seat_of(user.id)
    lobby = table.lobby
    setup = Setup(orders=lobby.orders, squad=lobby.squad, jam=lobby.jam)
    table.game = engine.start_game(table.pack, setup)
    if idle := [seat for seat in table.seats if not seat.soldiers]:
        raise Denied(f"Seat {idle[0].number} has no Soldier. Add one with `/squad`.")
    table.state.news = None
    table.mission.status, table.state.asks_owners = Status.PLAYING, True
    table.changes.void_panels = True
    table.begin_post(PostKind.SOLDIER_TURN, turn=1)
    turns.conclude(table, None, table.game.events)
    presence.restart_deadline(table)
    if table.by_post:
        presence.call(table, turns.waited_on(table))


def check_may_abandon(table: Table, user: User) -> None:
    table.require(Status.LOBBY, Status.PLAYING)
    if not (user.moderator or table.find_seat(user.id)):
        raise Denied("Only a seated player, or someone who can manage this channel, can do that.")


def abandon(table: Table, user: User) -> None:
    """Reads neither the game nor its pack, so it works even if they are damaged."""
    check_may_abandon(table, user)
    table.mission.status = Status.ABANDONED
    table.changes.void_panels = True
    table.begin_post(PostKind.ABANDONED)


def leave(table: Table, user: User) -> None:
    """An empty lobby closes. A mission in play is not ended without being asked for."""
    table.require(Status.LOBBY, Status.PLAYING)
    seat = table.seat_of(user.id)
    if len(table.seats) > 1:
        seating.leave(table, seat)
        guests.tell(table, "left", user)
        turns.carry_on(table)
    elif table.status is Status.LOBBY:
        abandon(table, user)
    else:
        raise Denied("You are the last player. To end the mission, use `/mission abandon`.")
