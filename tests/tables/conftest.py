from datetime import UTC, datetime

import pytest

from bot.store.database import Database
from bot.store.missions import MissionStore
from bot.tables.repository import TableRepository
from tests.engine import kit


@pytest.fixture
async def tables(tmp_path):
    database = Database(tmp_path / "missions.db")
    await database.open()
    yield TableRepository(
        MissionStore(database), kit.PACK, lambda: datetime(2027, 1, 1, tzinfo=UTC)
    )
    await database.close()
