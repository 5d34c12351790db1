"""Choosing the mission, starting it and giving it up."""

import secrets

import engine
from bot.store.records import VACANT, PostKind, Role, Status
from bot.tables import abandoning, game_night, guests, presence, seating, turns
from bot.tables.challenge import attempts
from bot.tables.state import Access, Denied, Lobby, User
from bot.tables.table import Table
from engine.cards.pack import Pack
from engine.cards.scenarios import MissionCards
from engine.queries import brief, deal_orders, levels, muster, ready_squad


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
    """The same mission. A squad that was dealt for several players is kept for the first one.

    It is no part of a campaign, and its Soldiers bring nothing from one.
    """
    pack, before = table.pack, table.lobby
    ready = before.ready_made and not (before.campaign or before.veterans)
    if ready and before.challenge:
        ready = before.squad == before.challenge.squads[0]
    elif ready:
        solo = ready_made(pack, before.scenario) if before.scenario else custom(pack, before.orders)
        ready = before.squad == solo.squad
    afresh = {"assigned": False, "starts_at": None, "practice": None, "campaign": None}
    return before.model_copy(update={"ready_made": ready, "veterans": (), **afresh})


def at_level(pack: Pack, chosen: Lobby, level: int) -> Lobby:
    assert chosen.scenario
    orders = levels.orders_at(pack, pack.scenarios[chosen.scenario], level)
    brief(pack, orders)
    return chosen.model_copy(update={"orders": orders})


def check_unlocked(level: int, unlocked: int) -> None:
    if level > unlocked:
        below = f"level {level - 1}" if level > 1 else "this mission"
        raise Denied(f"Level {level} opens to those who have won {below}. See `/rule levels`.")


def set_level(table: Table, user: User, level: int, unlocked: int) -> None:
    check_may_choose(table, user)
    if table.level is None:
        raise Denied("Only a ready-made mission has levels.")
    check_unlocked(level, max(unlocked, table.level))
    table.lobby = at_level(table.pack, table.lobby, level)
    seating.fit_budget(table)
    guests.tell(table, "changed", user)


def group_for(table: Table, user: User) -> Table | None:
    """Whose seats to offer again. An onlooker gets the mission, but may not ping its players."""
    if table.find_seat(user.id):
        return table
    if table.lobby.access is Access.INVITE:
        raise Denied("That table was invite-only. Begin your own with `/mission new`.")
    return None


def choose(table: Table, user: User, chosen: Lobby) -> None:
    """Swap the mission. A squad that the players built stays, to be checked again at the start."""
    check_may_choose(table, user)
    before = table.lobby
    chosen.jam, chosen.pace, chosen.deadline_hours = before.jam, before.pace, before.deadline_hours
    chosen.access, chosen.starts_at = before.access, before.starts_at
    if not before.ready_made:
        chosen.squad, chosen.ready_made, chosen.assigned = before.squad, False, before.assigned
    table.lobby = chosen
    try:
        seating.fit_squad(table)
    except Denied:
        table.lobby = before
        raise
    guests.tell(table, "changed", user)


def set_jam(table: Table, user: User, jam: bool) -> None:
    check_may_choose(table, user)
    table.lobby.jam = jam
    guests.tell(table, "changed", user)


def start(table: Table, user: User) -> None:
    check_in_charge(table, user)
    if table.lobby.campaign:
        table.lobby.veterans = muster.veterans(table.progress)
    if entry := table.mission.challenge:
        entry.practice = attempts.would_be_practice(table)
    table.game = engine.start_game(table.pack, table.lobby.setup, entry.seed if entry else None)
    if all(seat.vacant for seat in table.seats):
        raise Denied("Nobody has a seat. Press **Join** first.")
    if idle := [seat for seat in table.seats if not seat.soldiers]:
        raise Denied(f"Seat {idle[0].number} has no Soldier. Add one with `/squad`.")
    guests.tell(table, "started", user)
    set_off(table)


def set_off(table: Table) -> None:
    """Put the table's game in play. A practice may begin at a decision, which is then asked."""
    board = table.board
    table.mission.status, table.state.asks_owners = Status.PLAYING, True
    table.changes.void_panels = True
    table.begin_post(
        PostKind.HOSTILE_TURN if board.hostile_turn else PostKind.SOLDIER_TURN, board.turn
    )
    turns.conclude(table, None, table.game.events, aim=bool(table.lobby.practice))
    presence.restart_deadline(table)
    if table.by_post:
        presence.call(table, turns.waited_on(table))


def leave(table: Table, user: User) -> None:
    """An empty lobby closes. A mission in play is not ended without being asked for."""
    table.require(Status.LOBBY, Status.PLAYING)
    seat = table.seat_of(user.id)
    if len(table.seats) > 1:
        guests.tell(table, "left", user)
        seating.leave(table, seat)
        turns.carry_on(table)
    elif table.status is Status.PLAYING:
        raise Denied("You are the last player. To end the mission, use `/mission abandon`.")
    elif guests.with_role(table, Role.WAITING):
        guests.tell(table, "left", user)
        seating.sit_in(table, seat, User(VACANT, ""))
    else:
        abandoning.close(table, user)


def check_may_choose(table: Table, user: User) -> None:
    """The mission's cards and its optional rules."""
    check_in_charge(table, user)
    if table.lobby.campaign:
        raise Denied("A campaign's story sets its missions. **Squad** lets you change who goes.")
    if table.lobby.challenge:
        raise Denied(
            "The weekly challenge has the same cards and rules for everyone. "
            "**Squad** lets you bring your own squad."
        )


def check_in_charge(table: Table, user: User) -> None:
    """A briefing is its host's to change and start. After a day, it is any of its players'."""
    table.require(Status.LOBBY)
    if not user.moderator:
        table.seat_of(user.id)
        if not game_night.is_stale(table):
            seating.check_host(table, user)
