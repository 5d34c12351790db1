import pytest

from engine.cards.gear import Ammo
from engine.cards.scenarios import Purchase
from engine.state.actions import (
    Attack,
    DeployBipod,
    Draw,
    Fire,
    HoldFire,
    Move,
    Play,
    PlayCard,
    Recover,
    Reload,
)
from engine.state.events.mission import AlarmSounded
from engine.state.pieces import Alertness
from tests.engine.kit import ASH, BIRCH, NO_SHOT, PLUS_ONE, Table, only, recruit

WHISPER, LEGS, PISTOL = 2, 3, 4  # serials: the free Goggles come first


@pytest.mark.parametrize(
    ("action", "dice"),
    [
        (Move(1, 2), {"d10": 7}),
        (Move(1, 2, (Play(1, "slip"),)), {"d10": 7}),
        (Attack(1, "B", WHISPER, (Play(1, "snap"),), mode=0), {"d10": [3], "d6": 1}),
        (Draw(1, ("slip", "snap")), {}),
        (Reload(1, PISTOL, Ammo.BLACK), {}),
        (DeployBipod(1, LEGS), {}),
        (Recover(2), {}),
        (PlayCard(Play(1, "steady"), 2), {}),
        (PlayCard(Play(1, "top-up"), 1), {}),
    ],
)
def test_an_action_advances_a_runner_even_when_a_card_makes_it_free(action, dice):
    t = Table(recruit("ash", Purchase(card="whisper", attachments=("legs",)), "pistol"), BIRCH)
    t.runner(5), t.aware()
    t.two.suppress = 1
    t.gear("pistol").loaded = None
    t.deal("slip", "snap", "steady", "top-up")
    t.do(action, **dice)
    assert t.countdowns == {"A": 4}


def test_a_card_that_stands_for_no_action_advances_nobody():
    t = Table()
    t.runner(5)
    t.play("surge")
    assert t.countdowns == {"A": 5}


def test_a_suppress_holds_a_runner_through_the_soldier_turn():
    t = Table()
    t.runner(1, reticles=3)
    t.shoot(d10=6, d6=1)
    t.do(Draw(1))
    assert (t.countdowns, t.board.on_alert) == ({"A": 1}, False)


def test_killing_a_runner_on_its_last_step_stops_the_alarm():
    t = Table()
    t.runner(1)
    t.shoot(d10=6, d6=3)
    assert (t.countdowns, t.board.on_alert) == ({}, False)


@pytest.mark.parametrize(("d10", "d6"), [(3, 1), (6, 3)])
def test_neither_a_miss_nor_a_hit_restarts_a_countdown(d10, d6):
    t = Table()
    t.runner(3, reticles=2)
    t.shoot(d10=d10, d6=d6)
    assert t.countdowns == {"A": 2}


@pytest.mark.parametrize(("answer", "dice"), [(HoldFire(), {}), (Fire(0), {"d10": 3, "d6": 1})])
def test_an_attack_ticks_once_and_only_when_it_is_over(answer, dice):
    t = Table()
    t.hostile(), t.runner(5)
    t.do(t.attack(), pick=PLUS_ONE)
    assert t.countdowns == {"B": 5}
    t.do(answer, **dice)
    assert t.countdowns == {"B": 4}


def test_an_attack_with_no_shot_still_ticks():
    t = Table()
    t.hostile(), t.runner(5)
    t.shoot(pick=NO_SHOT)
    assert t.countdowns == {"B": 4}


def test_every_runner_home_turns_aware_and_the_others_freeze():
    t = Table(ASH, BIRCH)
    first, second, third = t.runner(1), t.runner(1), t.runner(4)
    assert only(t.do(Draw(1), pick=[2, 1]), AlarmSounded).runner == first.tag
    assert first.alertness is second.alertness is Alertness.AWARE
    assert (first.target, second.target) == (2, 1)
    t.do(Draw(2))
    assert (third.alertness, t.countdowns) == (Alertness.RUNNING, {"C": 3})


@pytest.mark.parametrize(
    ("d10", "d6", "after"),
    [(6, 3, Alertness.AWARE), (6, 1, Alertness.AWARE), (3, 1, Alertness.RUNNING)],
)
def test_on_alert_a_runner_turns_aware_when_hit_but_not_when_missed(d10, d6, after):
    t = Table()
    runner = t.runner(3, reticles=2)
    t.sound_alarm()
    t.shoot(d10=d10, d6=d6)
    assert (runner.alertness, bool(t.countdowns)) == (after, after is Alertness.RUNNING)


@pytest.mark.parametrize("roll", [3, 6])
def test_on_alert_a_miss_or_a_hit_makes_a_hostile_aware(roll):
    t = Table()
    t.sound_alarm()
    guard = t.hostile()
    t.shoot(pick=PLUS_ONE, d10=roll, d6=1)
    assert (guard.alertness, guard.target, t.countdowns) == (Alertness.AWARE, 1, {})


def test_an_aware_hostile_stays_aware_and_keeps_its_target():
    t = Table(ASH, BIRCH)
    guard = t.aware(target=2)
    t.shoot(d10=3, d6=1), t.shoot(d10=6, d6=1)
    assert (guard.alertness, guard.target) == (Alertness.AWARE, 2)


def test_an_inanimate_hostile_is_not_roused_by_mobilization():
    t = Table()
    mast = t.hostile(keywords=["inanimate"])
    t.sound_alarm()
    t.end_turn()
    assert mast.alertness is Alertness.UNAWARE


@pytest.mark.parametrize("left", [1, 3])
def test_a_runner_revealed_as_inanimate_does_not_stay_on_the_track_after_the_alarm(left):
    t = Table()
    t.set_running(t.unrevealed("scarecrow"), left), t.runner(1)
    t.play("spot", "A")
    t.end_turn()
    assert (t.board.on_alert, t.countdowns) == (True, {})
