from engine.cards.gear import Ammo
from engine.cards.scenarios import Purchase
from engine.errors import Rule
from engine.state.actions import Reload
from tests.engine.kit import Table, recruit

MIXED = recruit("ash", Purchase(card="whisper", black=1, regular=1))


def test_reloading_an_empty_weapon_takes_any_spare_magazine():
    t = Table(MIXED)
    gun = t.gear("whisper")
    gun.loaded = None
    assert t.refuses(Reload(1, gun.serial, Ammo.BLACK)) is Rule.AMMO
    t.do(Reload(1, gun.serial, Ammo.REGULAR))
    assert (gun.loaded, gun.spare, t.one.actions) == (Ammo.REGULAR, [Ammo.SUBSONIC], 1)


def test_a_part_used_magazine_is_kept_when_ammo_is_switched():
    t = Table(MIXED)
    gun = t.gear("whisper")
    t.do(Reload(1, gun.serial, Ammo.REGULAR))
    assert (gun.loaded, sorted(gun.spare)) == (Ammo.REGULAR, [Ammo.BLACK, Ammo.SUBSONIC])


def test_loading_the_kind_already_in_is_refused():
    t = Table()
    assert t.refuses(Reload(1, t.gear("whisper").serial, Ammo.BLACK)) is Rule.RELOAD


def test_with_jams_a_reload_takes_two_actions():
    t = Table(MIXED, jam=True)
    t.do(Reload(1, t.gear("whisper").serial, Ammo.REGULAR))
    assert t.one.actions == 0
