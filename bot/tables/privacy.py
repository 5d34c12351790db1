"""Forgetting a player who asks, and a server that has removed the bot."""

import logging
from collections.abc import Set
from contextlib import suppress
from datetime import timedelta

from bot.store.records import Role, Status
from bot.tables import absence, guests, lobby
from bot.tables.campaign import careers
from bot.tables.repository import TableRepository
from bot.tables.state import User
from bot.tables.table import Table
from bot.tables.workers import off_loop
from engine.errors import PackError, SaveError

log = logging.getLogger(__name__)

KEPT_AFTER_LEAVING = timedelta(days=30)


async def erase(tables: TableRepository, user_id: int) -> list[int]:
    """Returns the channels in which a live mission lost the player, or a callsign of theirs."""
    erasure, channels = tables.store.erasure, []
    for channel_id, mission_id in await tables.store.campaigns.named_by(user_id):
        with suppress(SaveError, PackError):  # a damaged campaign can show no callsign
            async with tables.edit(channel_id, mission_id) as table:
                careers.forget(table, user_id)
                channels += [channel_id] * table.changed
    for channel_id, mission_id in await erasure.missions_of(user_id):
        try:
            async with tables.edit(channel_id, mission_id) as table:
                if table.status.live:
                    await off_loop(channel_id, _withdraw, table, user_id)
                    channels.append(channel_id)
        except Exception:
            log.exception("Mission %d cannot be played on, so a seat is left empty", mission_id)
        async with tables.edit(channel_id, mission_id):  # or an edit might write the seat back
            await erasure.vacate(mission_id, user_id)
    await erasure.forget(user_id)
    return channels


async def sweep(tables: TableRepository, present: Set[int]) -> None:
    """`present` has every server that the bot is in, including any that is having an outage."""
    erasure, now = tables.store.erasure, tables.clock()
    known = await erasure.servers()
    await erasure.returned(known & present)
    await erasure.left(known - present, now)
    for guild_id in await erasure.left_by(now - KEPT_AFTER_LEAVING):
        await erasure.purge(guild_id)
        log.info("Deleted the data of a server that removed the bot")
    await erasure.drop_abandoned_actions()
    await erasure.drop_unused_packs()
    await erasure.scrub()  # every time, in case a backup was in the way of the last one


def _withdraw(table: Table, user_id: int) -> None:
    user = User(user_id, "", moderator=True)  # anyone may free their own seat
    if not table.find_seat(user_id):
        guests.set_role(table, user, Role.NONE)
    elif table.status is Status.LOBBY:
        lobby.leave(table, user)
    else:
        absence.free(table, user, table.seat_of(user_id))
