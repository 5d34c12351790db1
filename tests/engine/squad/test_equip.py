from collections import Counter

import pytest

import engine
from engine.cards.gear import Ammo
from engine.cards.scenarios import Purchase
from engine.errors import Refusal, Rule
from tests.engine.kit import ASH, PACK, pack_with, recruit, setup_of


def start(*squad, pack=PACK):
    return engine.start_game(pack, setup_of(*squad), seed=1).board


@pytest.mark.parametrize(
    ("bought", "cost", "weight"),
    [
        (recruit("ash"), 8, 1),
        (recruit("ash", Purchase(card="carbine", regular=3)), 11, 4),
        (recruit("ash", Purchase(card="carbine", black=2)), 13, 4),
        (recruit("ash", Purchase(card="carbine", black=8, extra_sets=1)), 20, 5),
        (recruit("ash", Purchase(card="carbine", attachments=("scope",))), 12, 5),
        (recruit("ash", Purchase(card="mine", count=3)), 14, 7),
        (recruit("ash", "goggles", "goggles"), 9, 2),
        (recruit("ash", skills=("hacker",)), 10, 1),
        (recruit("elm", Purchase(card="murmur")), 11, 2),
    ],
)
def test_what_a_purchase_costs_and_weighs(bought, cost, weight):
    board = start(bought)
    assert (board.resources, board.soldier(1).weight) == (cost, weight)


def test_ammo_is_any_mix_with_one_counter_loaded():
    bought = Purchase(card="whisper", black=1, regular=2, extra_sets=1, loaded="regular")
    gun = start(recruit("ash", bought)).soldier(1).gear[0]
    assert gun.loaded is Ammo.REGULAR
    assert Counter(gun.spare) == {Ammo.BLACK: 1, Ammo.SUBSONIC: 3, Ammo.REGULAR: 1}


def test_gear_can_bring_xp():
    assert start(recruit("ash", "knife")).soldier(1).xp == 2


def test_a_non_player_soldier_may_choose_ammo_and_buy_gear_marked_for_anyone():
    board = start(ASH, recruit("cedar", Purchase(card="carbine", black=2), "vest"))
    assert board.resources == 13 + 6 + 2 + 2


@pytest.mark.parametrize(
    ("free", "listed", "carried"),
    [
        (["pistol", "pistol"], [], {"Pistol": 2}),
        (["pistol", "pistol"], [Purchase(card="pistol")], {"Pistol": 2}),
        (["grenade", "grenade"], [], {"Grenade": 2}),
        (["grenade", "grenade"], [Purchase(card="grenade")], {"Grenade": 2}),
        (["scope", "carbine"], [], {"Carbine": 1, "Scope": 1}),
        (["carbine", "scope"], [Purchase(card="carbine")], {"Carbine": 1, "Scope": 1}),
        (
            ["carbine", "scope"],
            [Purchase(card="carbine", attachments=("scope",))],
            {"Carbine": 1, "Scope": 1},
        ),
    ],
)
def test_a_soldier_gets_all_the_gear_on_their_card_for_nothing(free, listed, carried):
    board = start(recruit("ash", *listed), pack=pack_with(soldiers={"ash": {"gear": free}}))
    gear = board.soldier(1).gear
    assert Counter(item.name for item in gear for _ in range(item.count)) == carried
    assert all(item.mount == gear[0].serial for item in gear if item.name == "Scope")
    assert board.resources == 8


@pytest.mark.parametrize(
    ("bought", "rule"),
    [
        (recruit("nobody"), Rule.SET_UP),
        (recruit("birch", Purchase(card="nothing")), Rule.SET_UP),
        (recruit("birch", "murmur"), Rule.NATIONS),
        (recruit("cedar", "pistol"), Rule.SQUAD),
        (recruit("cedar", Purchase(card="carbine", extra_sets=1)), Rule.SQUAD),
        (recruit("dogwood", skills=("hacker",)), Rule.SQUAD),
        (recruit("elm", skills=("locksmith",)), Rule.SQUAD),
        (recruit("birch", skills=("hacker", "hacker")), Rule.SQUAD),
        (recruit("birch", Purchase(card="pistol", black=2, regular=2)), Rule.AMMO),
        (recruit("birch", Purchase(card="pistol", loaded="black")), Rule.AMMO),
        (recruit("birch", Purchase(card="grenade", extra_sets=1)), Rule.AMMO),
        (recruit("birch", Purchase(card="pistol", count=2)), Rule.LOADOUT),
        (recruit("birch", "scope"), Rule.LOADOUT),
        (recruit("birch", Purchase(card="knife", attachments=("scope",))), Rule.LOADOUT),
        (recruit("birch", Purchase(card="pistol", attachments=("boots",))), Rule.LOADOUT),
        (recruit("birch", Purchase(card="pistol", attachments=("scope", "scope"))), Rule.LOADOUT),
    ],
)
def test_what_a_soldier_can_never_have(bought, rule):
    with pytest.raises(Refusal) as refused:
        start(ASH, bought)
    assert refused.value.rule is rule
