import pytest

from engine.cards.gear import Ammo
from engine.cards.scenarios import Purchase
from engine.errors import Rule
from engine.state.actions import (
    Attack,
    Drop,
    FirstAid,
    Give,
    GiveAmmo,
    Goggles,
    Held,
    Lighten,
    Move,
    OpenLock,
    PickUp,
    PlayLocation,
    Spend,
    TakeAmmo,
)
from engine.state.pieces import Wound
from tests.engine.kit import ASH, BIRCH, CEDAR, Table, recruit


def test_player_soldiers_in_one_location_trade_for_free_and_attachments_go_along():
    t = Table(recruit("ash", Purchase(card="carbine", attachments=("scope",))), BIRCH)
    t.runner(5)
    give = Give(1, t.gear("carbine").serial, 2)
    assert t.refuses(Give(1, t.gear("scope").serial, 2)) is Rule.TRADE
    t.two.slot = 2
    assert t.refuses(give) is Rule.TRADE
    t.two.slot = 1
    t.do(give)
    assert [gear.name for gear in t.two.gear] == ["Whisper", "Goggles", "Carbine", "Scope"]
    assert (len(t.one.gear), t.one.actions, t.countdowns) == (1, 2, {"A": 5})


def test_nobody_takes_on_more_than_their_loadout_under_the_missions_terms():
    t = Table(recruit("ash", "carbine", "whisper"), BIRCH, recruit("elm"), mission={"loadout": -6})
    t.do(Give(1, t.gear("carbine").serial, 2))
    assert t.refuses(Give(1, t.gear("goggles").serial, 2)) is Rule.LOADOUT
    goggles = t.gear("goggles").serial
    t.do(Drop(1, goggles))
    assert t.refuses(PickUp(2, goggles)) is Rule.LOADOUT


def test_non_player_soldiers_neither_give_nor_take_gear():
    t = Table(ASH, CEDAR)
    theirs = t.gear("carbine", t.two).serial
    for action in (
        Give(1, t.gear("whisper").serial, 2),
        Give(2, theirs, 1),
        Drop(2, theirs),
        Lighten(2, theirs),
    ):
        assert t.refuses(action) is Rule.TRADE


def test_a_weapon_fired_this_turn_stays_put_until_the_next():
    t = Table(ASH, BIRCH)
    t.aware()
    gun = t.gear("whisper").serial
    t.shoot(d10=6, d6=3)
    assert t.refuses(Give(1, gun, 2)) is t.refuses(Drop(1, gun)) is Rule.TRADE
    t.end_turn()
    assert Give(1, gun, 2) in t.legal(Give)


def test_a_gun_fired_by_a_soldier_who_then_goes_down_can_be_picked_up_next_turn():
    t = Table(recruit("ash", "whisper", "picks"), BIRCH)
    t.lay(1, lock={"skill": "pick", "need": 7, "failure": [{"do": "wound", "amount": 6}]})
    t.aware()
    gun = t.gear("whisper").serial
    t.shoot(d10=6, d6=3)
    t.do(OpenLock(1), d10=1)
    assert t.refuses(PickUp(2, gun)) is Rule.TRADE
    t.end_turn()
    t.do(PickUp(2, gun))


@pytest.mark.parametrize(
    ("name", "action", "dice"),
    [
        ("goggles", Goggles(1, Spend.ACTION), {}),
        ("boots", Move(1, 2), {"d10": 7}),
        ("picks", OpenLock(1), {"d10": 1}),
        ("gloves", FirstAid(1, 1, 0), {"d10": 1}),
        ("gloves", Attack(1, "A"), {"d10": 1, "d6": 1}),
    ],
)
def test_equipment_that_helped_this_turn_stays_put_and_the_rest_does_not(name, action, dice):
    t = Table(recruit("ash", "boots", "picks", "gloves", "bandage"))
    t.lay(1, lock={"skill": "pick", "need": 7})
    t.one.wounds = [Wound(1)]
    t.aware()
    t.do(action, **dice)
    loose = {drop.gear for drop in t.legal(Drop)}
    assert [gear.card.id for gear in t.one.gear if gear.serial not in loose] == [name]


def test_dropped_gear_waits_in_its_location():
    t = Table(ASH, BIRCH)
    gun = t.gear("whisper")
    t.two.slot = 2
    t.do(Drop(1, gun.serial))
    assert t.refuses(PickUp(2, gun.serial)) is Rule.TRADE
    t.two.slot = 1
    t.do(PickUp(2, gun.serial))
    assert (gun in t.two.gear, len(gun.magazines), t.board.slot(1).gear) == (True, 3, [])


def test_a_non_player_soldier_takes_ammo_for_their_weapon_up_to_its_listed_amount():
    t = Table(recruit("ash", "carbine", "whisper"), CEDAR)
    theirs, give = t.gear("carbine", t.two), GiveAmmo(1, t.gear("carbine").serial, Ammo.BLACK, 2)
    assert t.refuses(give) is Rule.TRADE
    theirs.loaded = None
    assert t.refuses(GiveAmmo(1, t.gear("whisper").serial, Ammo.BLACK, 2)) is Rule.TRADE
    t.do(give)
    assert (theirs.spare.count(Ammo.BLACK), len(t.gear("carbine").magazines)) == (1, 5)
    assert theirs.empty


def test_different_weapons_of_one_calibre_share_ammo():
    t = Table(ASH, recruit("elm", Purchase(card="murmur")))
    t.gear("murmur", t.two).spare.clear()
    t.do(GiveAmmo(1, t.gear("whisper").serial, Ammo.BLACK, 2))
    assert t.gear("murmur", t.two).spare == [Ammo.BLACK]


def test_only_loadout_limits_a_player_soldiers_ammo_and_each_set_begun_weighs_one():
    giver = recruit("elm", Purchase(card="whisper", extra_sets=2))  # 9 magazines
    t = Table(giver, BIRCH, mission={"loadout": -8})  # Birch carries 3 of 4
    give = GiveAmmo(1, t.gear("whisper").serial, Ammo.SUBSONIC, 2)
    for _ in range(3):
        t.do(give)
        assert t.two.weight == 4
    assert t.refuses(give) is Rule.LOADOUT
    assert (len(t.gear("whisper", t.two).magazines), t.one.weight) == (6, 4)


def test_ammo_alone_can_be_taken_from_a_fallen_soldiers_gun_down_to_the_loaded_magazine():
    t = Table(ASH, BIRCH, CEDAR)
    gun = t.gear("whisper")
    take = TakeAmmo(2, gun.serial, Ammo.BLACK)
    assert t.refuses(take) is Rule.TRADE
    t.shooter("6")
    t.end_turn(d10=6, d6=3, pick=2)
    assert t.legal(TakeAmmo) == [take]
    for _ in range(3):
        t.do(take)
    assert t.refuses(take) is Rule.AMMO
    assert (gun.magazines, gun in t.board.slot(1).gear) == ([], True)
    assert (len(t.gear("whisper", t.two).magazines), t.two.actions) == (6, 2)


def grenades(count):
    return Purchase(card="grenade", count=count)


def test_part_of_a_stack_can_be_given_and_joins_the_takers_own():
    t = Table(recruit("ash", grenades(3)), recruit("birch", grenades(1)))
    mine, theirs = t.gear("grenade"), t.gear("grenade", t.two)
    assert [give.count for give in t.legal(Give) if give.gear == mine.serial] == [None, 1, 2]
    assert {t.refuses(Give(1, mine.serial, 2, count)) for count in (-1, 0, 4)} == {Rule.TRADE}
    t.do(Give(1, mine.serial, 2, 1))
    assert (mine.count, theirs.count, t.one.weight, t.two.weight) == (2, 2, 3, 3)
    t.do(Give(1, mine.serial, 2))
    assert ([gear.count for gear in t.two.gear], len(t.one.gear)) == ([4, 1], 1)


def test_a_soldier_picks_up_as_many_as_fit_under_a_serial_that_nothing_has_had():
    t = Table(
        recruit("ash", grenades(3)), recruit("birch", "whisper", "boots"), mission={"loadout": -8}
    )
    serials = [gear.serial for gear in t.board.gear]
    t.do(Lighten(2, t.gear("boots", t.two).serial))  # Birch carries 3 of 4
    t.do(Drop(1, t.gear("grenade").serial, 2))
    (lying,) = t.board.slot(1).gear
    assert [each.count for each in t.legal(PickUp) if each.soldier == 2] == [1]
    t.do(PickUp(2, lying.serial, 1))
    stacks = t.gear("grenade"), lying, t.gear("grenade", t.two)
    assert [stack.count for stack in stacks] == [1, 1, 1]
    assert len({*serials, *(stack.serial for stack in stacks)}) == len(serials) + 2


def test_bought_counters_are_discarded_before_free_ones():
    t = Table(recruit("ash", grenades(3)), mission={"free_gear": ["grenade"]})  # 8 + 2
    stack = t.gear("grenade")
    for resources in 9, 8:
        t.do(Lighten(1, stack.serial, 1))
        assert t.board.resources == resources
    assert t.refuses(Lighten(1, stack.serial)) is Rule.LIGHTEN_THE_LOAD


def test_counters_put_down_do_not_mix_with_those_of_the_fallen():
    t = Table(recruit("ash", grenades(2)), recruit("birch", grenades(3)))
    t.shooter("6")
    t.end_turn(d10=6, d6=3)
    t.do(Drop(2, t.gear("grenade", t.two).serial, 1))
    t.do(Lighten(2, t.gear("grenade", t.two).serial, 1))
    assert t.board.resources == 8 + 2


def test_lightening_the_load_lowers_the_tier_of_later_draws_only():
    t = Table(recruit("ash", "carbine"), BIRCH, laid=False)  # 8 + 3 + 6 and 8 + 2 + 3
    assert t.board.resources == 30
    t.hostile()
    t.do(Lighten(2, t.gear("whisper", t.two).serial))
    assert (t.board.resources, t.two.actions) == (25, 2)
    t.deal("gate")
    t.do(PlayLocation(Held(1, "gate")))
    assert (len(t.board.hostiles_in(1)), len(t.board.hostiles_in(2))) == (1, 2)


def test_lightening_needs_gear_worth_a_point():
    t = Table()
    assert t.refuses(Lighten(1, t.gear("goggles").serial)) is Rule.LIGHTEN_THE_LOAD


def test_dropped_gear_still_counts_toward_resources():
    t = Table(recruit("ash", "whisper", "boots"))  # 8 + 5 + 1
    t.do(Drop(1, t.gear("whisper").serial))
    assert t.board.resources == 14
    t.do(Lighten(1, t.gear("boots").serial))
    assert t.board.resources == 13


def test_spending_gear_does_not_change_resources_by_itself():
    t = Table(recruit("ash", "grenade"))
    t.aware()
    t.shoot(d10=[7, 7, 7], d6=3)
    assert t.board.resources == 9
