import pytest

from engine.state.actions import Move
from engine.state.events.mission import AlarmSounded, NoiseRolled
from engine.state.pieces import Alertness
from tests.engine.kit import Table, every, recruit

RUNS, PAUSES, NOTHING = Alertness.RUNNING, Alertness.PAUSED, Alertness.UNAWARE


@pytest.mark.parametrize(
    ("before", "roll", "result"),
    [
        (3, 1, RUNS), (3, 2, PAUSES), (3, 3, PAUSES), (3, 4, NOTHING),
        (4, 2, RUNS), (4, 5, PAUSES), (4, 6, NOTHING),
        (9, 4, RUNS), (9, 5, PAUSES), (9, 8, NOTHING),
        (19, 7, RUNS), (19, 9, PAUSES), (19, 10, NOTHING),
    ],
)  # fmt: skip
def test_the_noise_roll_is_read_at_the_new_level(before, roll, result):
    t = Table()
    t.board.noise = before
    guard = t.hostile(2)
    t.do(Move(1, 2), d10=[1, roll])
    assert guard.alertness is result


def test_a_loud_burst_rolls_once_and_is_not_heard_in_a_third_location():
    t = Table(recruit("ash", "carbine"))
    t.aware(2)
    far = t.hostile(3)
    assert len(every(t.shoot(mode=1, d10=[3, 3, 1], d6=1), NoiseRolled)) == 1
    assert far.alertness is NOTHING


def test_a_dead_targets_neighbours_still_listen():
    t = Table(recruit("ash", "carbine"))
    t.aware(2), t.hostile(2)
    t.shoot(d10=[9, 1], d6=3)
    assert t.countdowns == {"B": 5}


def test_the_roll_is_wasted_on_a_hostile_that_already_runs():
    t = Table()
    t.runner(3, 2), t.hostile(2)
    t.do(Move(1, 2), d10=[1, 1], pick="A")
    assert t.countdowns == {"A": 2}


def test_the_top_of_the_track_sounds_the_alarm_after_the_roll():
    t = Table()
    t.board.noise = 29
    guard = t.hostile(2)
    t.do(Move(1, 2), d10=[1, 8])
    assert (t.board.on_alert, guard.alertness) == (True, PAUSES)


def test_on_alert_the_track_stops_at_its_top_and_rolls_make_hostiles_aware():
    t = Table()
    t.board.noise = 30
    t.sound_alarm()
    guard = t.hostile(2)
    assert not every(t.do(Move(1, 2), d10=[1, 8]), AlarmSounded)
    assert (t.board.noise, guard.alertness) == (30, Alertness.AWARE)
