import pytest

from engine.state.events.hostiles import HostileFired
from engine.state.pieces import Alertness
from tests.engine.kit import ASH, BIRCH, Table, every, ids


@pytest.mark.parametrize(("roll", "slot"), [(3, 2), (4, 3), (7, 3), (8, 4)])
def test_an_unaware_hostile_wanders_left_on_a_low_roll_and_right_on_a_high_one(roll, slot):
    t = Table(laid=False)
    guard = t.hostile(3, stays="4-7")
    t.end_turn(d10=roll)
    assert guard.slot == slot


@pytest.mark.parametrize(("start", "roll", "end"), [(2, 1, 1), (4, 10, 5)])
def test_a_wanderer_crosses_the_end_card_and_then_leaves_for_no_xp(start, roll, end):
    t = Table()
    guard = t.unrevealed("sentry", start)
    guard.ekia = guard.last_killer = 1
    t.end_turn(d10=roll)
    assert guard.slot == end
    t.end_turn(d10=roll)
    assert (t.board.hostiles, t.one.xp, ids(t.secrets.hostiles.discards)) == ({}, 0, ["sentry"])


def test_paused_running_suppressed_stationary_and_unaware_objective_hostiles_stay():
    t = Table()
    t.hostile(3, stays="5").alertness = Alertness.PAUSED
    t.hostile(3, stays="5").objective = 4
    t.hostile(3, stays="5", reticles=3).suppress = 1
    t.aware(3, stays="5", reticles=3).suppress = 1
    t.runner(5, 3, stays="5"), t.hostile(3), t.aware(3)
    t.end_turn()
    assert len(t.board.hostiles_in(3)) == 7


@pytest.mark.parametrize(("reach", "path"), [(0, [3, 2, 1]), (1, [3, 2, 2]), (3, [4, 4, 4])])
def test_an_aware_hostile_closes_one_slot_a_turn_until_its_target_is_in_range(reach, path):
    t = Table(ASH, BIRCH)
    t.two.slot = 3
    hunter = t.aware(4, stays="1-10", range=reach)
    hunter.objective = 4
    for slot in path:
        t.end_turn()
        assert hunter.slot == slot


def test_a_hostile_that_closes_does_not_attack_until_the_next_turn():
    t = Table()
    hunter = t.shooter(slot=2, stays="1-10")
    assert not every(t.end_turn(), HostileFired)
    assert hunter.slot == 1


def test_a_hostile_whose_line_is_obstructed_keeps_closing():
    t = Table()
    t.lay(2, keywords=["obstructed"])
    hunter = t.aware(3, stays="1-10", range=2)
    t.end_turn()
    assert hunter.slot == 2


@pytest.mark.parametrize(
    ("soldier", "start", "end"), [(1, 5, 4), (1, 3, 3), (1, 2, 3), (3, 3, 2), (1, 1, 2), (2, 1, 1)]
)
def test_maintain_keeps_its_distance_without_leaving_the_board(soldier, start, end):
    t = Table()
    t.gather(soldier)
    sniper = t.aware(start, stays="1-10", range=4, maintain=2)
    t.end_turn()
    assert sniper.slot == end


def test_walking_into_a_mobilized_slot_makes_a_hostile_aware():
    t = Table()
    t.board.slot(2).mobilized = True
    guard = t.hostile(3, stays="4-7")
    t.end_turn(d10=1)
    assert (guard.alertness, guard.target) == (Alertness.AWARE, 1)
