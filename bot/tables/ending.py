"""What a mission leaves behind when it is won or lost. It is stored with the last action."""

from dataclasses import dataclass
from datetime import datetime

from pydantic import TypeAdapter

from bot.store.database import Statement
from bot.store.missions import MissionStore
from bot.store.records import LogEntry
from bot.store.results import ResultRow, write_result
from bot.tables import journal
from bot.tables.table import Table
from bot.tables.workers import off_loop
from engine.cards.scenarios import Difficulty
from engine.queries import Result, result_of
from engine.state.events import Event

RESULTS = TypeAdapter(Result)


@dataclass(frozen=True, slots=True)
class Ending:
    result: Result
    events: list[Event]  # all that were not undone
    at: datetime


async def settle(store: MissionStore, table: Table) -> None:
    """Called once for a mission, under its lock. Each step adds to `table.changes.statements`."""
    ending = await ending_of(store, table)
    table.changes.statements.append(result_row(table, ending))


async def ending_of(store: MissionStore, table: Table) -> Ending:
    log = [*await store.history.log(table.mission.id), *table.changes.log]
    return await off_loop(table.mission.channel_id, _ending, table, log)


def counts(table: Table) -> bool:
    """Toward wins, streaks, scores, medals, levels and standings."""
    return not (table.is_practice or table.lobby.tutorial)


def result_row(table: Table, ending: Ending) -> Statement:
    what = table.title, table.lobby.scenario, counts(table), table.state.assisted
    body = RESULTS.dump_json(ending.result).decode()
    return write_result(ResultRow(table.mission.id, ending.at, *what, body))


def _ending(table: Table, log: list[LogEntry]) -> Ending:
    entries = journal.read(table, log)
    events = [event for entry in entries if not entry.undone for event in entry.events]
    result = result_of(table.pack, table.lobby.setup, table.board, events, _difficulty(table))
    return Ending(result, events, max((e.at for e in entries if e.events), default=table.now))


def _difficulty(table: Table) -> Difficulty | None:
    lobby = table.lobby
    if lobby.scenario:
        return table.pack.scenarios[lobby.scenario].difficulty
    return lobby.rating.difficulty if lobby.rating else None
