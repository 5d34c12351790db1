import pytest

import engine
from engine.advice.simulation import play_out, random_policy, simulate
from engine.cards.scenarios import Purchase
from engine.state.board import Outcome
from tests.engine import mission_types as types
from tests.engine.invariants import forward_policy, play_checked
from tests.engine.kit import BASE_TOML, CEDAR, DOGWOOD, PACK, recruit, setup_of

SQUAD = (
    recruit(
        "elm",
        Purchase(card="saw", black=1, regular=1, attachments=("scope",)),
        Purchase(card="mine", count=2),
        Purchase(card="bandage", count=2),
        *("murmur", "parka", "vest"),
    ),
    recruit("ash", "whisper", "pistol", "knife", Purchase(card="grenade", count=2), "carbine"),
    CEDAR,
    DOGWOOD,
)
ORDERS = [
    {},
    {"objective": "villa", "extraction": "airstrip"},
    {"objective": "relay", "insertion": "tiptoe"},
    {"objective": "yard"},
    {"objective": "safe", "jam": True},
]


@pytest.mark.parametrize("scenario", ["exercise", "manoeuvres"])
def test_random_play_of_a_small_pack_holds_together(scenario):
    pack = engine.load_pack(BASE_TOML)
    assert play_checked(pack, pack.scenarios[scenario].setup(), 1, try_all_every=5).board.outcome


@pytest.mark.parametrize("seed", range(2))
def test_random_play_of_every_keyword_holds_together(seed):
    setup = setup_of(*SQUAD, mission="trek", **ORDERS[seed])
    assert play_checked(PACK, setup, seed, try_all_every=15).board.outcome


@pytest.mark.parametrize("orders", ORDERS, ids=lambda orders: orders.get("objective", "hut"))
def test_each_kind_of_objective_holds_together_through_to_a_win(orders):
    setup = setup_of(*SQUAD, mission="trek", **orders)
    seed = next(s for s in range(60) if play_out(PACK, setup, s, forward_policy(s)).outcome.won)
    game = play_checked(PACK, setup, seed, forward_policy, try_all_every=25)
    assert game.board.outcome is Outcome.EXTRACTED


def test_the_same_seed_gives_the_same_simulated_games():
    setup = PACK.scenarios["exercise"].setup()
    first, again, other = (list(simulate(PACK, setup, 3, s, random_policy)) for s in (1, 1, 2))
    assert first == again != other


EVERYTHING_AT_ONCE = types.setup_of(
    types.orders(
        insertion="hot-drop",
        mission="rampage",
        objective="cache",
        others=["radar"],
        extraction=None,
    ),
    types.armed("fir", "glider", "laser", skills=("fly", "drone")),
    types.armed("gum"),
    types.HOLLY,
)
TYPES = types.SETUPS | {
    "approach": types.setup_of(types.orders(objective="tower"), *SQUAD[1:3]),
    "everything at once": EVERYTHING_AT_ONCE,
}


@pytest.mark.parametrize("name", TYPES)
def test_each_mission_type_holds_together_through_to_a_win(name):
    pack, setup = types.PACK, TYPES[name]
    seed = next(s for s in range(60) if play_out(pack, setup, s, forward_policy(s)).outcome.won)
    assert play_checked(pack, setup, seed, forward_policy, try_all_every=25).board.outcome.won
