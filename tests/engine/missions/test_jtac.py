from fractions import Fraction

import pytest

from engine.advice.quote import quote
from engine.errors import Rule
from engine.state.actions import Activate, CallStrike, Designate, Evade, LayDistraction, Trigger
from engine.state.board import Outcome, Stage
from tests.engine.kit import BIRCH
from tests.engine.mission_types import CONTROLLER, JTAC, Table, armed, orders, pack_with


def activated(*squad, slot=2, chosen=JTAC, **options):
    """The Mast, which takes 2 damage, is Hostile A in slot 4."""
    t = Table(chosen, *squad or [CONTROLLER], **options).begin()
    t.gather(3)
    t.do(Activate())
    t.gather(slot)
    return t


def test_only_an_air_strike_can_harm_the_target():
    t = activated(armed("ash", "laser", "mine", skills=("jet",)), slot=4)
    t.one.xp = 9
    assert t.refuses(t.attack()) is Rule.JTAC
    assert t.refuses(Evade("A")) is Rule.EVADE
    t.lay(4, distraction=2)
    t.do(LayDistraction(1, t.gear("mine").serial))
    t.gather(2)
    t.do(Trigger(4), d10=10)  # the roll is for the Noise
    assert t.board.hostile("A").standing == 2


@pytest.mark.parametrize("action", [Designate, CallStrike])
def test_it_takes_an_active_objective_and_an_unsuppressed_soldier_with_the_designator(action):
    t = Table(JTAC, CONTROLLER, BIRCH).begin()
    t.gather(3)
    assert t.refuses(action(1)) is Rule.JTAC
    t.do(Activate())
    assert t.legal(action) == [action(1)]
    t.one.suppress = 1
    assert t.refuses(action(1)) is Rule.SUPPRESS
    assert Table(orders(), armed("ash", "laser")).begin().refuses(action(1)) is Rule.JTAC


def test_marking_needs_the_designators_range():
    assert activated(slot=1).refuses(Designate(1)) is Rule.JTAC


@pytest.mark.parametrize(("roll", "points"), [(4, 0), (5, 1), (8, 1), (9, 2)])
def test_an_action_rolls_for_guidance_points(roll, points):
    t = activated()
    t.do(Designate(1), d10=roll)
    assert (t.view.air_support.guidance, t.one.actions) == (points, 1)


def test_guidance_builds_over_turns_up_to_the_designators_most():
    t = activated()
    t.do(Designate(1), d10=9)
    t.end_turn()
    t.do(Designate(1), d10=9)
    assert t.view.air_support.guidance == 3
    assert t.refuses(Designate(1)) is Rule.JTAC


@pytest.mark.parametrize(("rolls", "destroyed"), [([6, 6, 1], True), ([10, 5, 5], False)])
def test_the_one_strike_is_free_adds_guidance_and_sounds_the_alarm(rolls, destroyed):
    t = activated()
    t.do(Designate(1), d10=9)
    t.gather(1)
    t.one.actions = 0
    assert quote(t.board, CallStrike(1)).success == Fraction(1, 2)  # two of three dice, on 6+
    t.do(CallStrike(1), d10=rolls)
    assert t.board.on_alert
    assert (t.board.stage is Stage.COMPLETE) is destroyed
    assert t.board.outcome is (None if destroyed else Outcome.OBJECTIVE_FAILED)
    assert not t.legal(CallStrike) + t.legal(Designate)


def test_each_point_of_damage_also_takes_a_random_reticle_in_the_objective():
    t = activated(armed("ash", "laser", skills=("drone",)))
    lone, trio, outside = t.hostile(4), t.hostile(4, reticles=3), t.hostile(3)
    t.do(CallStrike(1), d10=6, pick=[trio.letter, lone.letter, trio.letter])
    assert (list(t.board.hostiles.values()), trio.standing) == ([trio, outside], 1)


@pytest.mark.parametrize(
    ("slot", "roll", "down"), [(4, [8], True), (4, [9], False), (3, [3], True), (3, [4], False)]
)
def test_a_soldier_who_is_too_close_rolls_on_the_designators_chart(slot, roll, down):
    t = activated(CONTROLLER, BIRCH)
    t.two.slot = slot
    t.do(CallStrike(1), d10=[8, 8, 8, *roll])
    assert (t.one.down, t.two.down) == (False, down)


def test_a_strike_that_downs_everyone_loses_and_draws_no_guards_against_them():
    hunters = {"steps": {"place": {"where": "front"}}}
    pack = pack_with(unrevealed=hunters)
    t = activated(slot=4, chosen=orders(objective="radar", extraction="airstrip"), pack=pack)
    t.do(CallStrike(1), d10=[8, 8, 8, 1])
    assert (t.board.outcome, t.board.hostiles) == (Outcome.ALL_DOWN, {})


def test_a_frozen_runner_that_the_strike_hits_turns_aware():
    t = Table(JTAC, CONTROLLER).begin()
    t.gather(3), t.do(Activate()), t.gather(2)
    runner = t.runner(3, slot=4, reticles=3)
    t.sound_alarm()
    t.do(CallStrike(1), d10=[10, 10, 1], pick=["B", "B"])
    assert (runner.ekia, runner.target, t.countdowns) == (2, 1, {})
