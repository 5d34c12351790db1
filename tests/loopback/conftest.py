import pytest

from tests.chat.positions import PACK
from tests.loopback.process import Process
from tests.loopback.server import serving
from tests.loopback.venue import back_room


@pytest.fixture
async def discord():
    async with serving() as discord:
        yield discord


@pytest.fixture
def database(tmp_path):
    return tmp_path / "missions.db"


@pytest.fixture
async def process(discord, database):
    """Not yet started."""
    async with Process(discord, database) as process:
        yield process


@pytest.fixture
async def tables(database):
    async with back_room(database, PACK) as tables:
        yield tables
