"""The dice of an Attack, and what follows from them."""

import pytest

from engine.cards.gear import Ammo
from engine.cards.scenarios import Purchase
from engine.errors import Rule
from engine.state.pieces import Alertness
from tests.engine.kit import PLUS_ONE, Table, ids, recruit


@pytest.mark.parametrize(
    ("d10", "d6", "ekia", "suppress"), [(5, 2, 0, 0), (6, 2, 0, 1), (5, 3, 0, 1), (6, 3, 1, 0)]
)
def test_a_hit_and_beaten_cover_kill_and_either_alone_suppresses(d10, d6, ekia, suppress):
    t = Table()
    guard = t.aware(reticles=3)
    t.shoot(d10=d10, d6=d6)
    assert (guard.ekia, guard.suppress) == (ekia, suppress)


def test_a_burst_kills_only_once_however_many_dice_hit():
    t = Table()
    guard = t.aware(reticles=3)
    t.shoot(mode=1, d10=[9, 9], d6=6)
    assert guard.ekia == 1


def test_one_good_die_in_a_burst_is_enough():
    t = Table()
    t.aware()
    t.shoot(mode=1, d10=[3, 6], d6=3)
    assert not t.board.hostiles


@pytest.mark.parametrize(("d6", "ekia", "suppress"), [(2, 2, 0), (1, 0, 1)])
def test_spray_kills_once_for_each_hit_when_penetration_beats_cover(d6, ekia, suppress):
    t = Table(recruit("ash", "saw"))
    guard = t.aware(reticles=4)
    t.shoot(d10=[7, 6, 10], d6=d6)
    assert (guard.ekia, guard.suppress) == (ekia, suppress)


def test_an_explosion_kills_once_for_each_hit_at_five_noise_a_die_and_is_expended():
    t = Table(recruit("ash", Purchase(card="grenade", count=2)))
    guard = t.aware(2, reticles=4)
    t.shoot(d10=[8, 7, 9, 10], d6=3)
    assert (guard.ekia, t.board.noise, t.gear("grenade").count) == (2, 15, 1)
    t.shoot(d10=[8, 8, 8], d6=3)
    assert [gear.name for gear in t.one.gear] == ["Goggles"]


def test_a_silenced_kill_adds_a_suppress():
    t = Table(recruit("ash", "carbine"))
    guard = t.aware(reticles=3)
    t.shoot(d10=[6, 10], d6=3)
    assert (guard.ekia, guard.suppress) == (1, 1)


def test_a_reticle_holds_one_counter_and_a_kill_replaces_a_suppress():
    t = Table()
    guard = t.aware(reticles=2)
    guard.suppress = 2
    t.shoot(d10=6, d6=1)
    assert (guard.ekia, guard.suppress) == (0, 2)
    t.shoot(d10=6, d6=3)
    assert (guard.ekia, guard.suppress) == (1, 1)


def test_a_kill_takes_an_open_reticle_before_a_suppressed_one():
    t = Table()
    guard = t.aware(reticles=3)
    guard.suppress = 1
    t.shoot(d10=6, d6=3)
    assert (guard.ekia, guard.suppress) == (1, 1)


def test_fearless_ignores_suppress_but_still_runs():
    t = Table(recruit("ash", "carbine"))
    guard = t.hostile(reticles=2, keywords=["fearless"])
    t.shoot(pick=PLUS_ONE, d10=[6, 10], d6=3)
    assert (guard.ekia, guard.suppress, t.countdowns) == (1, 0, {"A": 5})


def test_size_adds_to_the_attack_roll():
    t = Table()
    t.aware(size=2)
    t.shoot(d10=4, d6=3)
    assert not t.board.hostiles


def test_xp_is_the_value_of_the_side_showing():
    t = Table()
    t.set_running(t.unrevealed("officer"), 5).ekia = 2
    t.shoot(d10=6, d6=3)
    assert t.one.xp == 2
    assert ids(t.secrets.hostiles.discards) == ["officer"]


@pytest.mark.parametrize(("rolls", "empty"), [([3, 9], False), ([2, 9], True), ([9, 1], True)])
def test_any_low_die_empties_the_weapon_whatever_the_modifiers(rolls, empty):
    t = Table()
    t.aware()
    t.teach("attack", 5)
    t.shoot(mode=1, d10=rolls, d6=3)
    assert t.gear("whisper").empty == empty
    assert not t.board.hostiles


@pytest.mark.parametrize(
    ("ammo", "noise", "killed"),
    [(Ammo.BLACK, 2, True), (Ammo.SUBSONIC, 2, False), (Ammo.REGULAR, 7, True)],
)
def test_regular_ammo_is_loud_and_subsonic_is_weak(ammo, noise, killed):
    t = Table(recruit("ash", Purchase(card="carbine", black=1, regular=1, loaded=ammo)))
    guard = t.aware(reticles=2)
    t.shoot(d10=[6, 10], d6=4)
    assert (t.board.noise, guard.ekia) == (noise, killed)


def test_subsonic_ammo_takes_exactly_two_from_the_cover_roll():
    t = Table(recruit("ash", Purchase(card="whisper")))
    t.aware()
    t.shoot(d10=6, d6=5)
    assert not t.board.hostiles


def test_the_shot_that_empties_a_weapon_makes_its_ammos_noise_even_on_a_miss():
    t = Table(recruit("ash", Purchase(card="carbine", regular=1, loaded="regular")))
    t.aware()
    t.shoot(mode=1, d10=[1, 1, 10], d6=1)
    assert t.board.noise == 14


def test_a_very_quiet_shot_never_lowers_the_noise_or_rolls_for_it():
    t = Table()
    t.board.noise = 6
    t.aware()
    t.teach("noise", -2)
    t.shoot(d10=3, d6=1)
    assert t.board.noise == 6


def test_a_miss_pauses_and_a_second_miss_starts_the_run():
    t = Table()
    guard = t.hostile(alarm=4)
    t.shoot(pick=PLUS_ONE, d10=3, d6=1)
    assert guard.alertness is Alertness.PAUSED
    t.shoot(pick=PLUS_ONE, d10=3, d6=1)
    assert t.countdowns == {"A": 4}


@pytest.mark.parametrize("d6", [1, 3])
def test_a_hostile_that_survives_a_hit_runs_at_once(d6):
    t = Table()
    t.hostile(reticles=2)
    t.shoot(pick=PLUS_ONE, d10=6, d6=d6)
    assert t.countdowns == {"A": 5}


DOOR = {"cover": 4, "pick": 7, "open_cover": 2}


def test_a_door_is_a_target_of_its_own_and_opening_it_lowers_the_cover():
    t = Table()
    bunker = t.hostile(cover=6, door=DOOR, keywords=["structure"])
    t.do(t.attack(mode=0, door=True), d10=6, d6=4)
    assert (bunker.door_open, bunker.ekia, t.one.xp) == (True, 0, 0)
    assert t.refuses(t.attack(door=True)) is Rule.DOOR
    t.shoot(d10=6, d6=2)
    assert not t.board.hostiles


def test_a_door_draws_no_counter_and_takes_no_suppress():
    t = Table()
    guard = t.hostile(cover=6, door=DOOR)
    t.do(t.attack(mode=0, door=True), d10=6, d6=3)
    assert (guard.door_open, guard.suppress) == (False, 0)
