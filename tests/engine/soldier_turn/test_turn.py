import pytest

from engine.errors import Rule
from engine.state.actions import Brace, Endure, Fire, Hardship, HoldFire, LetPass
from engine.state.pieces import Alertness, Wound
from tests.engine.kit import ASH, CEDAR, DOGWOOD, Table


@pytest.mark.parametrize(("wounds", "actions"), [(0, [2, 3, 2]), (1, [2, 2, 1])])
def test_actions_are_set_from_health_and_never_saved_up(wounds, actions):
    t = Table(ASH, CEDAR, DOGWOOD)
    for soldier in t.board.soldiers:
        soldier.wounds = [Wound(1)] * wounds
    t.end_turn()
    assert [soldier.actions for soldier in t.board.soldiers] == actions


@pytest.mark.parametrize(
    "answer", [Fire(0), HoldFire(), Brace(), Endure(Hardship.WOUND), LetPass()]
)
def test_an_answer_is_refused_when_nothing_was_asked(answer):
    assert Table().refuses(answer) is Rule.DECISIONS


def test_the_hostile_turn_runs_in_the_rulebooks_order():
    t = Table()
    t.lay(1, reinforce="1-2")
    t.shooter(), t.hostile(3, stays="4-7"), t.runner(1, 3)
    t.hostile(3).alertness = Alertness.PAUSED
    t.hostile(3).suppress = 1
    t.stack("reaction_forces")
    kinds = [event.kind for event in t.end_turn(d10=[9, 1, 5], d6=1)]
    assert list(dict.fromkeys(kinds)) == [
        "turn_began",
        "reinforcement_rolled",
        "hostile_fired",
        "wander_rolled",
        "alertness_changed",
        "countdown_moved",
        "alarm_sounded",
        "searched",
        "pinned",
        "mobilized",
    ]
    assert (t.board.turn, t.board.turns_left) == (2, 7)
