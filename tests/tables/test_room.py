"""Tables over a real database, where visits can overlap as they cannot in the simulated Discord."""

import asyncio
import sqlite3
from datetime import UTC, datetime

import pytest

from bot.store.database import Database
from bot.store.missions import MissionStore
from bot.store.panels import PANELS_KEPT
from bot.store.records import Panel
from bot.tables import lobby, play, seating
from bot.tables.room import Room
from bot.tables.state import Denied, Draft, User
from engine import Refusal
from engine.state.actions import Draw
from tests.engine import kit

ANN, BO, CY = User(1, "Ann"), User(2, "Bo"), User(3, "Cy")
CHANNEL = 7


def clock():
    return datetime(2026, 1, 1, tzinfo=UTC)


@pytest.fixture
async def database(tmp_path):
    database = Database(tmp_path / "missions.db")
    await database.open()
    yield database
    await database.close()


@pytest.fixture
def room(database):
    return Room(MissionStore(database), kit.PACK, clock)


async def begin(room, channel=CHANNEL):
    await room.create(1, channel, ANN, lobby.ready_made(room.pack))
    async with room.visit(channel) as table:
        lobby.start(table, ANN)


async def draw(room, panel=None):
    async with room.visit(CHANNEL) as table:
        play.act(table, table.seats[0], Draft(Draw(1, (table.board.soldier(1).hand[0].id,))))
        table.changes.new_panel = panel


async def failures(*visits):
    results = await asyncio.gather(*visits, return_exceptions=True)
    return [type(result) for result in results if isinstance(result, Exception)]


async def test_visits_at_the_same_moment_take_turns(room):
    await begin(room)
    assert await failures(*(draw(room) for _ in range(3))) == [Refusal]
    assert (await room.look(CHANNEL)).board.soldier(1).actions == 0


async def test_two_missions_begun_at_once_make_one(room):
    hosts = (room.create(1, CHANNEL, host, lobby.ready_made(room.pack)) for host in (ANN, BO))
    assert await failures(*hosts) == [Denied]


async def test_two_latecomers_at_once_do_not_share_the_spare_soldier(room):
    async def join(user):
        async with room.visit(CHANNEL) as table:
            seating.join(table, user)

    await begin(room)
    assert await failures(join(BO), join(CY)) == [Denied]
    assert [seat.soldiers for seat in (await room.look(CHANNEL)).seats] == [[1], [2]]


async def test_an_action_whose_last_write_fails_leaves_nothing(room):
    await begin(room)
    await draw(room, Panel("token", ANN.id, "[]"))
    before = await room.look(CHANNEL)
    story = await room.entries(before)

    with pytest.raises(sqlite3.IntegrityError):
        await draw(room, Panel("token", ANN.id, "[]"))

    assert (await room.look(CHANNEL)).mission == before.mission
    assert await room.entries(before) == story


async def test_a_glance_shares_the_stored_game_and_never_one_that_was_not_stored(room):
    await begin(room)
    await draw(room, Panel("token", ANN.id, "[]"))
    first = await room.glance(CHANNEL)

    with pytest.raises(sqlite3.IntegrityError):
        await draw(room, Panel("token", ANN.id, "[]"))

    second, stored = await room.glance(CHANNEL), await room.look(CHANNEL)
    assert second.game is first.game
    assert second.board.soldier(1).actions == 1
    assert (second.board, second.view) == (stored.board, stored.view)


async def test_a_glance_follows_a_snapshot_that_was_stored_elsewhere(room):
    await begin(room)
    await draw(Room(room.store, kit.PACK, clock))
    assert (await room.glance(CHANNEL)).view.soldier(1).actions == 1


async def test_only_the_latest_missions_games_are_kept(room, monkeypatch):
    monkeypatch.setattr("bot.tables.positions.KEPT", 2)
    channels = [CHANNEL, CHANNEL + 1, CHANNEL + 2]
    await begin(room, CHANNEL)
    await begin(room, CHANNEL + 1)
    await draw(room)
    await begin(room, CHANNEL + 2)
    shared = [(await room.glance(c)).game is (await room.glance(c)).game for c in channels]
    assert shared == [True, False, True]


async def test_a_mission_keeps_its_own_pack_when_the_bots_changes(room):
    await begin(room)
    later = Room(room.store, kit.pack_with(soldiers={"ash": {"health": 9}}), clock)
    await begin(later, CHANNEL + 1)
    await draw(later)
    tables = [await later.look(channel) for channel in (CHANNEL, CHANNEL + 1)]
    assert [table.board.soldier(1).health for table in tables] == [6, 9]


async def test_only_a_players_newest_panels_are_kept(room):
    await begin(room)
    panels = [Panel("bo", BO.id, ""), *(Panel(f"a{n}", ANN.id, "") for n in range(PANELS_KEPT + 1))]
    for panel in panels:
        async with room.visit(CHANNEL) as table:
            table.changes.new_panel = panel
    kept = [await room.store.panels.find(table.mission.id, panel.token) for panel in panels]
    assert kept == [panels[0], None, *panels[2:]]
