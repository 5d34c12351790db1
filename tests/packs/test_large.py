"""Packs with more combinations than could ever be tried."""

import pytest

from engine import Refusal, load_pack, start_game
from engine.cards.scenarios import Setup
from engine.squad import offers
from engine.squad.choosing import deal_orders, swap
from engine.squad.equipped import EquippedSquad
from engine.squad.ready import ready_squad
from tests.packs.samples import BASE, HEADER, many

LONG = (
    "time = 9, resources = 60, objective_slot = 11, earlier_objectives = [3, 5, 7, 9], "
    'confusion = 1, activity = { "1+" = 3 }'
)


def test_dealing_and_swapping_give_up_when_nothing_goes_together():
    pack = load_pack(
        HEADER
        + 'insertions.walk-in = { name = "Late", time = -30 }\n'
        + many("missions", 2, LONG)
        + many("objectives", 300, 'goal = "keep_clear"'),
        BASE,
    )
    with pytest.raises(Refusal, match="can be used together"):
        deal_orders(pack, 1)
    with pytest.raises(Refusal, match="no Time"):
        swap(pack, BASE.scenarios["exercise"].orders, {"mission": ["mis-0"]})


def test_a_ready_squad_finds_the_one_card_that_it_needs_among_free_ones():
    pack = load_pack(
        HEADER
        + 'objectives.hut = { name = "Safe", goal = "open_lock", lock = {skill="hack", need=5} }\n'
        + many("skills", 1_000, "cost = 0, xp = 1")
        + 'hacker = { name = "Hacker", cost = 2, modifiers = { stat = "hack", amount = 1 } }',
        BASE,
    )
    orders = BASE.scenarios["exercise"].orders
    squad = ready_squad(pack, orders)
    assert any("hacker" in recruit.skills for recruit in squad.soldiers)
    assert max(len(recruit.skills) for recruit in squad.soldiers) < 50
    start_game(pack, Setup(orders=orders, squad=squad))


def test_the_shop_offers_every_card_of_a_long_shelf_without_trying_them_all():
    pack = load_pack(HEADER + many("skills", 150, "cost = 99"), BASE)
    setup = pack.scenarios["exercise"].setup()
    shelf = offers.kit(
        EquippedSquad(pack, setup.orders, setup.squad), "ash", offers.KitCategory.SKILLS
    )
    assert {offer.card.id for offer in shelf} == set(pack.skills)
    assert sum(offer.obstacle is not None for offer in shelf) == 100
