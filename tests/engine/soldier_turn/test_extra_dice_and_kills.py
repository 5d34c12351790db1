from fractions import Fraction

import pytest

from engine.advice.quote import quote
from engine.state.events.soldiers import Fired
from tests.engine.kit import Table, only


def shot(t):
    return quote(t.board, t.attack(mode=0)).shots[0].odds


def test_an_extra_die_can_hit_makes_its_noise_and_can_empty_the_gun():
    t = Table()
    t.aware()
    t.teach("noise", 8)
    one_die = shot(t).noise
    t.teach("dice", 1)
    fired = only(t.shoot(d10=[1, 10], d6=6), Fired)
    assert (fired.kills, fired.emptied) == (1, True)
    assert t.board.noise == 2 * one_die > 0


@pytest.mark.parametrize(("more", "dice"), [(-5, 1), (2, 3), (50, 10)])
def test_an_attack_rolls_one_to_ten_dice(more, dice):
    t = Table()
    t.aware()
    t.teach("dice", more)
    assert shot(t).mode.dice == dice


@pytest.mark.parametrize(
    ("more", "cover_die", "ekia"), [(1, 6, 2), (1, 1, 0), (-3, 6, 1), (9, 6, 4)]
)
def test_extra_kills_add_only_to_a_kill(more, cover_die, ekia):
    t = Table()
    squad = t.aware(reticles=4)
    t.teach("kills", more)
    t.shoot(d10=10, d6=cover_die)
    assert squad.ekia == ekia


def test_the_odds_count_an_extra_kill():
    t = Table()
    t.aware(reticles=2)
    assert shot(t).eliminate == 0
    t.teach("kills", 1)
    assert shot(t).eliminate == shot(t).kill > Fraction(0)
