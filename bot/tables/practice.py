"""Trying a finished mission again from one of its moments, with fresh decks and dice."""

import secrets
from functools import partial

from bot.tables import lobby
from bot.tables.repository import TableRepository
from bot.tables.state import Practice, User
from bot.tables.table import Table
from engine.errors import SaveError
from engine.queries import Position


async def retry(
    tables: TableRepository,
    old: Table,
    action: int,
    host: User,
    channel_id: int,
    group: Table | None,
) -> Table:
    """It starts at once: the position leaves nothing to choose at a briefing."""
    (kept,) = await tables.store.reviews.actions(old.mission.id, skip=action, most=1)
    position, chosen = Position.load(kept.position, old.pack), lobby.again(old)
    chosen.veterans = old.lobby.veterans
    crews = [seat.soldiers for seat in old.seats]
    chosen.practice = Practice(
        mission=old.mission.id, action=action, turn=position.board.turn, crews=crews
    )
    where, start = (old.mission.guild_id, channel_id), partial(_start, position)
    return await tables.create(*where, host, chosen, old.frozen_pack, group, start)


def retries(table: Table, old: Table, action: int) -> bool:
    try:
        practice = table.lobby.practice
    except SaveError:
        return False
    return practice is not None and (practice.mission, practice.action) == (old.mission.id, action)


async def under_way(tables: TableRepository, old: Table, action: int, user: User) -> Table | None:
    """The retry of that moment in which this user has a seat."""
    for channel_id, mission_id in await tables.store.seated(old.mission.guild_id, user.id):
        if retries(table := await tables.load(channel_id, mission_id), old, action):
            return table
    return None


def _start(position: Position, table: Table) -> None:
    table.game = position.deal(secrets.randbits(63))
    lobby.set_off(table)
