"""What each finished mission came to."""

from datetime import datetime
from typing import NamedTuple

from bot.store.database import Statement


class ResultRow(NamedTuple):
    mission_id: int
    ended_at: datetime
    title: str
    scenario: str | None
    counts: bool
    assisted: bool
    body: str


def write_result(row: ResultRow) -> Statement:
    """A mission has one result, however often it is written, and none once it is deleted."""
    return (
        "INSERT OR IGNORE INTO results"
        " SELECT id, ?2, ?3, ?4, ?5, ?6, ?7 FROM missions WHERE id = ?1",
        (row.mission_id, row.ended_at.timestamp(), *row[2:]),
    )
