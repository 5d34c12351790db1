from fractions import Fraction

import engine
from engine.advice.comparison import compare
from engine.cards.gear import Ammo
from engine.errors import Rule
from tests.engine.kit import Table, recruit


def test_every_weapon_and_mode_is_compared():
    table = Table(recruit("ash", "carbine", "pistol"))
    table.aware()
    kills = {
        (option.result.profile.weapon, shot.odds.mode.name): shot.odds.kill
        for option in compare(table.board, 1, "A")
        for shot in option.result.shots
    }
    cover = Fraction(4, 6)
    assert kills == {
        ("Carbine", "Semi"): Fraction(5, 10) * cover,
        ("Carbine", "Burst"): Fraction(3, 4) * cover,
        ("Pistol", "Semi"): Fraction(3, 10) * cover,
        ("Bare hands", "Strike"): Fraction(1, 10) * cover,
    }


def test_a_spent_and_pinned_soldier_with_an_empty_gun_gets_odds_and_nothing_changes():
    table = Table(recruit("ash", "carbine"))
    table.aware()
    table.one.actions, table.one.suppress = 0, 1
    gun = table.gear("carbine")
    gun.loaded, gun.spare = None, [Ammo.REGULAR, Ammo.SUBSONIC]
    before = engine.save(table.game)
    carbine, _ = compare(table.board, 1, "A")
    assert carbine.ammo is Ammo.SUBSONIC
    assert carbine.result.shots[0].odds.kill == Fraction(5, 10) * Fraction(2, 6)
    assert engine.save(table.game) == before


def test_a_weapon_that_does_not_reach_says_why():
    table = Table(recruit("ash", "carbine", "pistol"))
    table.aware(slot=2)
    carbine, pistol = compare(table.board, 1, "A")
    assert (carbine.result.profile.kill, pistol.result.rule) == (9, Rule.RANGE)


def test_a_shut_door_is_a_second_target_and_noise_modifiers_are_named():
    table = Table(recruit("ash", "carbine"))
    table.teach("noise", -1)
    table.hostile(slot=2, cover=6, door={"cover": 2, "pick": 5, "open_cover": 1})
    guard, door = (option.result.profile for option in compare(table.board, 1, "A"))
    assert (guard.cover, door.cover) == (6, 2)
    assert guard.noise_bonuses == (("Knack", -1),)
