"""What a mission leaves behind when it is won or lost. It is stored with the last action."""

from dataclasses import dataclass
from datetime import datetime

from pydantic import TypeAdapter

from bot.store.campaigns import CampaignStatus
from bot.store.missions import MissionStore
from bot.store.records import LogEntry
from bot.store.results import ResultRow, write_result
from bot.tables import journal
from bot.tables.table import Table
from bot.tables.workers import off_loop
from engine.cards.scenarios import Difficulty
from engine.queries import Result, result_of
from engine.state.events import Event
from engine.state.progress import Progress

RESULTS = TypeAdapter(Result)


@dataclass(frozen=True, slots=True)
class Ending:
    result: Result
    events: list[Event]  # all that were not undone
    at: datetime


async def settle(store: MissionStore, table: Table) -> None:
    """Called once for a mission, under its lock. Each step adds to `table.changes.statements`."""
    ending = await ending_of(store, table)
    table.changes.statements.append(write_result(result_row(table, ending)))


async def ending_of(store: MissionStore, table: Table) -> Ending:
    log = [*await store.history.log(table.mission.id), *table.changes.log]
    return await off_loop(table.mission.channel_id, _ending, table, log)


def counts(table: Table) -> bool:
    """Toward wins, streaks, scores, medals, levels and standings."""
    return not (table.is_practice or table.lobby.tutorial or table.pack.has_text_cards)


def result_row(table: Table, ending: Ending) -> ResultRow:
    scenario = None if table.level is None else table.lobby.scenario
    return ResultRow(
        mission_id=table.mission.id,
        ended_at=ending.at,
        title=table.pack.scenarios[scenario].name if table.level and scenario else table.title,
        scenario=scenario,
        counts=counts(table),
        assisted=table.state.assisted,
        body=RESULTS.dump_json(ending.result).decode(),
    )


def _ending(table: Table, log: list[LogEntry]) -> Ending:
    entries = journal.read(table, log)
    events = [event for entry in entries if not entry.undone for event in entry.events]
    grade = _difficulty(table), table.level or 0, _campaign_ended(table)
    result = result_of(table.pack, table.lobby.setup, table.board, events, *grade)
    return Ending(result, events, max((e.at for e in entries if e.events), default=table.now))


def _campaign_ended(table: Table) -> Progress | None:
    leg = table.lobby.campaign
    if not leg or table.campaign.status is not CampaignStatus.ENDED:
        return None
    return table.progress if leg.number + 1 == len(table.progress.played) else None


def _difficulty(table: Table) -> Difficulty | None:
    lobby = table.lobby
    if lobby.scenario:
        return table.pack.scenarios[lobby.scenario].difficulty
    return lobby.rating.difficulty if lobby.rating else None
