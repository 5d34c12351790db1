"""A database with thousands of missions, copied from a few that the autopilot has played."""

import sqlite3
from contextlib import closing
from itertools import cycle, islice
from typing import NamedTuple
from unittest.mock import patch

import assets
import engine
from bot.store.records import Readiness
from bot.tables import lobby, turns
from bot.tables.state import User
from engine.advice.autopilot import advise
from engine.state.actions import EndTurn
from tests.chat.driver import as_typed
from tests.loopback import payloads
from tests.loopback.venue import back_room
from tests.tables.kit import act

SERVERS = range(1, 101)
BETWEEN_STAGES = 12  # actions
FIRST_CHANNEL, FIRST_USER = 10**6, 10**9  # a copy's are these plus its id


class Stored(NamedTuple):
    id: int
    script: list  # the commands that play it to its end

    @property
    def guild(self):
        return SERVERS[self.id % len(SERVERS)]

    @property
    def channel(self):
        return FIRST_CHANNEL + self.id

    @property
    def user(self):
        return FIRST_USER + self.id


async def stock(path, missions, games):
    """Copies of each game at every stage, from its start to its end."""
    pack = engine.load_pack(assets.base_pack())
    async with back_room(path, pack) as tables:
        with closing(sqlite3.connect(path)) as db:
            db.executescript("PRAGMA synchronous = OFF; PRAGMA foreign_keys = ON")
            stages = []
            for channel, scenario in enumerate(islice(pack.scenarios, games), start=1):
                stages += await _play(tables, db, channel, scenario)
            with db:
                copies = [
                    Stored(_copy(db, stage.id), stage.script)
                    for stage in islice(cycle(stages), max(0, missions - len(stages)))
                ]
            db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    return stages + copies


async def _play(tables, db, channel, scenario):
    player, script, stages = User(1, "Player"), [], {}
    await tables.create(1, channel, player, lobby.ready_made(tables.pack, scenario))
    async with tables.edit(channel) as table:
        with patch("engine.play.sequence.secrets.randbits", return_value=channel):
            lobby.start(table, player)
    while True:
        if table.board.outcome or len(script) % BETWEEN_STAGES == 0:
            with db:
                stages[len(script)] = _copy(db, table.mission.id)
        if table.board.outcome:
            break
        async with tables.edit(channel) as table:
            script.append(_step(table))
    with db:
        db.execute("DELETE FROM missions WHERE id = ?", [table.mission.id])
    return [Stored(copy, script[played:]) for played, copy in stages.items()]


def _step(table):
    action, seat = advise(table.board).action, table.seats[0]
    if isinstance(action, EndTurn):
        turns.set_readiness(table, seat, Readiness.DONE)
        return "done", {}
    action, *command = as_typed(table, action)
    act(table, seat, action)
    return command


def _copy(db, original):
    """A mission with a channel and player of its own, whose posts have all been sent."""
    (new,) = db.execute("SELECT seq + 1 FROM sqlite_sequence WHERE name = 'missions'").fetchone()
    copy = Stored(new, [])
    changed = {"id": new, "mission_id": new, "guild_id": copy.guild, "channel_id": copy.channel}
    changed |= {"user_id": copy.user, "name": f"'Player {copy.user}'", "shown": "revision"}
    changed["message_id"] = f"{payloads.snowflake()} - 1000 + number"
    for table in "missions", "seats", "posts", "log", "undo":
        columns = [column[1] for column in db.execute(f"PRAGMA table_info({table})")]
        values = ", ".join(str(changed.get(column, column)) for column in columns)
        db.execute(
            f"INSERT INTO {table} SELECT {values} FROM {table} WHERE {columns[0]} = {original}"
        )
    return new
