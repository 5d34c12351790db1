import pytest

import engine
from engine.state.actions import Activate, Draw, Evade, OpenLock
from engine.state.board import Outcome, Stage
from tests.engine.kit import ASH, BIRCH, ELM, Table, recruit


def activated(*squad, slot=3, **orders):
    t = Table(*squad, **orders)
    t.gather(3)
    t.do(Activate())
    t.gather(slot)
    return t


def kill(t, letter):
    hostile = t.set_running(t.board.hostile(letter), 9)
    hostile.ekia = hostile.face.reticles - 1
    t.do(t.attack(letter, mode=0), d10=10, d6=6)


def test_eliminate_hostiles_means_those_drawn_at_activation_wherever_they_go():
    t = activated(objective={"hostiles": [2, 2, 2]})
    t.hostile(4)
    t.board.hostile("B").slot = 2
    kill(t, "A")
    shown = engine.view(t.game).focus
    assert (shown.stage, shown.progress, shown.needed) == (Stage.ACTIVE, 1, 2)
    kill(t, "B")
    assert t.board.stage is Stage.COMPLETE


def test_revealing_the_last_objective_hostile_as_shadows_completes_it():
    t = Table()
    t.gather(3)
    t.stack("hostiles", "nothing")
    t.do(Activate())
    t.play("spot", "A")
    assert t.board.stage is Stage.COMPLETE


def test_an_embedded_target_comes_on_top_of_the_guards_and_is_all_that_must_die():
    t = activated(objective="villa")
    assert [hostile.face.name for hostile in t.board.hostiles_in(4)] == ["Chief", "Steps"]
    t.one.xp = 9
    assert t.legal(Evade) == [Evade("B")]
    kill(t, "A")
    assert t.board.stage is Stage.COMPLETE


def test_a_structure_is_destroyed_by_hits_through_its_cover():
    t = activated(objective="relay", slot=4)
    t.shoot(d10=6, d6=2), t.shoot(d10=6, d6=3)
    shown = engine.view(t.game).focus
    assert (shown.stage, shown.progress, shown.needed) == (Stage.ACTIVE, 1, 2)
    t.end_turn()
    t.shoot(d10=6, d6=3)
    assert t.board.stage is Stage.COMPLETE


def test_keep_clear_counts_turn_ends_with_a_soldier_there():
    t = activated(objective="yard")
    t.end_turn()
    t.gather(4)
    t.end_turn(d10=9)
    assert t.board.stage is Stage.ACTIVE
    t.end_turn(d10=9)
    assert t.board.stage is Stage.COMPLETE


def test_a_hostile_at_the_end_of_a_turn_restarts_keep_clear():
    t = activated(objective="yard", slot=4)
    t.end_turn(d10=9)
    t.hostile(4).suppress = 1
    t.end_turn(d10=9)
    assert (t.board.stage, t.board.focus.turns_clear) == (Stage.ACTIVE, 0)


def test_a_hostile_killed_before_the_turn_ends_does_not():
    t = activated(objective="yard", slot=4)
    t.end_turn(d10=[1, 5])
    kill(t, "A")
    t.end_turn(d10=9)
    assert t.board.stage is Stage.COMPLETE


def test_a_lock_objective_needs_all_its_successes():
    t = activated(ELM, objective="safe", slot=4)
    t.do(OpenLock(1), d10=4)
    assert t.board.stage is Stage.ACTIVE
    t.do(OpenLock(1), d10=4)
    assert t.board.stage is Stage.COMPLETE


@pytest.mark.parametrize(("complete", "outcome"), [(False, Outcome.OBJECTIVE_FAILED), (True, None)])
def test_the_alarm_fails_a_stealth_objective_only_until_it_is_complete(complete, outcome):
    t = Table(objective={"fails_on": ["alarm"]})
    if complete:
        t.complete_objective()
    t.runner(1)
    t.do(Draw(1))
    assert t.board.outcome is outcome


def test_a_shot_that_both_completes_the_objective_and_sounds_the_alarm_succeeds():
    t = activated(recruit("ash", "carbine"), objective={"fails_on": ["alarm"]})
    t.board.noise = 29
    kill(t, "A")
    assert (t.board.stage, t.board.on_alert, t.board.outcome) == (Stage.COMPLETE, True, None)


def test_an_objective_can_fail_on_a_soldier_down():
    t = Table(ASH, BIRCH, objective="relay")
    t.shooter("6")
    t.end_turn(d10=6, d6=3)
    assert t.board.outcome is Outcome.OBJECTIVE_FAILED


def test_the_extractions_hostiles_are_drawn_when_the_objective_is_complete():
    t = activated(extraction="airstrip")
    assert not t.board.hostiles_in(5)
    kill(t, "A")
    assert len(t.board.hostiles_in(5)) == 1
