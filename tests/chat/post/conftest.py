import pytest

from tests.chat.positions import PACK
from tests.chat.post.watch import Watch


@pytest.fixture
def pack():
    return PACK


@pytest.fixture
async def watch(club):
    watch = Watch(club)
    await watch.until("1 12:00")
    return watch


@pytest.fixture
async def players(club, watch):
    """Ann and Bo at noon on 1 March, by post. Their first pings have been read."""
    players = await watch.begin("Ann", "Bo")
    watch.news()
    return players
