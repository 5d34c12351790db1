import pytest

import engine
from engine.errors import Rule
from engine.state.actions import OpenLock
from tests.engine.kit import ELM, Table, recruit


def at_a_lock(*squad, **lock):
    t = Table(*squad)
    t.lay(1, lock={"skill": "pick", "need": 7} | lock)
    return t


def test_a_lock_takes_the_matching_skill_in_its_location():
    t = at_a_lock(ELM, recruit("ash", skills=("hacker",)))
    assert t.refuses(OpenLock(2)) is Rule.PICK_AND_HACK
    t.one.slot = 2
    assert t.refuses(OpenLock(1)) is Rule.PICK_AND_HACK


def test_each_try_costs_an_action_with_its_penalty_or_reward():
    effects = {"reward": [{"do": "gain_xp"}], "failure": [{"do": "make_noise", "amount": 3}]}
    t = at_a_lock(recruit("ash", skills=("hacker",)), skill="hack", **effects)
    t.do(OpenLock(1), d10=4)
    assert (t.board.noise, t.one.xp) == (3, 0)
    t.do(OpenLock(1), d10=5)
    assert (t.board.noise, t.one.xp, t.one.actions) == (3, 1, 0)
    t.end_turn()
    assert t.refuses(OpenLock(1)) is Rule.PICK_AND_HACK


def test_the_reward_waits_for_the_last_success():
    t = at_a_lock(ELM, successes=2, reward=[{"do": "gain_xp"}])
    t.do(OpenLock(1), d10=3)
    assert t.one.xp == 0
    t.do(OpenLock(1), d10=3)
    assert t.one.xp == 1


@pytest.mark.parametrize(("roll", "cover"), [(2, 6), (3, 2)])
def test_a_door_is_picked_from_its_own_location(roll, cover):
    t = Table(ELM)
    t.hostile(2, cover=6, door={"cover": 4, "pick": 7, "open_cover": 2})
    assert t.refuses(OpenLock(1, "A")) is Rule.DOOR
    t.gather(2)
    t.do(OpenLock(1, "A"), d10=roll)
    assert engine.view(t.game).hostile("A").cover == cover
