from contextlib import suppress
from itertools import islice, permutations, product
from random import Random

import pytest

import engine
from assets import base_pack
from engine.cards.gear import Ammo
from engine.cards.places import Goal, RouteName
from engine.cards.scenarios import MissionCards, Purchase, Recruit, Setup, Squad
from engine.errors import Refusal
from engine.squad.choosing import deal_orders
from engine.squad.equip import equip
from engine.squad.limits import excesses, shortfalls
from engine.squad.orders import brief
from engine.squad.ready import fill, ready_squad
from tests.engine.kit import DRILL, PACK, pack_with, recruit

BASE = engine.load_pack(base_pack())


def orders(**changes):
    return MissionCards(**DRILL | changes)


def combinations(pack, mission):
    """Every legal one, in a shuffled order."""
    hands = permutations(pack.objectives, len(mission.objective_slots))
    deals = list(product(pack.insertions, hands, [*pack.extractions, None]))
    Random(mission.id).shuffle(deals)
    for insertion, (first, *others), way_out in deals:
        dealt = insertion, mission.id, first, others, way_out, ()
        cards = MissionCards(**dict(zip(MissionCards.model_fields, dealt, strict=True)))
        with suppress(Refusal):
            yield cards, brief(pack, cards)


def sampled(pack, each):
    for mission in pack.missions.values():
        yield from islice(combinations(pack, mission), each)


def faults(briefing, soldiers):
    return [*excesses(briefing, soldiers), *shortfalls(briefing, soldiers)]


def fewest_turns(briefing):
    """At one Move a turn, with the turns for which ground has to be held."""
    if briefing.objectives[0].holds:
        return 1
    walk = briefing.mission.objective_slot - 1
    work = sum(card.turns for card in briefing.objectives if card.goal is Goal.KEEP_CLEAR)
    way_out = max(1, briefing.extraction.hold) if briefing.extraction else 0
    return walk * (2 if briefing.route is RouteName.RAID else 1) + work + way_out


def spent(pack, squad):
    return sum(soldier.worth for soldier in equip(pack, squad))


@pytest.mark.parametrize(("pack", "each"), [(PACK, None), (BASE, 7)], ids=["test", "base"])
def test_any_cards_get_a_legal_armed_squad(pack, each):
    for n, (cards, briefing) in enumerate(sampled(pack, each)):
        players = 1 + n % 4
        soldiers = briefing.equip(pack, ready_squad(pack, cards, players))
        assert faults(briefing, soldiers) == [], cards
        assert len(soldiers) >= players, cards
        assert soldiers[0].is_player
        assert briefing.time >= fewest_turns(briefing), cards
        assert all(any(gear.loaded for gear in s.gear) for s in soldiers if s.is_player), cards
        if pack is BASE and any(card.goal is Goal.DESTROY for card in briefing.objectives):
            modes = [m for s in soldiers for g in s.gear for m in getattr(g.card, "modes", ())]
            assert any(mode.explosion for mode in modes), cards


def test_more_players_than_the_cards_allow_get_the_largest_squad_there_can_be():
    pack = pack_with(insertions={"walk-in": {"max_soldiers": 3}})
    assert len(ready_squad(pack, orders(), players=8).soldiers) == 3


def test_cards_that_no_squad_can_meet_are_refused():
    pack = pack_with(missions={"drill": {"resources": 5}})
    with pytest.raises(Refusal, match="No squad"):
        ready_squad(pack, orders())


def test_it_stops_short_of_a_tier_that_is_only_just_in_reach():
    pack = pack_with(missions={"drill": {"resources": 31}})
    assert 24 <= spent(pack, ready_squad(pack, orders())) < 30


def test_fill_keeps_what_was_chosen():
    smg = Purchase(card="smg", regular=4)
    chosen = Recruit(soldier="birch", gear=(smg,), skills=("hacker",))
    squad = fill(PACK, orders(), Squad(name="Owls", soldiers=(recruit("cedar"), chosen)))
    cedar, birch, *_ = squad.soldiers
    assert (squad.name, cedar.soldier, birch.soldier) == ("Owls", "cedar", "birch")
    assert (birch.gear[0].card, birch.gear[0].regular, birch.skills[0]) == ("smg", 4, "hacker")


def test_fill_arms_the_unarmed_and_meets_needs_and_locks():
    pack = pack_with(insertions={"walk-in": {"needs": {"squad": 1}}})
    cards = orders(objective="safe")
    squad = fill(pack, cards, Squad(soldiers=(recruit("ash"),)))
    game = engine.start_game(pack, Setup(orders=cards, squad=squad), seed=1)
    assert game.board.soldier(1).gear[0].loaded is Ammo.BLACK


def test_fill_adds_nothing_to_a_squad_that_is_over_budget():
    pack = pack_with(missions={"drill": {"resources": 10}})
    squad = Squad(soldiers=(recruit("ash"), recruit("birch")))
    assert fill(pack, orders(), squad) == squad


@pytest.mark.parametrize("scenario", list(BASE.scenarios.values())[6:], ids=lambda card: card.id)
def test_fill_brings_what_each_mission_type_asks_for(scenario):
    briefing, keane = brief(BASE, scenario.orders), Recruit(soldier="keane")
    soldiers = briefing.equip(BASE, fill(BASE, scenario.orders, Squad(soldiers=(keane,))))
    assert (soldiers[0].name, faults(briefing, soldiers)) == ("Keane", [])


def test_the_same_points_buy_a_defence_more_soldiers_than_a_raid():
    defence, raid = (BASE.scenarios[name].orders for name in ("rearguard", "ebb-and-flow"))
    assert brief(BASE, defence).resources == brief(BASE, raid).resources
    assert len(ready_squad(BASE, defence).soldiers) > len(ready_squad(BASE, raid).soldiers)


def test_free_gear_is_taken_once():
    cards = BASE.scenarios["ill-wind"].orders
    gear = [p.card for soldier in ready_squad(BASE, cards).soldiers for p in soldier.gear]
    assert gear.count("drop-canister") == 1


@pytest.mark.parametrize(
    ("place", "dog"), [("mined-tunnel", "biscuit"), ("shelled-school", "grom")]
)
def test_it_brings_the_dog_with_the_nose_for_the_objective(place, dog):
    cards = BASE.scenarios["good-dog"].orders.model_copy(update={"objective": place})
    assert [s.k9.id for s in equip(BASE, ready_squad(BASE, cards)) if s.k9] == [dog]


def test_filling_an_empty_squad_gives_the_ready_one():
    assert fill(PACK, orders(), Squad()) == ready_squad(PACK, orders())


def test_dealt_orders_are_legal_repeatable_and_varied():
    dealt = [deal_orders(BASE, seed) for seed in range(100)]
    assert {brief(BASE, cards).route for cards in dealt} == set(RouteName)
    assert dealt[7] == deal_orders(BASE, 7)
    assert {name for cards in dealt for name in cards.objectives} == set(BASE.objectives)
