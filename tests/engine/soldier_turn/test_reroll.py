"""The Whisper hits on 6+ and empties on 2 or less. The Saw sprays three dice that hit on 7+."""

from fractions import Fraction
from itertools import product

import pytest

from engine.advice.quote import quote
from engine.state.actions import Fire, Play
from engine.state.events.soldiers import Fired
from tests.engine.kit import ASH, NO_RELOAD, PLUS_TWO, Table, card, only, recruit

GUNNER = recruit("ash", "saw")


def holding(*amounts, soldier=ASH):
    """A table, and the plays of a reroll card for each amount."""
    t = Table(soldier)
    for number, amount in enumerate(amounts):
        trick = card("attack", effects=[{"do": "reroll", "amount": amount}])
        t.deal(trick.model_copy(update={"id": f"trick-{number}"}))
    return t, tuple(Play(1, held.id) for held in t.one.hand)


@pytest.mark.parametrize(("d10", "kills"), [([6], 1), ([5, 6], 1), ([5, 5], 0)])
def test_only_a_miss_is_rolled_again_and_only_once(d10, kills):
    t, cards = holding(2)
    t.aware()
    shot = only(t.shoot(cards=cards, d10=d10, d6=6), Fired)
    assert ([*shot.rolls, *shot.rerolls], shot.kills) == (d10, kills)


@pytest.mark.parametrize(("amounts", "again"), [((1,), 1), ((1, 1), 2), ((2, 2), 3)])
def test_the_cards_numbers_limit_how_many_dice_and_every_new_hit_sprays(amounts, again):
    t, cards = holding(*amounts, soldier=GUNNER)
    t.aware(reticles=5)
    assert only(t.shoot(cards=cards, d10=[4, 5, 6, *[7] * again], d6=6), Fired).kills == again


@pytest.mark.parametrize(("d10", "empty"), [([2, 9], True), ([5, 1], False)])
def test_only_the_first_roll_can_empty_the_weapon(d10, empty):
    t, cards = holding(1)
    t.aware()
    t.shoot(cards=cards, d10=d10, d6=6)
    assert t.gear("whisper").empty is empty


def test_it_waits_for_the_fire_mode_and_has_the_counters_bonus():
    t, cards = holding(1)
    t.hostile()
    t.do(t.attack(cards=cards), pick=PLUS_TWO)
    assert only(t.do(Fire(0), d10=[3, 4], d6=6), Fired).kills == 1


def test_a_free_kill_has_nothing_to_roll_again():
    t, cards = holding(1)
    t.hostile()
    t.do(t.attack(cards=cards), pick=NO_RELOAD)
    shot = only(t.do(Fire(0)), Fired)
    assert (shot.kills, shot.rerolls) == (1, ())


def test_the_odds_of_one_die_count_its_second_chance():
    t, cards = holding(2)
    t.aware()
    odds = quote(t.board, t.attack(cards=cards)).shots[0].odds
    assert (odds.kill, odds.reload) == (Fraction(3, 4) * Fraction(4, 6), Fraction(2, 10))


@pytest.mark.parametrize("amount", [1, 2, 3])
def test_the_odds_of_a_spray_agree_with_counting_every_way_that_it_can_fall(amount):
    t, cards = holding(amount, soldier=GUNNER)
    t.aware(reticles=2)
    two_hits = Fraction(0)
    for falls in product([True, False], repeat=6):
        first = sum(falls[:3])
        if first + sum(falls[3:][: min(amount, 3 - first)]) >= 2:
            two_hits += Fraction(4, 10) ** sum(falls) * Fraction(6, 10) ** (6 - sum(falls))
    odds = quote(t.board, t.attack(cards=cards)).shots[0].odds
    assert odds.eliminate == two_hits * Fraction(5, 6)
