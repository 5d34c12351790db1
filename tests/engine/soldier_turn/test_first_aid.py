import pytest

from engine.cards.scenarios import Purchase
from engine.errors import Rule
from engine.state.actions import FirstAid
from engine.state.pieces import Wound
from tests.engine.kit import BIRCH, Table, recruit

MEDIC = recruit("ash", Purchase(card="bandage", count=2))


@pytest.mark.parametrize(
    ("roll", "bonus", "left"), [(1, 0, 3), (6, 0, 3), (7, 0, 2), (10, 0, 2), (10, 1, 1)]
)
def test_the_roll_heals_part_of_one_counter_and_the_rest_is_bandaged_for_good(roll, bonus, left):
    t = Table(MEDIC, BIRCH)
    t.teach("first_aid", bonus)
    t.two.wounds = [Wound(4)]
    t.do(FirstAid(1, 2, 0), d10=roll)
    assert t.two.wounds == [Wound(left, bandaged=True)]
    assert (t.one.actions, t.gear("bandage").count) == (1, 1)
    assert t.refuses(FirstAid(1, 2, 0)) is Rule.FIRST_AID


def test_spare_healing_does_not_spill_onto_another_counter():
    t = Table(MEDIC)
    t.one.wounds = [Wound(2), Wound(1)]
    t.do(FirstAid(1, 1, 1), d10=10)
    assert t.one.wounds == [Wound(2)]


def test_first_aid_needs_a_bandage_and_a_living_patient_in_the_same_location():
    t = Table(MEDIC, BIRCH)
    t.two.wounds = [Wound(1)]
    assert t.refuses(FirstAid(2, 2, 0)) is Rule.FIRST_AID
    t.two.slot = 2
    assert t.refuses(FirstAid(1, 2, 0)) is Rule.FIRST_AID
    t.two.slot, t.two.down = 1, True
    assert t.refuses(FirstAid(1, 2, 0)) is Rule.SOLDIER_DOWN
