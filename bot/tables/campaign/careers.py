"""Callsigns and promotions, which are for a Soldier's own player to choose."""

from bot.store.campaigns import clear_unplayed_briefings
from bot.tables.campaign import players, results, rights
from bot.tables.state import User
from bot.tables.table import Table
from engine.queries import roster


def promote(table: Table, user: User, soldier: str, number: int, skill: str) -> None:
    rights.check_may_decide(table, user, soldier)
    results.keep(table, roster.promote(table.pack, table.progress, soldier, number, skill))


def rename(table: Table, user: User, soldier: str, typed: str) -> None:
    """Who typed a callsign is noted, so that it can go with the rest of their data."""
    rights.check_may_decide(table, user, soldier)
    results.keep(table, progress := roster.rename(table.pack, table.progress, soldier, typed))
    player, callsign = players.enrol(table, user.id), roster.member(progress, soldier).callsign
    player.callsigns = sorted({*player.callsigns, callsign or ""} & roster.callsigns(progress))
    players.save(table, player)


def forget(table: Table, user_id: int) -> None:
    """Soldiers whom a player named go by the names on their cards again."""
    if player := players.find(table, user_id):
        results.keep(table, roster.without_callsigns(table.pack, table.progress, player.callsigns))
        table.changes.statements.append(clear_unplayed_briefings(table.campaign))
