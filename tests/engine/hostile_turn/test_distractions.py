import pytest

import engine
from engine.cards.scenarios import Purchase
from engine.errors import Rule
from engine.state.actions import LayDistraction, LetPass, Trigger
from engine.state.decisions import InTheTrap
from engine.state.events.hostiles import HostileFired
from tests.engine.kit import BIRCH, Table, every, recruit


def mined(size=2, mines=1):
    t = Table(recruit("ash", Purchase(card="mine", count=mines)), BIRCH)
    t.lay(2, distraction=size)
    t.one.slot = 2
    for _ in range(mines):
        t.do(LayDistraction(1, t.gear("mine").serial))
    t.one.slot = 1
    return t


def test_laying_and_triggering_are_free_and_work_from_anywhere():
    t = mined()
    t.runner(5)
    t.hostile(2, reticles=5, cover=9, value=3)
    t.do(Trigger(2))
    assert (t.one.actions, t.one.xp, t.board.noise, t.countdowns) == (2, 3, 10, {"A": 5})
    assert t.refuses(Trigger(2)) is Rule.DISTRACTION


@pytest.mark.parametrize(("weapon", "size"), [("grenade", 2), ("mine", 3), ("mine", None)])
def test_it_takes_a_triggered_weapon_with_enough_dice_in_a_location_that_offers_it(weapon, size):
    t = Table(recruit("ash", weapon))
    t.lay(1, distraction=size)
    assert t.refuses(LayDistraction(1, t.gear(weapon).serial)) is Rule.DISTRACTION


def test_a_small_distraction_takes_one_card_and_one_charge_but_makes_the_weapons_full_noise():
    t = mined(size=1, mines=2)
    t.hostile(2), t.hostile(2)
    t.do(Trigger(2), pick="B", d10=10)
    assert (list(t.board.hostiles), t.board.noise, len(t.board.slot(2).charges)) == (["A"], 10, 1)


def test_nothing_is_offered_while_the_location_is_empty():
    t = mined()
    assert t.refuses(Trigger(2)) is Rule.DISTRACTION
    t.end_turn()
    assert t.board.pending is None


def test_hostiles_may_be_let_pass_and_the_charge_stays():
    t = mined()
    t.hostile(3, stays="4-7")
    t.end_turn(d10=1)
    assert engine.legal_actions(t.game) == [LetPass(), Trigger(2)]
    t.do(LetPass())
    assert (t.board.turn, t.legal(Trigger)) == (2, [Trigger(2)])


def test_a_downed_soldiers_charge_still_works_and_earns_nothing():
    t = mined()
    t.shooter("6"), t.hostile(2)
    t.end_turn(d10=6, d6=3)
    assert t.board.pending.soldier == 2
    t.do(Trigger(2))
    assert (list(t.board.hostiles), t.one.xp, t.two.xp) == (["A"], 0, 0)


def test_a_reinforcement_can_be_caught_before_it_attacks():
    t = mined()
    t.lay(2, distraction=2, reinforce="1-4")
    t.gather(2)
    t.board.slot(2).mobilized = True
    events = t.end_turn(d10=1, pick=1)
    assert (t.board.pending, t.board.hostile("A").target) == (InTheTrap(1, 2), 1)
    events += t.do(Trigger(2))
    assert (every(events, HostileFired), t.board.hostiles, t.board.turn) == ([], {}, 2)


def test_a_reaction_force_can_be_caught_as_it_arrives():
    t = mined()
    t.sound_alarm()
    t.end_turn(pick=1)
    assert (t.board.pending, t.board.turn) == (InTheTrap(1, 2), 1)


def test_a_second_charge_is_offered_for_those_that_the_first_left():
    t = mined(size=1, mines=2)
    t.hostile(2), t.hostile(2)
    t.end_turn()
    t.do(Trigger(2), pick="B", d10=10)
    t.do(Trigger(2))
    assert (t.board.hostiles, t.board.turn) == ({}, 2)
