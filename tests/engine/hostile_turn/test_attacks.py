import pytest

from engine.state.events.hostiles import HostileFired
from engine.state.pieces import Wound
from tests.engine.kit import ASH, BIRCH, CEDAR, Table, every, only, recruit


@pytest.mark.parametrize(
    ("d10", "d6", "wounds", "suppress"), [(5, 2, 0, 0), (6, 2, 0, 1), (5, 3, 0, 1), (6, 3, 2, 0)]
)
def test_a_hit_and_beaten_cover_wound_and_either_alone_suppresses(d10, d6, wounds, suppress):
    t = Table()
    t.shooter("2")
    t.end_turn(d10=d10, d6=d6)
    assert (6 - t.one.health, t.one.suppress) == (wounds, suppress)


def test_every_wounding_attack_is_a_counter_of_its_own_and_costs_no_cards():
    t = Table()
    t.deal(*["aim"] * 6)
    t.shooter("2"), t.shooter("1")
    t.end_turn(d10=[6, 6], d6=[3, 3])
    assert (t.one.wounds, len(t.one.hand)) == ([Wound(2), Wound(1)], 6)


def test_only_an_aware_hostile_with_an_open_reticle_and_its_target_in_range_attacks():
    t = Table(ASH, BIRCH)
    t.two.slot = 3
    table = {"1-10": ["1"]}
    t.hostile(attack=table), t.runner(5, attack=table), t.shooter(target=2, range=1)
    t.shooter().suppress = 1
    assert not every(t.end_turn(), HostileFired)


def test_a_partly_suppressed_hostile_attacks_from_its_weaker_column():
    t = Table()
    t.aware(reticles=2, columns=[2, 1], attack={"1-10": ["3", "1"]}).suppress = 1
    t.end_turn(d10=6, d6=3)
    assert t.one.wounds == [Wound(1)]


def test_the_extraction_is_range_one_from_the_objective():
    t = Table(ASH, BIRCH)
    t.one.slot = 5
    t.shooter(slot=4, range=0), t.shooter(slot=4, range=1)
    assert only(t.end_turn(d10=1, d6=1), HostileFired).hostile.letter == "B"


def test_hostiles_cannot_shoot_through_an_obstruction_either():
    t = Table()
    t.lay(2, keywords=["obstructed"])
    t.shooter(slot=3, range=2)
    assert not every(t.end_turn(), HostileFired)


@pytest.mark.parametrize(("d20", "d6", "health"), [(12, 4, 6), (12, 5, 5), (13, 3, 5)])
def test_armour_replaces_cover_when_the_d20_is_in_its_range(d20, d6, health):
    t = Table(recruit("ash", "vest"))
    t.shooter()
    t.end_turn(d10=6, d6=d6, d20=d20)
    assert t.one.health == health


def test_again_repeats_once_and_no_more():
    t = Table()
    t.shooter("1 again")
    t.end_turn(d10=[6, 6], d6=[3, 3])
    assert t.one.health == 4


def test_again_needs_cover_to_be_beaten():
    t = Table()
    t.shooter("1 again")
    assert len(every(t.end_turn(d10=6, d6=2), HostileFired)) == 1


def test_again_finds_a_new_target_when_the_first_goes_down():
    t = Table(ASH, BIRCH)
    t.one.wounds = [Wound(5)]
    t.shooter("1 again")
    t.end_turn(d10=[6, 6], d6=[3, 3])
    assert (t.one.down, t.two.health) == (True, 4)


def test_all_compares_one_roll_with_each_cover_in_the_targets_location():
    t = Table(ASH, BIRCH, CEDAR)
    t.board.soldier(3).slot = 2
    t.shooter("1 all", slot=2, range=1)
    t.end_turn(d10=6, d6=2)
    assert [(s.health, s.suppress) for s in t.board.soldiers] == [(6, 1), (4, 0), (3, 0)]


@pytest.mark.parametrize(("silenced", "health"), [(0, 5), (1, 6)])
def test_inspire_frees_one_suppress_everywhere_unless_its_owner_is_covered(silenced, health):
    t = Table()
    t.hostile(4, keywords=["inspire"]).suppress = silenced
    t.shooter().suppress = 1
    t.end_turn(**{} if silenced else {"d10": 6, "d6": 3})
    assert t.one.health == health
