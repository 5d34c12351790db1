import pytest

from bot.tables import lobby, squads
from bot.tables.state import User
from tests.chat.club import bot_maker
from tests.engine.kit import DRILL, pack_with

SOLDIERS = [{"soldier": name} for name in ("ash", "birch", "cedar", "elm")]
PACK = pack_with(
    twists={
        "one-more": {"name": "One More", "resources": 10},
        "loud": {"name": "Loud", "level": 1, "start_noise": 2},
    },
    scenarios={
        "any-size": {
            "name": "Any Size",
            "difficulty": "easy",
            "players": "1-4",
            "minutes": 10,
            "orders": DRILL,
            "soldiers": 2,
            "extra_soldier": "one-more",
            "squads": [{"soldiers": SOLDIERS[:size]} for size in range(1, 5)],
        }
    },
)


@pytest.fixture
def make_bot(tmp_path):
    return bot_maker(tmp_path / "missions.db", PACK)


@pytest.fixture
async def ann(club):
    player = club.player("Ann")
    await player.slash("mission new", name="any-size")
    return player


async def size_and_budget(club):
    equipped = squads.equip(await club.table())
    return len(equipped.soldiers), equipped.briefing.resources


async def test_each_player_beyond_the_usual_squad_brings_a_soldier_and_points(club, ann, bob):
    assert await size_and_budget(club) == (2, 60)
    cy, di = club.player("Cy"), club.player("Di")
    await cy.click(club.post, "Join")
    await di.click(club.post, "Join")
    assert await size_and_budget(club) == (4, 80)
    assert "One More (2 times over)" in club.post.text
    await di.slash("mission leave")
    assert await size_and_budget(club) == (3, 70)
    assert (await club.table()).level == 0


async def test_a_squad_of_ones_own_has_the_same_points(club, ann, bob):
    await ann.slash("squad buy", card="grenade", soldier="ash")
    await club.player("Cy").click(club.post, "Join")
    assert await size_and_budget(club) == (2, 70)


async def test_a_level_and_the_extra_points_keep_each_other(club, ann, bob):
    await club.player("Cy").click(club.post, "Join")
    async with club.bot.tables.edit(club.channel.id) as table:
        lobby.set_level(table, User(table.seats[0].user_id, "Ann"), 1, unlocked=1)
    assert await size_and_budget(club) == (3, 70)
    await club.player("Di").click(club.post, "Join")
    assert await size_and_budget(club) == (4, 80)
    assert (await club.table()).level == 1


async def test_a_lone_player_may_take_the_ready_squad_of_one(club, ann):
    panel = await ann.choose(await ann.click(club.post, "Squad"), "Take a smaller", "1 Soldier")
    assert await size_and_budget(club) == (1, 60)
    await ann.click(panel, "Ready squad")
    assert await size_and_budget(club) == (2, 60)


async def test_a_smaller_squad_may_not_leave_a_player_out(club, ann):
    panel = await ann.click(club.post, "Squad")
    await club.player("Bob").click(club.post, "Join")
    await ann.choose(panel, "Take a smaller", "1 Soldier")
    assert await size_and_budget(club) == (2, 60)
