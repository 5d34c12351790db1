import pytest

import engine
from engine.errors import Rule
from engine.state.actions import Endure, Hardship
from engine.state.events.soldiers import EnvironmentRolled
from engine.state.pieces import Wound
from tests.engine.kit import ASH, BIRCH, CEDAR, Table, only, recruit


def in_the_cold(*squad):
    t = Table(*squad)
    t.lay(2, environment={"name": "Cold", "need": 5})
    t.board.soldiers[-1].slot = 2
    return t


def test_only_soldiers_in_the_environment_roll_and_the_number_itself_passes():
    t = in_the_cold(ASH, BIRCH)
    assert only(t.end_turn(d10=5), EnvironmentRolled).soldier.name == "Birch"
    assert t.board.pending is None


@pytest.mark.parametrize(
    ("choice", "result"), [(Hardship.SUPPRESS, (1, 3, 3)), (Hardship.WOUND, (0, 2, 2))]
)
def test_a_failure_is_a_suppress_or_a_wound_and_actions_follow_the_new_health(choice, result):
    t = in_the_cold(ASH, CEDAR)
    t.end_turn(d10=4)
    assert t.refuses(Endure(Hardship.HARDY)) is Rule.ENVIRONMENT
    t.do(Endure(choice))
    assert (t.two.suppress, t.two.health, t.two.actions) == result


def test_a_matching_hardy_counter_is_the_default_and_works_once():
    t = in_the_cold(recruit("ash", "parka"))
    t.end_turn(d10=1)
    t.do(engine.legal_actions(t.game)[0])
    assert (t.one.suppress, t.one.health) == (0, 6)
    t.end_turn(d10=1)
    assert t.legal(Endure) == [Endure(Hardship.SUPPRESS), Endure(Hardship.WOUND)]


def test_a_hardy_counter_of_another_kind_is_no_use():
    t = in_the_cold()
    t.one.hardy = {"Heat": 1}
    t.end_turn(d10=1)
    assert t.refuses(Endure(Hardship.HARDY)) is Rule.ENVIRONMENT


def test_the_environment_can_down_a_soldier():
    t = in_the_cold(ASH, CEDAR)
    t.two.wounds = [Wound(2)]
    t.end_turn(d10=1)
    t.do(Endure(Hardship.WOUND))
    assert (t.two.down, t.two.actions, t.one.actions) == (True, 0, 2)
