"""Which cards go together, and which squads go with them."""

import pytest

import engine
from engine.errors import Refusal, Rule
from engine.squad import offers
from engine.squad.choosing import deal_orders, swap
from engine.squad.equipped import EquippedSquad
from engine.squad.orders import brief
from tests.engine import kit
from tests.engine import mission_types as types
from tests.engine.mission_types import FIR, GUM, HANDLER, HOLLY, PACK, SETUPS, armed, orders

HOT_DROP = orders(insertion="hot-drop")
STANDARD = orders()


def refusal(chosen, *squad, pack=PACK):
    with pytest.raises(Refusal) as refused:
        engine.start_game(pack, types.setup_of(chosen, *squad or [kit.ASH]))
    return refused.value


def equipped(chosen, *squad):
    return EquippedSquad(PACK, chosen, types.setup_of(chosen, *squad).squad)


@pytest.mark.parametrize("name", SETUPS)
def test_a_type_applies_only_when_the_cards_call_for_it(name):
    assert brief(PACK, SETUPS[name].orders).types == (name,)
    assert brief(PACK, STANDARD).types == ("standard",)


@pytest.mark.parametrize(
    ("changes", "rule", "reason"),
    [
        ({"mission": "sortie", "objective": "cell"}, Rule.RAID, "cannot be an Escape"),
        ({"mission": "tour", "others": ["cell"]}, Rule.ESCAPE, "the only Objective"),
        ({"mission": "front"}, Rule.HOLDING_ACTION, "Hut does not go with Front"),
        ({"objective": "right-flank"}, Rule.HOLD_THE_LINE, "does not go with Drill"),
        ({"mission": "left-flank", "objective": "redoubt"}, Rule.HOLDING_ACTION, "does not go"),
        ({"mission": "tour"}, Rule.MULTIPLE_OBJECTIVES, "takes 2 Objectives"),
        ({"mission": "tour", "others": ["hut"]}, Rule.MULTIPLE_OBJECTIVES, "all different"),
        ({"others": ["relay"]}, Rule.MULTIPLE_OBJECTIVES, "takes 1 Objective."),
        ({"extraction": None}, Rule.EXTRACTION, "needs an Extraction"),
        ({"mission": "sortie"}, Rule.EXTRACTION, "no use for Boat"),
        ({"objective": "cell"}, Rule.EXTRACTION, "no use for Boat"),
    ],
)
def test_cards_that_cannot_go_together_are_refused_with_the_reason(changes, rule, reason):
    refused = refusal(orders(**changes))
    assert (refused.rule, reason in refused.reason) == (rule, True), refused.reason


@pytest.mark.parametrize(
    ("first", "twin", "reason"),
    [
        ("radar", {"goal": "air_strike"}, "one air strike"),
        ("tower", {"approach": "ridge"}, "the same Location"),
    ],
)
def test_two_objectives_cannot_need_the_same_one_thing(first, twin, reason):
    chosen = orders(mission="tour", objective=first, others=["relay"])
    assert reason in refusal(chosen, pack=types.pack_with(objectives={"relay": twin})).reason


@pytest.mark.parametrize(
    ("chosen", "squad", "reason"),
    [
        (types.AIRBORNE, [FIR, armed("ash", "chute")], "Only Airborne Soldiers"),
        (types.AIRBORNE, [FIR, armed("gum")], "a glider seat for 1 Soldier more"),
        (HOT_DROP, [FIR, GUM], "needs 1 Non-Player or Squad Soldier"),
        (HOT_DROP, [FIR, GUM, HOLLY, kit.CEDAR], "at most 3 Soldiers"),
        (types.K9, [kit.ASH], "needs a Handler and their dog"),
        (types.K9, [armed("birch", skills=("rex",))], "Rex works only with Ash"),
        (STANDARD, [HANDLER], "only come on a mission with a K9 Objective"),
        (types.JTAC, [armed("ash", "laser")], "needs an Attack Platform"),
        (types.JTAC, [armed("ash", skills=("jet",))], "a Target Designator"),
        (types.JTAC, [armed("ash", "laser", skills=("jet", "drone"))], "takes one Platform"),
        (STANDARD, [types.CONTROLLER], "Jet has nothing to strike"),
    ],
)
def test_a_squad_that_does_not_suit_the_mission_is_refused_with_the_reason(chosen, squad, reason):
    assert reason in refusal(chosen, *squad).reason


@pytest.mark.parametrize(
    ("name", "section", "kept", "reason"),
    [
        ("airborne", "landing_zones", [], "needs Landing Zones"),
        ("airborne", "enemy_lines", [], "needs Enemy Lines cards"),
        ("airborne", "soldiers", ["ash"], "needs Airborne Soldiers"),
        ("airborne", "equipment", ["goggles"], "needs parachutes or gliders"),
        ("k9", "encounters", [], "needs K9 Encounters"),
        ("k9", "k9s", [], "needs K9s"),
        ("jtac", "platforms", [], "needs Attack Platforms"),
        ("jtac", "equipment", ["goggles"], "needs Target Designators"),
        ("holding-action", "locations", [], "takes 2 Locations, and this pack has 0"),
        ("escape", "locations", [], "takes 2 Locations, and this pack has 0"),
        ("hold-the-line", "locations", ["ridge", "vault"], "2 Locations with a Reinforce range"),
    ],
)
def test_a_pack_that_cannot_supply_a_mission_says_what_it_lacks(name, section, kept, reason):
    pack = PACK.model_copy(update={section: {card: PACK.cards[card] for card in kept}})
    setup = SETUPS[name]
    assert reason in refusal(setup.orders, *setup.squad.soldiers, pack=pack).reason


def test_one_free_purchase_costs_nothing_and_still_uses_loadout():
    glider = PACK.cards["glider"]
    none, one, two = (equipped(HOT_DROP, armed("fir", *["glider"] * n)) for n in range(3))
    assert [each.spent - none.spent for each in (one, two)] == [0, 3]
    assert one.soldiers[0].weight - none.soldiers[0].weight == 3
    assert (none.is_free(glider), one.is_free(glider)) == (True, False)


@pytest.mark.parametrize(
    ("chosen", "soldier", "offered"),
    [
        (STANDARD, "ash", set()),
        (types.K9, "ash", {"rex"}),
        (types.K9, "birch", set()),
        (types.JTAC, "ash", {"jet", "drone", "laser"}),
        (types.AIRBORNE, "fir", {"chute", "glider"}),
    ],
)
def test_a_types_kit_is_offered_only_where_it_may_come(chosen, soldier, offered):
    special = {"rex", "fly", "jet", "drone", "laser", "chute", "glider"}
    on_offer = offers.kit(equipped(chosen, armed(soldier)), soldier)
    assert {offer.card.id for offer in on_offer} & special == offered


def test_only_airborne_soldiers_are_offered_for_a_drop():
    on_offer = offers.recruits(equipped(types.AIRBORNE, FIR))
    assert {offer.card.id for offer in on_offer} == {"gum", "holly"}


@pytest.mark.parametrize(
    ("before", "chosen", "after"),
    [
        (STANDARD, {"mission": ["sortie"]}, types.RAID),
        (types.RAID, {"mission": ["drill"]}, STANDARD),
        (STANDARD, {"mission": ["front"]}, types.HOLDING_ACTION),
        (STANDARD, {"objective": ["right-flank"]}, types.HOLD_THE_LINE),
        (types.HOLDING_ACTION, {"mission": ["drill"]}, STANDARD),
        (types.HOLDING_ACTION, {"objective": ["hut"]}, STANDARD),
        (types.RAID, {"objective": ["cell"]}, types.ESCAPE),
        (types.ESCAPE, {"mission": ["sortie"]}, types.RAID),
        (types.ESCAPE, {"objective": ["hut"]}, STANDARD),
        (STANDARD, {"objective": ["hut", "relay"]}, types.MULTIPLE),
        (STANDARD, {"mission": ["tour"]}, orders(mission="tour", others=["villa"])),
        (types.MULTIPLE, {"mission": ["drill"]}, STANDARD),
        (types.K9, {"insertion": ["jump"]}, orders(insertion="jump", objective="cache")),
        (STANDARD, {"extraction": ["airstrip"]}, orders(extraction="airstrip")),
    ],
)
def test_a_swap_changes_the_other_cards_only_as_far_as_it_must(before, chosen, after):
    assert swap(PACK, before, chosen) == after


def test_a_swap_passes_over_a_spare_card_that_is_barred():
    pack = types.pack_with(missions={"tour": {"bars": ["villa"]}})
    assert swap(pack, STANDARD, {"mission": ["tour"]}) == types.MULTIPLE


@pytest.mark.parametrize(
    ("chosen", "reason"),
    [
        ({"mission": ["sortie"], "objective": ["cell"]}, "cannot be an Escape"),
        ({"mission": ["sortie"], "extraction": ["boat"]}, "no use for Boat"),
        ({"objective": ["hut", "relay", "villa"]}, "takes 1 Objective"),
        ({"mission": ["drill", "trek"]}, "only one Mission card"),
        ({"objective": ["moon"]}, "no Objective called 'moon'"),
    ],
)
def test_a_swap_never_drops_a_card_that_was_asked_for(chosen, reason):
    with pytest.raises(Refusal, match=reason):
        swap(PACK, STANDARD, chosen)


def test_a_swap_in_a_pack_with_no_extractions_is_refused():
    with pytest.raises(Refusal, match="needs an Extraction"):
        swap(PACK.model_copy(update={"extractions": {}}), types.RAID, {"mission": ["drill"]})


def test_a_deal_is_always_legal_and_can_be_any_type():
    dealt = {name for seed in range(150) for name in brief(PACK, deal_orders(PACK, seed)).types}
    assert dealt == {"standard", *SETUPS}
