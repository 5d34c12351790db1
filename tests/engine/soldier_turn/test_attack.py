"""Declaring an Attack, and the Unaware Target counter."""

import pytest

import engine
from engine.errors import Rule
from engine.state.actions import Activate, Attack, EndTurn, Fire, HoldFire, Play
from engine.state.events.soldiers import CounterDrawn, Fired
from engine.state.pieces import Alertness, Wound
from tests.engine.kit import (
    ASH,
    BIRCH,
    DOGWOOD,
    FOR_XP,
    NO_RELOAD,
    NO_SHOT,
    PLUS_ONE,
    PLUS_TWO,
    WITNESS,
    Table,
    card,
    every,
    legal,
    only,
    recruit,
)


def test_an_attack_costs_one_action():
    t = Table()
    t.aware()
    t.shoot(d10=3, d6=1), t.shoot(d10=3, d6=1)
    assert t.refuses(t.attack()) is Rule.ACTIONS


def test_a_target_beyond_the_weapons_range_is_refused():
    t = Table()
    t.aware(4)
    assert t.refuses(t.attack()) is Rule.RANGE


def test_an_empty_weapon_cannot_attack():
    t = Table()
    t.aware()
    t.gear("whisper").loaded = None
    assert t.refuses(t.attack()) is Rule.RELOAD


@pytest.mark.parametrize("mode", [-1, 2])
def test_only_a_printed_fire_mode_can_be_chosen(mode):
    t = Table()
    t.aware()
    assert t.refuses(t.attack(mode=mode)) is Rule.ATTACK


def test_an_obstructed_location_stops_shots_through_it_but_not_into_or_out_of_it():
    t = Table()
    t.lay(2, keywords=["obstructed"])
    t.aware(3), t.aware(2)
    assert t.refuses(t.attack("A")) is Rule.OBSTRUCTED
    assert t.attack("B") in t.legal(Attack)
    t.gather(2)
    assert t.attack("A") in t.legal(Attack)


def test_a_screen_must_be_killed_or_fully_suppressed_first():
    t = Table()
    t.aware(screened_by="1-2", value=2)
    screen = t.aware(value=2, reticles=2)
    screen.suppress = 1
    assert t.refuses(t.attack()) is Rule.SCREENED
    assert [h.screened_by for h in engine.view(t.game).hostiles] == [
        (screen.letter,),
        (),
    ]
    screen.suppress = 2
    assert [h.screened_by for h in engine.view(t.game).hostiles] == [(), ()]
    assert t.attack() in t.legal(Attack)


@pytest.mark.parametrize(("slot", "value"), [(1, 3), (1, 0), (2, 1)])
def test_a_hostile_of_another_value_or_elsewhere_is_no_screen(slot, value):
    t = Table()
    t.aware(screened_by="1-2"), t.aware(slot, value=value)
    assert t.attack() in t.legal(Attack)


def test_a_hostile_with_no_open_reticle_loses_its_screened_keyword():
    t = Table()
    t.aware(screened_by="1-2").suppress = 1
    t.aware()
    assert t.attack() in t.legal(Attack)


@pytest.mark.parametrize("alertness", [Alertness.UNAWARE, Alertness.PAUSED])
def test_the_counter_shows_before_the_fire_mode_is_chosen(alertness):
    t = Table()
    t.hostile().alertness = alertness
    t.do(t.attack(), pick=PLUS_TWO)
    assert t.board.pending.counter == PLUS_TWO
    assert engine.legal_actions(t.game) == [Fire(0), Fire(1), HoldFire()]
    assert t.refuses(EndTurn()) is Rule.DECISIONS


def test_a_bonus_counter_adds_to_both_rolls():
    t = Table()
    t.hostile()
    t.do(t.attack(), pick=PLUS_TWO)
    t.do(Fire(0), d10=4, d6=2)
    assert not t.board.hostiles


def test_the_counter_goes_straight_back_into_the_cup():
    t = Table()
    t.hostile(), t.hostile()
    t.shoot(pick=PLUS_TWO, d10=4, d6=2)
    t.do(t.attack("B", mode=0), pick=PLUS_TWO, d10=4, d6=2)
    assert not t.board.hostiles


def test_holding_fire_spends_the_action_and_nothing_else():
    t = Table(recruit("ash", "grenade"))
    guard = t.hostile()
    t.do(t.attack(), pick=PLUS_ONE)
    t.do(HoldFire())
    assert (t.one.actions, t.board.noise, t.gear("grenade").count) == (1, 0, 1)
    assert guard.alertness is Alertness.UNAWARE


def test_no_shot_loses_the_action():
    t = Table(recruit("ash", "carbine"))
    guard = t.hostile()
    t.shoot(pick=NO_SHOT)
    assert (t.one.actions, t.board.noise, t.board.pending) == (1, 0, None)
    assert guard.alertness is Alertness.UNAWARE


def test_no_reload_kills_once_a_die_without_rolling_and_still_makes_noise():
    t = Table(recruit("ash", "carbine"))
    t.hostile(reticles=2, cover=9)
    t.do(t.attack(), pick=NO_RELOAD)
    t.do(Fire(1))
    assert (t.board.hostiles, t.board.noise, t.one.xp) == ({}, 4, 1)


def test_a_kill_for_xp_costs_one_and_rolls_only_for_the_reload():
    t = Table(ASH, BIRCH)
    t.two.xp = 1
    t.hostile(cover=9, value=3)
    t.do(t.attack(), pick=FOR_XP)
    t.do(Fire(0), d10=2)
    assert (t.board.hostiles, t.one.xp, t.two.xp) == ({}, 3, 0)
    assert t.gear("whisper").empty


def test_a_kill_for_xp_is_lost_when_nobody_has_any():
    t = Table()
    guard = t.hostile()
    t.shoot(pick=FOR_XP)
    assert (guard.ekia, t.one.actions, t.board.pending) == (0, 1, None)


def test_a_free_kill_with_a_price_is_offered_even_when_the_mode_was_given():
    t = Table()
    t.hostile()
    t.shoot(pick=WITNESS)
    assert HoldFire() in engine.legal_actions(t.game)


def test_a_witnessed_kill_sends_a_survivor_in_that_location_running():
    t = Table()
    t.hostile(2), t.hostile(2), t.hostile(2), t.hostile(1)
    t.do(t.attack(), pick=WITNESS)
    t.do(Fire(0), d10=3, pick="C")
    assert "A" not in t.board.hostiles
    assert t.countdowns == {"C": 5}


def test_a_runner_draws_no_counter():
    t = Table()
    t.runner(5)
    assert not every(t.shoot(d10=6, d6=3), CounterDrawn)


@pytest.mark.parametrize("keyword", ["structure", "vehicle", "aircraft", "inanimate"])
def test_a_hard_target_draws_no_counter_and_ignores_suppress(keyword):
    t = Table()
    target = t.hostile(keywords=[keyword])
    t.shoot(d10=6, d6=1)
    assert target.suppress == 0
    assert target.alertness is (Alertness.UNAWARE if keyword == "inanimate" else Alertness.RUNNING)


def test_a_vulnerable_hard_target_draws_the_counter():
    t = Table()
    target = t.hostile(keywords=["vehicle", "vulnerable"])
    t.shoot(pick=PLUS_ONE, d10=5, d6=1)
    assert (target.suppress, target.alertness) == (0, Alertness.RUNNING)


def test_hand_to_hand_costs_the_engage_value_and_is_silent():
    t = Table(recruit("ash", "knife"))
    t.aware()
    t.teach("attack", 1, "hand_to_hand")
    t.teach("noise", 3)
    t.shoot(d10=6, d6=3)
    assert (t.board.hostiles, t.one.actions, t.board.noise) == ({}, 0, 0)


@pytest.mark.parametrize(("roll", "left"), [(9, 1), (10, 0)])
def test_bare_hands_kill_on_a_ten(roll, left):
    t = Table()
    t.lay(1, engage=1)
    t.aware()
    t.do(Attack(1, "A"), d10=roll, d6=3)
    assert (len(t.board.hostiles), t.one.actions) == (left, 1)


def test_hand_to_hand_needs_the_same_location():
    t = Table(recruit("ash", "knife"))
    t.aware(2)
    assert t.refuses(t.attack()) is Rule.HAND_TO_HAND


def test_a_squad_soldier_never_fights_hand_to_hand_and_keeps_their_own_attack():
    t = Table(ASH, recruit("dogwood", "knife"))
    t.aware()
    assert t.refuses(Attack(2, "A", t.gear("knife", t.two).serial)) is Rule.HAND_TO_HAND
    assert Attack(2, "A") in t.legal(Attack)


@pytest.mark.parametrize(("wounds", "slot", "need"), [(0, 1, 6), (0, 2, 8), (1, 1, 7)])
def test_a_squad_soldier_reads_the_kill_number_by_health_and_range(wounds, slot, need):
    t = Table(ASH, DOGWOOD)
    t.two.wounds = [Wound(1)] * wounds
    t.aware(slot)
    t.do(Attack(2, "A"), d10=[need - 1, 10], d6=3)
    t.do(Attack(2, "A"), d10=need, d6=3)
    assert (t.board.hostiles, t.board.noise, t.two.xp) == ({}, 4, 1)


def test_a_squad_soldier_never_runs_empty():
    t = Table(ASH, DOGWOOD)
    t.aware()
    assert not only(t.do(Attack(2, "A"), d10=[1, 10], d6=1), Fired).emptied


def test_with_no_action_left_the_listed_attack_uses_a_free_card_that_fits_the_weapon():
    t = Table()
    t.aware(2)
    t.one.actions = 0
    t.deal(card("attack", attack_types=["thrown"], effects=[{"do": "free_action"}]), "snap")
    assert t.legal(Attack) == [t.attack(cards=(Play(1, "snap"),))]


def test_one_action_and_a_free_card_are_listed_for_an_attack_that_takes_two():
    t = Table()
    t.lay(2, engage=2)
    t.gather(2)
    t.hostile(slot=2)
    t.deal("snap", "aim")
    t.one.actions = 1
    assert Attack(1, "A", None, cards=(Play(1, "snap"),)) in legal(t.board, Attack)


def test_a_hostile_in_an_inactive_objective_cannot_be_attacked_until_it_is_activated():
    t = Table()
    t.gather(3)
    t.aware(4)
    assert (t.refuses(t.attack()), t.legal(Attack)) == (Rule.ACTIVATE, [])
    t.do(Activate())
    assert t.attack() in t.legal(Attack)
