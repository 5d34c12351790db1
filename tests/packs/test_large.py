"""Packs with more combinations than could ever be tried."""

import pytest

import assets
from engine import Refusal, apply, load_pack, start_game
from engine.cards.scenarios import Setup
from engine.play.ways import ways
from engine.squad import offers
from engine.squad.choosing import deal_orders, swap
from engine.squad.equipped import EquippedSquad
from engine.squad.ready import ready_squad
from engine.state.actions import Attack, EndTurn
from engine.state.given import Given
from tests.packs.samples import BASE, HEADER, largest, many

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


def test_an_arsenal_lists_one_attack_on_each_hostile_and_every_gun_once_one_is_named():
    pack = load_pack(largest(), load_pack(assets.base_pack()))
    game = start_game(pack, pack.scenarios["horde"].setup(), seed=1)
    apply(game, EndTurn())
    board = game.board
    assert len(board.hostiles) == 50
    listed = ways(board, Given(Attack)).actions
    assert len(listed) == len({(each.soldier, each.hostile) for each in listed}) == 8 * 50
    assert ways(board, Given(Attack, just_one=True)).actions == listed[:1]
    named = ways(board, Given(Attack, hostile="A")).actions
    assert {each.weapon for each in named} >= {gear.serial for gear in board.gear}
