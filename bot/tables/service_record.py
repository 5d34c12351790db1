"""Reading results back: past missions, the levels that they unlock, and who may be named."""

import asyncio
import logging
from collections.abc import Collection, Iterable

from bot.narration.service_record import PastCampaign, PastMission
from bot.store.results import Found
from bot.tables import ending
from bot.tables.campaign.results import SUMMARIES
from bot.tables.repository import TableRepository
from bot.tables.table import Table
from engine.queries import levels

log = logging.getLogger(__name__)

BETWEEN_MISSIONS = 0.05  # seconds, so that catching up never holds up a table


async def missions_of(
    tables: TableRepository, guild_id: int, user_id: int | None
) -> list[PastMission]:
    """A server's, or one player's there, oldest first."""
    found = await tables.store.results.of(guild_id, user_id)
    return await asyncio.to_thread(list, map(_past, found))


async def mission(tables: TableRepository, guild_id: int, mission_id: int) -> PastMission | None:
    found = await tables.store.results.of_mission(guild_id, mission_id)
    return _past(found) if found else None


async def campaigns_of(
    tables: TableRepository, guild_id: int, missions: Iterable[PastMission]
) -> list[tuple[PastCampaign, PastMission]]:
    """The finished campaigns of those that count, newest first, each with its last of them."""
    last = {mission.campaign_id: mission for mission in missions if mission.counts}
    ended = await tables.store.campaigns.summaries(guild_id)
    return [(SUMMARIES.validate_json(ended[each]), last[each]) for each in ended if each in last]


async def unlocked(tables: TableRepository, table: Table, *user_ids: int) -> int:
    """The highest level of a table's mission that is open to any of these, or of its players."""
    if table.level is None or not table.lobby.scenario:
        return 0
    users = user_ids or [seat.user_id for seat in table.seats if not seat.vacant]
    where = table.mission.guild_id, table.lobby.scenario
    results = map(
        ending.RESULTS.validate_json, await tables.store.results.of_scenario(*where, users)
    )
    above_a_win = max((result.level + 1 for result in results if result.won), default=0)
    return min(above_a_win, levels.highest(table.pack))


async def off_standings(tables: TableRepository, user_ids: Iterable[int]) -> Collection[int]:
    users = list(set(user_ids))
    prefs = await tables.prefs_of(*users)
    return {user for user, each in zip(users, prefs, strict=True) if each.off_standings}


async def catch_up(tables: TableRepository) -> None:
    """Give a result to each mission that finished before they were kept, a transaction each."""
    for channel_id, mission_id in await tables.store.results.unrecorded():
        try:
            table = await tables.load(channel_id, mission_id)
            ended = await ending.ending_of(tables.store, table)
            await tables.store.results.add(ending.result_row(table, ended))
        except Exception as error:
            log.warning("Mission %d is left out of the service record: %r", mission_id, error)
        await asyncio.sleep(BETWEEN_MISSIONS)


def _past(found: Found) -> PastMission:
    row = found.row
    return PastMission(
        id=row.mission_id,
        channel_id=found.channel_id,
        ended_at=row.ended_at,
        name=row.title,
        ready_made=row.scenario is not None,
        weekly=found.weekly,
        counts=row.counts,
        assisted=row.assisted,
        result=ending.RESULTS.validate_json(row.body),
        players=found.players,
        campaign_id=found.campaign_id,
    )
