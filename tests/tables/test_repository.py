"""Tables over a real database, where edits can overlap as they cannot in the simulated Discord."""

import asyncio
import sqlite3
from datetime import UTC, datetime

import pytest

from bot.store.database import Database
from bot.store.missions import MissionStore
from bot.store.panels import PANELS_KEPT
from bot.store.records import Panel
from bot.tables import lobby, seating
from bot.tables.repository import TableRepository
from bot.tables.state import Denied, User
from engine import Refusal
from engine.state.actions import Draw
from tests.engine import kit
from tests.tables.kit import act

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
def tables(database):
    return TableRepository(MissionStore(database), kit.PACK, clock)


async def begin(tables, channel=CHANNEL):
    await tables.create(1, channel, ANN, lobby.ready_made(tables.pack))
    async with tables.edit(channel) as table:
        lobby.start(table, ANN)


async def draw(tables, panel=None):
    async with tables.edit(CHANNEL) as table:
        act(table, table.seats[0], Draw(1, (table.board.soldier(1).hand[0].id,)))
        table.changes.new_panel = panel


async def failures(*edits):
    results = await asyncio.gather(*edits, return_exceptions=True)
    return [type(result) for result in results if isinstance(result, Exception)]


async def test_edits_at_the_same_moment_take_turns(tables):
    await begin(tables)
    assert await failures(*(draw(tables) for _ in range(3))) == [Refusal]
    assert (await tables.load(CHANNEL)).board.soldier(1).actions == 0


async def test_two_missions_begun_at_once_make_one(tables):
    hosts = (tables.create(1, CHANNEL, host, lobby.ready_made(tables.pack)) for host in (ANN, BO))
    assert await failures(*hosts) == [Denied]


async def test_two_latecomers_at_once_do_not_share_the_spare_soldier(tables):
    async def join(user):
        async with tables.edit(CHANNEL) as table:
            seating.join(table, user)

    await begin(tables)
    assert await failures(join(BO), join(CY)) == [Denied]
    assert [seat.soldiers for seat in (await tables.load(CHANNEL)).seats] == [[1], [2]]


async def test_an_action_whose_last_write_fails_leaves_nothing(tables):
    await begin(tables)
    await draw(tables, Panel("token", ANN.id, "[]"))
    before = await tables.load(CHANNEL)
    story = await tables.entries(before)

    with pytest.raises(sqlite3.IntegrityError):
        await draw(tables, Panel("token", ANN.id, "[]"))

    assert (await tables.load(CHANNEL)).mission == before.mission
    assert await tables.entries(before) == story


async def test_a_cached_load_shares_the_stored_game_and_never_one_that_was_not_stored(tables):
    await begin(tables)
    await draw(tables, Panel("token", ANN.id, "[]"))
    first = await tables.load_cached(CHANNEL)

    with pytest.raises(sqlite3.IntegrityError):
        await draw(tables, Panel("token", ANN.id, "[]"))

    second, stored = await tables.load_cached(CHANNEL), await tables.load(CHANNEL)
    assert second.game is first.game
    assert second.board.soldier(1).actions == 1
    assert (second.board, second.view) == (stored.board, stored.view)


async def test_a_cached_load_follows_a_snapshot_that_was_stored_elsewhere(tables):
    await begin(tables)
    await draw(TableRepository(tables.store, kit.PACK, clock))
    assert (await tables.load_cached(CHANNEL)).view.soldier(1).actions == 1


async def test_only_the_latest_missions_games_are_kept(tables, monkeypatch):
    monkeypatch.setattr("bot.tables.repository.POSITIONS_CACHED", 2)
    tables = TableRepository(tables.store, kit.PACK, clock)
    channels = [CHANNEL, CHANNEL + 1, CHANNEL + 2]
    await begin(tables, CHANNEL)
    await begin(tables, CHANNEL + 1)
    await draw(tables)
    await begin(tables, CHANNEL + 2)
    shared = [
        (await tables.load_cached(c)).game is (await tables.load_cached(c)).game for c in channels
    ]
    assert shared == [True, False, True]


async def test_a_mission_keeps_its_own_pack_when_the_bots_changes(tables):
    await begin(tables)
    later = TableRepository(tables.store, kit.pack_with(soldiers={"ash": {"health": 9}}), clock)
    await begin(later, CHANNEL + 1)
    await draw(later)
    loaded = [await later.load(channel) for channel in (CHANNEL, CHANNEL + 1)]
    assert [table.board.soldier(1).health for table in loaded] == [6, 9]


async def test_only_a_players_newest_panels_are_kept(tables):
    await begin(tables)
    panels = [Panel("bo", BO.id, ""), *(Panel(f"a{n}", ANN.id, "") for n in range(PANELS_KEPT + 1))]
    for panel in panels:
        async with tables.edit(CHANNEL) as table:
            table.changes.new_panel = panel
    kept = [await tables.store.panels.find(table.mission.id, panel.token) for panel in panels]
    assert kept == [panels[0], None, *panels[2:]]
