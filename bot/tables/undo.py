"""Taking an action back, as far as the last die or hidden card and never further."""

import engine
from bot.narration.chronicle import Note
from bot.narration.story import story
from bot.store.records import Readiness, Seat, Status
from bot.tables import journal, presence, turns
from bot.tables.repository import TableRepository
from bot.tables.state import Denied, UndoRequest
from bot.tables.table import Table


async def ask(tables: TableRepository, table: Table, seat: Seat) -> list[str] | None:
    """What was taken back, or None if the last action was a teammate's and they have been asked."""
    table.require(Status.PLAYING)
    state = table.state
    if not state.undoable:
        raise Denied(await _why_not(tables, table))
    presence.present(table, seat)
    last = state.undoable[-1]
    owner = next((other for other in table.seats if other.number == last.seat), seat)
    if owner is seat or owner.vacant:
        return await _take_back(tables, table, seat)
    if state.undo_request is None:
        state.undo_request = UndoRequest(
            number=state.next_question(), seat=seat.number, owner=owner.number
        )
        presence.call(table, [owner])
    return None


async def answer(
    tables: TableRepository, table: Table, seat: Seat, number: int, *, agreed: bool
) -> None:
    table.require(Status.PLAYING)
    request = table.state.undo_request
    if request is None or request.number != number:
        raise Denied("That request has been settled or overtaken.")
    if seat.number != request.owner and (agreed or seat.number != request.seat):
        raise Denied("Only the player whose action it was can let it be undone.")
    presence.present(table, seat)
    table.state.undo_request = None
    presence.reply_to(table, request.seat, seat)
    table.touch()
    if agreed:
        await _take_back(tables, table, seat)
    else:
        presence.turn_down(table, request.seat, seat, "stands")


async def _take_back(tables: TableRepository, table: Table, seat: Seat) -> list[str]:
    state = table.state
    entry = state.undoable.pop().entry
    undone = [e.events for e in await tables.entries(table, since=entry) if not e.undone]
    snapshot = await tables.store.history.snapshot_before(table.mission.id, entry)
    table.game = engine.load(snapshot, table.pack)
    table.changes.forget_from = table.changes.undone_from = entry
    table.changes.void_panels = True
    state.request = state.undo_request = None
    seat.readiness = Readiness.ACTING
    journal.announce(table, Note(kind="undo", seats=(seat.number,), since=entry))
    table.show_game()
    turns.ask_pending(table, seat)
    return story(undone)


async def _why_not(tables: TableRepository, table: Table) -> str:
    if table.state.sealed_at is None:
        return "There is nothing to undo since this turn began, and a finished turn stays finished."
    entry = (await tables.entries(table, since=table.state.sealed_at))[0]
    moment = "\n".join(f"> {line}" for line in story([entry.events])[:3])
    return f"Undo stops where a die was rolled or a hidden card was shown:\n{moment}"
