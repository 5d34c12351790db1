"""As the rule page Twists tells it."""

import pytest

import engine
from engine.cards.effects import Stat
from engine.cards.places import TwistCard
from engine.rules.modifiers import bonuses
from engine.squad.equipped import EquippedSquad
from engine.squad.orders import brief
from tests.engine import kit
from tests.engine.mission_types import PACK, SETUPS


def twisted(kind, copies=1, **terms):
    twist = TwistCard(id="odd", name="Odd", **terms)
    cards = {name: getattr(PACK, name) for name in type(PACK).model_fields}
    orders = SETUPS[kind].orders.twisted(*["odd"] * copies)
    pack = type(PACK)(**cards | {"twists": {"odd": twist}})
    return pack, SETUPS[kind].model_copy(update={"orders": orders})


@pytest.mark.parametrize("time", [-1, 1])
@pytest.mark.parametrize(("kind", "way"), [("raid", 1), ("holding-action", -1)])
def test_twists_add_up_and_time_counts_the_other_way_in_a_defence(kind, way, time):
    pack, setup = twisted(kind, copies=2, time=time)
    assert brief(pack, setup.orders).time == brief(PACK, SETUPS[kind].orders).time + 2 * way * time


def test_a_twist_reaches_every_soldier_and_survives_a_save():
    pack, setup = twisted("raid", start_noise=4, team_modifiers=[kit.modifier("move", -1)])
    game = engine.load(engine.save(engine.start_game(pack, setup, seed=1)), pack)
    assert all(("Odd", -1) in bonuses(game.board, s, Stat.MOVE) for s in game.board.soldiers)
    assert (game.board.noise, engine.view(game).twists) == (4, (pack.twists["odd"],))


@pytest.mark.parametrize(("shift", "tier"), [(-5, 0), (5, len(PACK.numbers.tiers) - 1)])
def test_the_tier_stays_among_those_that_there_are(shift, tier):
    pack, setup = twisted("raid", copies=2, tier=shift)
    equipped = EquippedSquad(pack, setup.orders, setup.squad)
    assert engine.start_game(pack, setup, seed=1).board.tier == equipped.tier == tier
    assert (equipped.to_drop_a_tier, equipped.to_raise_a_tier) == (None, None)
