"""Taking an action back, as far as the last die or hidden card and never further."""

import engine
from bot.narration.chronicle import Note
from bot.narration.story import story
from bot.store.records import Readiness, Seat, Status
from bot.tables import turns
from bot.tables.room import Room
from bot.tables.state import Denied, UndoRequest
from bot.tables.table import Table


async def ask(room: Room, table: Table, seat: Seat) -> list[str] | None:
    """What was taken back, or None if the last action was a teammate's and they have been asked."""
    table.require(Status.PLAYING)
    floor = table.floor
    if not floor.undoable:
        raise Denied(await _why_not(room, table))
    table.present(seat)
    last = floor.undoable[-1]
    owner = next((other for other in table.seats if other.number == last.seat), seat)
    if owner is seat or owner.vacant:
        return await _take_back(room, table, seat)
    if floor.undo_request is None:
        floor.undo_request = UndoRequest(
            number=floor.next_question(), seat=seat.number, owner=owner.number
        )
        table.call([owner])
    return None


async def answer(room: Room, table: Table, seat: Seat, number: int, *, agreed: bool) -> None:
    table.require(Status.PLAYING)
    request = table.floor.undo_request
    if request is None or request.number != number:
        raise Denied("That request has been settled or overtaken.")
    if seat.number != request.owner and (agreed or seat.number != request.seat):
        raise Denied("Only the player whose action it was can let it be undone.")
    table.present(seat)
    table.floor.undo_request = None
    table.reply_to(request.seat, seat)
    table.touch()
    if agreed:
        await _take_back(room, table, seat)


async def _take_back(room: Room, table: Table, seat: Seat) -> list[str]:
    floor = table.floor
    entry = floor.undoable.pop().entry
    undone = [e.events for e in await room.entries(table, since=entry) if not e.undone]
    snapshot = await room.store.history.snapshot_before(table.mission.id, entry)
    table.game = engine.load(snapshot, table.pack)
    table.changes.forget_from, table.changes.void_panels = entry, True
    floor.request = floor.undo_request = None
    seat.readiness = Readiness.ACTING
    table.announce(Note(kind="undo", seats=(seat.number,), since=entry))
    table.show_game()
    turns.ask_pending(table, seat)
    return story(undone)


async def _why_not(room: Room, table: Table) -> str:
    if table.floor.sealed_at is None:
        return "There is nothing to undo since this turn began, and a finished turn stays finished."
    entry = (await room.entries(table, since=table.floor.sealed_at))[0]
    moment = "\n".join(f"> {line}" for line in story([entry.events])[:3])
    return f"Undo stops where a die was rolled or a hidden card was shown:\n{moment}"
