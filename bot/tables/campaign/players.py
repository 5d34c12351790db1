"""A campaign's players, and whose Soldiers are whose."""

from bot.store.campaigns import Player, write_player
from bot.store.records import Role, Status
from bot.tables import guests
from bot.tables.table import Table


def find(table: Table, user_id: int) -> Player | None:
    campaign = table.mission.campaign
    return next((p for p in campaign.players if p.user_id == user_id), None) if campaign else None


def enrol(table: Table, user_id: int) -> Player:
    """Whatever is changed about them then has to be saved."""
    if not (player := find(table, user_id)):
        table.campaign.players.append(player := Player(user_id))
    return player


def save(table: Table, player: Player) -> None:
    table.changes.statements.append(write_player(table.campaign, player))


def note_crews(table: Table) -> None:
    """A Soldier who is lent is still the lender's, and one who is resting still their player's."""
    squad = table.lobby.soldier_ids
    seat_of = {n: seat.number for seat in table.seats for n in seat.soldiers} | table.state.loans
    for seat in table.seats:
        if not seat.vacant:
            player = enrol(table, seat.user_id)
            resting = [soldier for soldier in player.soldiers if soldier not in squad]
            crew = [squad[n - 1] for n, number in seat_of.items() if number == seat.number]
            player.soldiers = crew + resting
            save(table, player)


def own(table: Table, user_id: int) -> list[int]:
    """The Soldiers in this squad that they ran last. Whoever stood in for them has a claim too."""
    player = find(table, user_id)
    squad = enumerate(table.lobby.soldier_ids, start=1)
    return [number for number, soldier in squad if player and soldier in player.soldiers]


def unclaimed(table: Table) -> list[int]:
    """The Soldiers in this squad whom no player would get back on joining."""
    claimed = {soldier for player in table.campaign.players for soldier in player.soldiers}
    squad = enumerate(table.lobby.soldier_ids, start=1)
    return [number for number, soldier in squad if soldier not in claimed]


def deciders(table: Table, soldier: str) -> list[int]:
    """The users who choose a Soldier's callsign and promotions. With none, any player may.

    A briefing deals a Soldier to somebody before their own player has had time to join it.
    """
    known = [player.user_id for player in table.campaign.players if soldier in player.soldiers]
    if not (table.status.live and soldier in table.lobby.soldier_ids):
        return known
    awaited = [user for user in known if guests.role_of(table, user) is Role.INVITED]
    if awaited and table.status is Status.LOBBY:
        return awaited
    seat = table.owner(table.lobby.soldier_ids.index(soldier) + 1)
    return known if seat.vacant else [seat.user_id]
