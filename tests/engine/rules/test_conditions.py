"""The conditions that are about the Soldier, and not about an attack."""

import pytest

from engine.advice.quote import quote
from engine.state.actions import Move
from engine.state.pieces import Bonus, Wound
from tests.engine.kit import ASH, BIRCH, Table

KNACK = Bonus("Knack", 2)


def helped(t):
    return KNACK in quote(t.board, t.attack()).profile.attack_bonuses


@pytest.mark.parametrize("wounds", [[], [Wound(1)], [Wound(1, bandaged=True)]])
def test_a_soldier_is_wounded_while_they_have_any_wound(wounds):
    t = Table()
    t.aware()
    t.teach("attack", 2, "wounded")
    t.one.wounds = wounds
    assert helped(t) is bool(wounds)


@pytest.mark.parametrize(
    ("slot", "down", "alone"), [(1, False, False), (2, False, True), (1, True, True)]
)
def test_a_soldier_is_alone_unless_a_living_teammate_shares_the_location(slot, down, alone):
    t = Table(ASH, BIRCH)
    t.aware()
    t.teach("attack", 2, "alone")
    t.two.slot, t.two.down = slot, down
    assert helped(t) is alone


@pytest.mark.parametrize(("teammate", "noise"), [(1, 1), (2, 0)])
def test_a_move_is_judged_by_the_location_that_is_left(teammate, noise):
    t = Table(ASH, BIRCH)
    t.teach("shadows", 2, "alone")
    t.two.slot = teammate
    t.do(Move(1, 2), d10=5)
    assert t.board.noise == noise
