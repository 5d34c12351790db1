from fractions import Fraction

import pytest

from engine.advice.losses import Loss, When
from engine.advice.quote import quote
from engine.state.actions import Move
from engine.state.board import Outcome
from engine.state.pieces import Wound
from tests.engine.kit import ASH, BIRCH, Table

WOUND, HEAL = {"do": "wound"}, {"do": "heal"}
DIN = {"do": "make_noise", "amount": 2}


def test_it_befalls_each_soldier_who_moves_in_and_nobody_else():
    t = Table(ASH, BIRCH)
    t.lay(2, on_entry=[WOUND, DIN])
    t.do(Move(1, 2), d10=10)
    assert (t.one.health, t.two.wounds, t.board.noise) == (5, [], 2)
    t.do(Move(2, 2), d10=1)
    assert (t.one.health, t.two.wounds, t.board.noise) == (5, [Wound(1)], 5)


def test_staying_and_leaving_are_free_but_coming_back_is_not():
    t = Table()
    t.lay(2, on_entry=[WOUND])
    healths = []
    for slot in 2, 3, 2:
        t.do(Move(1, slot), d10=10)
        t.end_turn()
        healths.append(t.one.health)
    assert healths == [5, 5, 4]


@pytest.mark.parametrize(("room", "alarm"), [(4, 0), (3, Fraction(6, 10)), (2, 1)])
def test_the_chance_of_the_alarm_counts_its_noise_with_the_shadows_roll(room, alarm):
    t = Table()
    t.lay(2, on_entry=[DIN])
    t.board.noise = t.board.numbers.alarm_at - room
    assert quote(t.board, Move(1, 2)).alarm == alarm


def test_noise_that_must_pass_an_insertions_limit_is_a_certain_loss():
    t = Table(insertion={"noise_limit": {"noise": 14, "turns": 2}})
    t.lay(2, on_entry=[DIN])
    t.board.noise = 13
    assert quote(t.board, Move(1, 2)).loss == Loss(Outcome.INSERTION_BLOWN, When.AT_ONCE, True)


@pytest.mark.parametrize(("effects", "fatal"), [([WOUND, HEAL], True), ([HEAL, WOUND], False)])
def test_a_move_that_downs_the_last_soldier_is_warned_of(effects, fatal):
    t = Table()
    t.lay(2, on_entry=effects)
    t.one.wounds = [Wound(5)]
    loss = Loss(Outcome.ALL_DOWN, When.AT_ONCE, certain=True) if fatal else None
    assert quote(t.board, Move(1, 2)).loss == loss
    t.do(Move(1, 2), d10=10)
    assert t.one.down is fatal
