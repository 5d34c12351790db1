"""A finished mission's Review: thought out once, and read back with the moments that it names."""

from contextlib import suppress
from functools import partial

import engine
from bot.narration.review import Moment
from bot.store.records import Status
from bot.tables.repository import TableRepository
from bot.tables.state import Denied
from bot.tables.table import Table
from bot.tables.thinking import Question
from engine.queries import REVIEWS, BestPlay, Position, Review, TurningPoint, review_stored
from engine.state.save import ACTIONS

SECONDS, WAIT = 60, 10  # to think, on a machine that is busy with tables, and for a free thinker


async def stored(tables: TableRepository, table: Table) -> Review | None:
    """None if it has yet to be thought out."""
    if table.status is not Status.FINISHED:
        raise Denied("A mission has a Review once it has been won or lost.")
    with suppress(engine.SaveError):  # it can be made again
        if text := await tables.store.reviews.of(table.mission.id):
            return REVIEWS.load(text, table.pack)
    if not await tables.store.reviews.actions(table.mission.id, most=1):
        raise Denied(
            "This mission has no Review, because it ended before I began to keep each move. "
            "Your next one will have one."
        )
    return None


async def think_out(tables: TableRepository, table: Table) -> Review | None:
    """None if the thinkers are busy. A finished mission never changes, so this takes no lock."""
    mission_id, outcome = table.mission.id, table.board.outcome
    record = [(k.position, k.action) for k in await tables.store.reviews.actions(mission_id)]
    job = partial(review_stored, table.pack, record, won=bool(outcome and outcome.won))
    if review := await tables.thinking.answer(Question(("review", mission_id), job, SECONDS, WAIT)):
        await tables.store.reviews.put(mission_id, REVIEWS.dump(review, table.pack))
    return review


async def moment(tables: TableRepository, table: Table, of: TurningPoint | BestPlay) -> Moment:
    length = of.last - of.first + 1
    kept = await tables.store.reviews.actions(table.mission.id, skip=of.first, most=length + 1)
    until = kept[length].entry if kept[length:] else None
    entries = await tables.entries(table, since=kept[0].entry, until=until)
    # A view has nothing of the deal in it, so any will do.
    view = engine.view(Position.load(kept[0].position, table.pack).deal(0))
    action, _ = ACTIONS.load(kept[0].action, table.pack)
    return Moment(view, action, [entry.events for entry in entries if not entry.undone])
