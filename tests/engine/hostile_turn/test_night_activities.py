import pytest

import engine
from engine.state.board import Stage
from engine.state.pieces import Alertness
from tests.engine.kit import ASH, BIRCH, Table


def test_pauses_and_suppresses_wear_off_but_ekias_stay():
    t = Table()
    guard = t.hostile(reticles=4)
    guard.alertness, guard.suppress, guard.ekia = Alertness.PAUSED, 2, 1
    t.end_turn()
    assert (guard.alertness, guard.suppress, guard.ekia) == (Alertness.UNAWARE, 0, 1)


def test_every_runner_advances_even_when_suppressed():
    t = Table()
    t.runner(3).suppress = 1
    t.runner(5)
    t.end_turn()
    assert t.countdowns == {"A": 2, "B": 4}


def test_every_hostile_within_two_slots_searches_and_no_noise_roll_follows():
    t = Table()
    for slot in 1, 2, 3, 4:
        t.hostile(slot, search=[4, 2, 1]).suppress = 1
    assert engine.view(t.game).noise_after_search == 4 + 2 + 1 - 3
    t.end_turn()
    assert t.board.noise == 4


def test_the_highest_search_counts_even_when_it_is_not_the_nearest():
    t = Table(ASH, BIRCH)
    t.two.slot = 2
    t.hostile(1, search=[4, 8, 0])
    t.end_turn()
    assert t.board.noise == 5


@pytest.mark.parametrize(("noise", "search", "after"), [(1, 0, 0), (29, 3, 29), (28, 1, 26)])
def test_search_and_activity_are_one_net_change_with_a_floor_of_zero(noise, search, after):
    t = Table()
    t.board.noise = noise
    t.hostile(search=[search, 0, 0])
    t.end_turn()
    assert (t.board.noise, t.board.on_alert) == (after, False)


def test_a_search_that_tops_the_track_mobilizes_in_the_same_turn():
    t = Table()
    t.board.noise = 29
    t.hostile(search=[9, 0, 0])
    t.end_turn()
    assert (t.board.on_alert, t.board.slot(2).mobilized, t.board.noise) == (True, True, 30 - 8)


@pytest.mark.parametrize(("stage", "noise"), [(Stage.INACTIVE, 9), (Stage.COMPLETE, 4)])
def test_the_objective_sets_the_activity_once_activated(stage, noise):
    t = Table(mission={"activity": {"1-3": 1, "4": 6}})
    t.board.noise, t.board.focus.stage = 10, stage
    t.end_turn()
    assert t.board.noise == noise
