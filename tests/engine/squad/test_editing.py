from collections import Counter

import pytest

from engine.cards.gear import Ammo
from engine.cards.scenarios import Purchase
from engine.errors import Refusal, Rule
from engine.squad import editing, offers
from engine.squad.equipped import EquippedSquad, Piece, guns
from engine.squad.offers import KitCategory
from tests.engine.kit import CEDAR, PACK, pack_with, recruit, setup_of

CARBINE = Piece("carbine")
ASH = recruit("ash", Purchase(card="carbine", black=2))  # 13 RP, and 4 of a Loadout of 12
BIRCH = recruit("birch")  # 8 RP


def equipped(*soldiers, pack=PACK, **terms):
    setup = setup_of(*soldiers)
    return EquippedSquad(
        pack_with(missions={"drill": terms}) if terms else pack, setup.orders, setup.squad
    )


def after(before, edit, *args, **options):
    return before.of(edit(before, *args, **options))


@pytest.mark.parametrize(
    ("cost", "tier", "drop", "rise"),
    [(29, 0, None, 1), (30, 1, 1, 20), (49, 1, 20, 1), (50, 2, 1, None)],
)
def test_the_points_between_a_squad_and_the_tiers_beside_it(cost, tier, drop, rise):
    squad = equipped(BIRCH, pack=pack_with(soldiers={"birch": {"cost": cost}}))
    assert (squad.tier, squad.to_drop_a_tier, squad.to_raise_a_tier) == (tier, drop, rise)
    assert squad.left == 60 - cost


def test_a_tier_that_the_mission_cannot_pay_for_is_not_held_out():
    assert equipped(ASH, resources=29).to_raise_a_tier is None


@pytest.mark.parametrize(
    ("card", "on", "count", "cost", "weight"),
    [
        ("pistol", None, 1, 1, 1),
        ("vest", None, 1, 2, 2),
        ("hacker", None, 1, 2, 0),
        ("mine", None, 3, 6, 6),
        ("scope", CARBINE, 1, 1, 1),
        ("goggles", None, 1, 1, 1),  # beside the free pair
    ],
)
def test_a_purchase_is_charged_and_refunded_in_full(card, on, count, cost, weight):
    bought = after(equipped(ASH), editing.buy, "ash", card, on, count)
    assert (bought.spent, bought.loadout_left(bought.soldier("ash"))) == (13 + cost, 8 - weight)
    sold = after(bought, editing.sell, "ash", Piece(card), on, count)
    assert (sold.spent, sold.loadout_left(sold.soldier("ash"))) == (13, 8)


def test_expended_counters_pile_up_on_the_free_ones_which_cannot_go_back():
    squad = equipped(BIRCH, pack=pack_with(soldiers={"birch": {"gear": ["grenade"] * 2}}))
    squad = after(squad, editing.buy, "birch", "grenade")
    assert ([gear.count for gear in squad.soldier("birch").gear], squad.spent) == ([3], 9)
    with pytest.raises(Refusal, match="only 1 Grenade"):
        editing.sell(squad, "birch", Piece("grenade"), count=2)


def test_two_guns_of_one_card_are_told_apart():
    second = Piece("carbine", 1)
    squad = after(equipped(ASH), editing.buy, "ash", "carbine")
    squad = after(squad, editing.buy, "ash", "scope", second)
    assert {sale[:2]: sale.refund for sale in offers.returns(squad, "ash")} == {
        (CARBINE, None): 3 + 2,
        (second, None): 3 + 1,
        (Piece("scope"), second): 1,
    }


@pytest.mark.parametrize(
    ("edit", "args", "rule", "reason"),
    [
        (editing.add, ["ash"], Rule.SQUAD, "already in the squad"),
        (editing.add, ["elm"], Rule.RESOURCES, "would cost 36 .* gives 35"),
        (editing.add, ["nobody"], Rule.SET_UP, "no Soldier called 'nobody'"),
        (editing.remove, ["elm"], Rule.SQUAD, "Elm is not in the squad"),
        (editing.buy, ["ash", "grenade", None, 9], Rule.LOADOUT, "carry 13, .* Loadout of 12"),
        (editing.buy, ["ash", "grenade", None, 201], Rule.LOADOUT, "that many"),
        (editing.buy, ["ash", "murmur"], Rule.NATIONS, "only for Soldiers of North"),
        (editing.buy, ["cedar", "pistol"], Rule.SQUAD, "not a Player Soldier"),
        (editing.buy, ["birch", "scope"], Rule.LOADOUT, "Birch has none"),
        (editing.buy, ["ash", "scope", Piece("smg")], Rule.LOADOUT, "does not carry that SMG"),
        (editing.buy, ["ash", "vest", CARBINE], Rule.LOADOUT, "not an attachment"),
        (editing.sell, ["ash", Piece("goggles")], Rule.LOADOUT, "comes free"),
        (editing.sell, ["ash", Piece("hacker")], Rule.LOADOUT, "has no Hacker"),
    ],
)
def test_an_illegal_edit_names_what_it_breaks(edit, args, rule, reason):
    with pytest.raises(Refusal, match=reason) as refused:
        edit(equipped(ASH, BIRCH, CEDAR, resources=35), *args)
    assert refused.value.rule is rule


def test_a_squad_over_every_limit_can_be_cut_down_but_not_added_to():
    laden = recruit("ash", "carbine", "pistol", "vest")
    squad = equipped(laden, BIRCH, CEDAR, resources=10, loadout=-10, max_soldiers=1)
    assert len(squad.excesses) == 3
    assert after(squad, editing.sell, "ash", Piece("vest")).spent == squad.spent - 2
    assert after(squad, editing.remove, "cedar").spent == squad.spent - 6
    assert after(squad, editing.set_ammo, "cedar", CARBINE, regular=1).spent == squad.spent
    with pytest.raises(Refusal, match="Resource Points"):
        editing.buy(squad, "birch", "hacker")
    with pytest.raises(Refusal, match="at most 1"):
        editing.fill(squad)


def test_one_overloaded_soldier_does_not_stop_another_from_buying():
    squad = equipped(ASH, BIRCH, loadout=-9)
    assert after(squad, editing.buy, "birch", "pistol").spent == 22
    with pytest.raises(Refusal, match="Ash would carry 5"):
        editing.buy(squad, "ash", "pistol")


@pytest.mark.parametrize(
    ("steps", "mix", "loaded", "cost"),
    [
        ([{"regular": 1}], (2, 3, 1), "black", 13),
        ([{"regular": 5}], (1, 0, 5), "black", 12),
        ([{"loaded": Ammo.SUBSONIC}, {"black": 3}], (3, 3, 0), "subsonic", 14),
        ([{"loaded": Ammo.BLACK}, {"black": 0}], (0, 6, 0), "subsonic", 11),
        ([{"black": 0}, {"black": 1}], (1, 5, 0), "black", 12),
        ([{"extra_sets": 1, "black": 8}], (8, 4, 0), "black", 20),
        ([{"extra_sets": 1, "regular": 9}, {"extra_sets": 0}], (2, 0, 4), "black", 13),
    ],
)
def test_choosing_ammo(steps, mix, loaded, cost):
    squad = equipped(ASH)
    for step in steps:
        squad = after(squad, editing.set_ammo, "ash", CARBINE, **step)
    gun = guns(squad.soldier("ash"))[CARBINE]
    assert tuple(Counter(gun.magazines)[kind] for kind in Ammo) == mix
    assert (gun.loaded, squad.spent) == (loaded, cost)


@pytest.mark.parametrize("wish", [{"black": 7}, {"black": 4, "regular": 3}, {"loaded": "regular"}])
def test_ammo_that_a_gun_cannot_have_is_refused(wish):
    with pytest.raises(Refusal) as refused:
        editing.set_ammo(equipped(ASH), "ash", CARBINE, **wish)
    assert refused.value.rule is Rule.AMMO


def test_a_free_gun_can_be_given_black_ammo_without_being_bought():
    assert after(equipped(CEDAR), editing.set_ammo, "cedar", CARBINE, black=2).spent == 6 + 2


def test_filling_keeps_what_was_chosen_and_leaves_alone_whom_it_is_told_to():
    elm = recruit("elm", Purchase(card="smg"))
    squad = after(equipped(ASH, BIRCH, elm), editing.set_ammo, "ash", CARBINE, black=0)
    filled = after(squad, editing.fill, leaving={"elm"})
    assert set(guns(filled.soldier("ash"))[CARBINE].magazines) == {Ammo.SUBSONIC}
    assert guns(filled.soldier("birch"))
    assert elm in filled.squad.soldiers
    assert not filled.problems


def test_offers_put_what_is_out_of_reach_last_and_omit_what_is_never_allowed():
    offered = offers.kit(equipped(ASH, resources=15), "ash", KitCategory.WEAPONS)
    assert [offer.card.id for offer in offered if offer.obstacle] == ["carbine", "smg", "saw"]
    assert [offer.card.id for offer in offered[:2]] == ["pistol", "whisper"]
    assert "murmur" not in [offer.card.id for offer in offered]
    assert {offer.card.id for offer in offers.kit(equipped(CEDAR), "cedar")} == {"knife", "vest"}
