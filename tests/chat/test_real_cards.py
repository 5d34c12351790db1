"""Whatever the autopilot does with the real cards, a player can do too, by either means.

The real cards stack in ways that the test pack's do not. No outcome is expected of them here, so
tuning them breaks nothing.
"""

import pytest

import assets
import engine
from engine.advice.simulation import autopilot_policy
from tests.chat.driver import ByCommand, ByControl

PACK = engine.load_pack(assets.base_pack())
HARD = [scenario.name for scenario in PACK.scenarios.values() if scenario.difficulty == "hard"]


@pytest.fixture
def pack():
    return PACK


@pytest.mark.parametrize("name", HARD)
@pytest.mark.parametrize("way", [ByCommand, ByControl])
async def test_a_hard_mission_can_be_played_to_its_end(club, way, name):
    players = await club.begin("Ann", "Bo", name=name)
    board = await way(club, players).play(autopilot_policy(0))
    assert club.post.text.startswith("## Mission accomplished") == board.outcome.won


async def test_m4_is_the_carbine_during_a_mission(club):
    (ann,) = await club.begin("Ann")
    assert "M4A1 Carbine" in (await ann.slash("card", name="M4")).text.partition("\n")[0]
