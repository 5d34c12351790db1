"""Choosing a week's challenge."""

from functools import cache

import pytest

import assets
import engine
from engine.advice import challenge
from engine.advice.challenge import deal_challenge
from engine.advice.position import plain_decks
from engine.advice.rating import Rating
from engine.advice.simulation import autopilot_policy, play_out
from engine.cards.pack import Pack
from engine.cards.places import TwistCard
from engine.cards.scenarios import Setup
from engine.missions.setup import lay_out
from engine.squad.equipped import EquippedSquad
from engine.squad.ready import ready_squad
from tests.chat.club import frozen_pack

BASE = engine.load_pack(assets.base_pack())
WEEKLY = [card.id for card in BASE.twists.values() if card.weekly]


@cache
def small_pack():
    """Two Missions, two weekly Twists and one that is not."""
    pack, drill = frozen_pack(), frozen_pack().missions["drill"]
    missions = {name: drill.model_copy(update={"id": name}) for name in ("drill", "march")}
    twists = {
        name: TwistCard(id=name, name=name, weekly=name != "level", resources=-6)
        for name in ("lean", "level", "thin")
    }
    fields = {name: getattr(pack, name) for name in Pack.model_fields}
    return Pack(**fields | {"missions": missions, "twists": twists})


@cache
def first():
    return deal_challenge(small_pack(), 1, games=2)


def test_the_seed_decides_it_and_the_autopilot_wins_its_very_shuffle():
    dealt = first()
    assert dealt == deal_challenge(small_pack(), 1, games=2)
    assert dealt.rating.chance >= challenge.WINNABLE
    setup = Setup(orders=dealt.orders, squad=dealt.squads[0])
    assert play_out(small_pack(), setup, dealt.shuffle, autopilot_policy(0)).outcome.won
    assert str(dealt.shuffle) not in repr(dealt)


def test_its_squads_grow_and_keep_to_the_twists_budget():
    dealt = first()
    sizes = [len(squad.soldiers) for squad in dealt.squads]
    assert len(sizes) > 1
    assert sizes == sorted(set(sizes))
    assert all(EquippedSquad(small_pack(), dealt.orders, s).spent <= 54 for s in dealt.squads)


def test_a_recent_mission_and_twist_are_avoided_while_there_are_others():
    before = first().orders
    after = deal_challenge(small_pack(), 1, [before], games=2).orders
    assert {before.mission, after.mission} == {"drill", "march"}
    assert {*before.twists, *after.twists} == {"lean", "thin"}
    assert deal_challenge(small_pack(), 1, [before, after], games=2)


def test_a_deal_that_is_rated_too_hard_is_not_offered(monkeypatch):
    monkeypatch.setattr(challenge, "rate", lambda *_: Rating(0.3, 0.1))
    assert deal_challenge(small_pack(), 1, games=1) is None


@pytest.mark.parametrize("wins", [[False, True], [True, False]])
def test_nor_is_a_shuffle_that_is_lost_or_is_won_only_with_its_own_dice(monkeypatch, wins):
    monkeypatch.setattr(challenge, "rate", lambda *_: Rating(0.5, 0.1))
    monkeypatch.setattr(challenge, "_wins", lambda *_: iter(wins))
    assert deal_challenge(small_pack(), 1, games=1) is None


@pytest.mark.parametrize("name", ["first-night", "silk-and-cinders", "good-dog", "thin-line"])
def test_the_decks_lie_in_the_same_order_whatever_the_squad(name):
    orders = BASE.scenarios[name].orders
    squads = [ready_squad(BASE, orders, players) for players in (1, 5)]
    assert squads[0] != squads[1]
    games = [lay_out(BASE, Setup(orders=orders, squad=squad), 5).secrets for squad in squads]
    for one, other in zip(*([*plain_decks(g), g.hostiles] for g in games), strict=True):
        # A larger squad has drawn more from the top, which is the end.
        shared = min(len(one.cards), len(other.cards))
        assert one.cards[:shared] == other.cards[:shared]


@pytest.mark.parametrize("twist", WEEKLY)
def test_each_weekly_twist_can_be_dealt(twist):
    orders = BASE.scenarios["dead-letter"].orders.twisted(twist)
    assert not EquippedSquad(BASE, orders, ready_squad(BASE, orders)).problems
