import pytest

from tests.chat.club import bot_maker
from tests.engine.kit import pack_with

# The exercise has 60 RP, and its ready squad costs 27: Ash 14 (Carbine, Pistol) and Birch 13 (SMG).
TRINKETS = {f"charm-{n}": {"name": f"Charm {n}", "cost": 0} for n in range(1, 27)}
PACK = pack_with(
    equipment=TRINKETS,
    insertions={"swim": {"name": "Swim", "resources": -40}},
)


@pytest.fixture
def make_bot(tmp_path):
    return bot_maker(tmp_path / "missions.db", PACK)


@pytest.fixture
async def ann(club):
    """Has the first seat, and runs Ash."""
    player = club.player("Ann")
    await player.slash("mission new")
    return player


@pytest.fixture
async def bob(club, ann):
    """Runs Birch."""
    player = club.player("Bob")
    await player.click(club.post, "Join")
    return player
