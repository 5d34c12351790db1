"""Nothing that players wait for grows with the number of stored missions."""

import sqlite3
from contextlib import closing

from engine.advice.simulation import autopilot_policy
from tests.chat.driver import ByCommand

# These hold only live missions, and posts that are owed. They are read once, at the start.
SMALL_INDEXES = "one_live_mission", "owed_posts"


async def test_no_query_reads_a_whole_table(club):
    queries = set()
    for connection in club.bot.database._reader, club.bot.database._writer:
        await connection.set_trace_callback(queries.add)

    ann, bo = await club.begin("Ann", "Bo", pace="post")
    await ByCommand(club, [ann, bo]).play(autopilot_policy(0), until=lambda b: b.turn == 2)
    for command in "act", "undo", "recap", "mission list", "pack list", "squad save":
        await ann.slash(command)
    await ann.slash("prefs", every=3)
    await ann.click(await ann.click(await ann.slash("privacy"), "Delete my"), "Delete everything")
    await club.bot.publisher.resume()
    await club.bot.tables.store.archive(club.channel.id)

    with closing(sqlite3.connect(club.bot.database.path)) as db:
        steps = [
            (step, query[:200])
            for query in queries
            if query.startswith(("SELECT", "UPDATE", "DELETE", "REPLACE"))
            for *_, step in db.execute(f"EXPLAIN QUERY PLAN {query}")
        ]
    assert len(steps) > 20
    scans = [(step, query) for step, query in steps if step.startswith("SCAN")]
    scans = [scan for scan in scans if "json_each" not in scan[0]]  # a parameter, and no table
    assert [scan for scan in scans if not scan[0].endswith(("ROW", *SMALL_INDEXES))] == []
