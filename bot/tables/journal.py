"""A mission's log, the actions kept for its Review, and how far back it can be undone."""

from collections.abc import Sequence
from dataclasses import replace

from bot.narration.chronicle import Note, StoryEntry
from bot.narration.story import headlines
from bot.store.records import KeptAction, LogEntry, Seat
from bot.tables.state import Undoable
from bot.tables.table import Table
from engine.queries import Position, Way
from engine.state.actions import Payment
from engine.state.events import Event
from engine.state.save import ACTIONS, EVENTS


def record(table: Table, seat: Seat | None, events: Sequence[Event]) -> None:
    """Add to the newest post's story."""
    table.state.moves += 1
    table.state.undo_request = None
    table.news += headlines(events)
    _log(table, seat, events=EVENTS.dump(list(events), table.pack))


def keep_for_review(table: Table, seat: Seat | None, way: Way) -> None:
    """Before the action is taken. Its events must be the next entry."""
    payment = table.payment(seat, way.cost.discards) if seat else Payment()
    action = ACTIONS.dump((way.action, payment), table.pack)
    where = table.state.entries + 1, seat.number if seat else None
    table.changes.actions.append(KeptAction(*where, action, Position.of(table.game).dump()))


def announce(table: Table, note: Note) -> None:
    _log(table, None, note=note.model_dump_json())


def allow_undo(table: Table, seat: Seat) -> None:
    """Keep the stored game, to return to from the next entry."""
    entry = table.state.entries + 1
    table.state.undoable.append(Undoable(entry=entry, seat=seat.number))
    table.changes.snapshots[entry] = table.mission.snapshot or ""


def bar_undo(table: Table, entry: int | None) -> None:
    """Nothing up to now can be undone: this entry showed something, or else a turn ended."""
    state = table.state
    if state.undoable:
        table.changes.forget_from, table.changes.snapshots = 0, {}
    state.undoable, state.sealed_at, state.undo_request = [], entry, None


def read(table: Table, rows: list[LogEntry]) -> list[StoryEntry]:
    entries: list[StoryEntry] = []
    for row in rows:
        events = EVENTS.load(row.events, table.pack) if row.events else []
        note = Note.model_validate_json(row.note) if row.note else None
        if note and note.kind == "undo":
            entries = [replace(e, undone=True) if e.number >= note.since else e for e in entries]
        gone = frozenset(s for s, last in table.state.vacated.items() if row.number <= last)
        entries.append(StoryEntry(row.number, row.post, row.seat, row.at, events, note, gone=gone))
    return entries


def _log(
    table: Table, seat: Seat | None, *, events: str | None = None, note: str | None = None
) -> None:
    table.touch()
    table.state.entries += 1
    where = table.state.entries, table.post.number, seat.number if seat else None
    table.changes.log.append(LogEntry(*where, table.now, events, note))
