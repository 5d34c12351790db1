import pytest

import engine
from engine.errors import Rule
from engine.state.actions import EndTurn, Move, Play, Recover
from tests.engine.kit import Table, card


def test_each_action_removes_one_suppress():
    t = Table()
    assert t.refuses(Recover(1)) is Rule.SUPPRESS
    t.one.suppress = 3
    t.do(Recover(1))
    assert (t.one.suppress, t.one.actions) == (2, 1)


def test_a_suppressed_soldier_can_do_nothing_else_even_by_card():
    t = Table()
    t.one.suppress = 1
    t.unrevealed()
    t.deal("slip", "snap", "spot", "aim")
    assert engine.legal_actions(t.game) == [Recover(1), EndTurn()]
    assert t.refuses(Move(1, 2, (Play(1, "slip"),))) is Rule.SUPPRESS
    assert t.refuses(t.attack(cards=(Play(1, "snap"),))) is Rule.SUPPRESS


@pytest.mark.parametrize("actions", [0, 1])
def test_a_suppressed_soldier_may_play_a_card_that_removes_suppress(actions):
    t = Table()
    t.one.suppress = 3
    t.play(card(actions=actions, effects=[{"do": "rally", "amount": 2}]))
    assert (t.one.suppress, t.one.actions) == (1, 2 - actions)


def test_a_soldiers_suppress_outlasts_the_turn():
    t = Table()
    t.one.suppress = 1
    t.end_turn()
    assert t.one.suppress == 1
