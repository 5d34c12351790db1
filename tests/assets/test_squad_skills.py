"""The Skills printed on our Squad Soldiers, each at work in a game."""

import pytest

import engine
from assets import base_pack
from engine.advice.quote import quote
from engine.cards.scenarios import Purchase, Recruit, Setup, Squad
from engine.state.actions import Attack, OpenLock
from engine.state.events.add_ons import Landed
from engine.state.pieces import Alertness, Hostile

PACK = engine.load_pack(base_pack())


def with_a_leader(soldier, scenario="first-night", gear=()):
    """A game in which this is Soldier 2."""
    recruits = Recruit(soldier="keane", gear=gear), Recruit(soldier=soldier, gear=gear)
    setup = Setup(orders=PACK.scenarios[scenario].orders, squad=Squad(soldiers=recruits))
    return engine.start_game(PACK, setup, seed=1)


@pytest.mark.parametrize(
    ("soldier", "skill", "alertness"),
    [
        ("ibarra", "Stalker", Alertness.UNAWARE),
        ("sayer", "Wing Shot", Alertness.RUNNING),
        ("thorne", "Cool Head", Alertness.AWARE),
    ],
)
def test_a_skill_helps_the_attack_printed_on_the_soldiers_card(soldier, skill, alertness):
    board = with_a_leader(soldier).board
    board.hostiles["A"] = Hostile("A", PACK.hostiles["sentry"], 1, True, alertness=alertness)
    board.alarm_turn = 1 if alertness is Alertness.AWARE else None
    assert list(dict(quote(board, Attack(2, "A", None)).profile.attack_bonuses)) == [skill]


@pytest.mark.parametrize(("soldier", "place"), [("novak", "dairy-farm"), ("wren", "relay-hut")])
def test_a_skill_lets_a_squad_soldier_open_a_lock(soldier, place):
    board = with_a_leader(soldier).board
    board.slot(1).card = PACK.locations[place]
    untrained = (11 - PACK.locations[place].lock.need) / 10
    assert quote(board, OpenLock(2)).success > untrained


def test_a_skill_helps_a_squad_soldier_to_land():
    game = with_a_leader("tolliver", "silk-and-cinders", gear=(Purchase(card="round-canopy"),))
    landings = [event for event in game.events if isinstance(event, Landed)]
    assert [list(dict(each.roll.bonuses)) for each in landings] == [[], ["Soft Knees"]]
