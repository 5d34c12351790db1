"""Standing orders, and the order to follow."""

import pytest

from bot.chat.panels.team.panel import TOPICS
from engine.state import actions
from engine.state.decisions import Exposed, InTheTrap
from engine.state.pieces import Wound
from tests.chat.positions import ambush, carrying, pair, taking_aim
from tests.chat.post.watch import finish
from tests.engine import kit


def with_a_pistol():
    position = carrying("pistol")
    position.one.wounds += [Wound(1)] * 5
    position.aware()
    position.end_turn()
    return position


def with_a_card():
    position = ambush()
    position.one.wounds += [Wound(1)] * 5
    position.end_turn()
    return position


def in_the_cold():
    position = carrying("parka")
    position.board.pending = Exposed(1, "Cold")
    return position


def with_a_trap():
    position = carrying("mine")
    position.lay(2, "depot")
    position.gather(2)
    position.do(actions.LayDistraction(1, position.gear("mine").serial))
    position.gather(1)
    position.aware(slot=2)
    position.board.pending = InTheTrap(1, 2)
    return position


@pytest.mark.parametrize(
    ("topic", "position", "sign"),
    [
        ("self_defense", with_a_pistol, "empties the Pistol"),
        ("defence_cards", with_a_card, "plays Duck"),
        ("environment", in_the_cold, "spends a Hardy counter"),
        ("distractions", with_a_trap, "sets off the Mine"),
    ],
)
async def test_each_topic_can_be_automatic_never_or_asked(club, watch, topic, position, sign):
    ann, _ = await watch.begin("Ann", "Bo")
    await club.set_out(position())
    assert not (await club.board()).pending
    assert watch.turn.text.count(sign) == 1  # by post, the default is automatic

    await ann.slash("orders", about=topic, do="ask")
    await club.set_out(position())
    assert (await club.board()).pending
    await ann.choose(await ann.slash("orders"), TOPICS[topic], f"{TOPICS[topic]}: never")
    assert not (await club.board()).pending
    assert (await ann.slash("mission log")).text.count(sign) == 1


async def test_the_counter_is_answered_by_the_autopilot_or_the_first_mode(club, watch, players):
    ann, _ = players
    for stance in "automatic", "never", "ask":
        await ann.slash("orders", about="counter", do=stance)
        await club.set_out(taking_aim())
        assert bool((await club.board()).pending) == (stance == "ask")
        assert watch.turn.text.count("holds fire") == 1
        assert ("hits **(A) Guard**" in watch.turn.text) == (stance != "automatic")


@pytest.mark.parametrize(
    ("command", "options"), [("mission seat", {"share": False}), ("orders", {"do": "never"})]
)
async def test_a_card_that_a_teammate_holds_back_is_neither_played_nor_waited_for(
    club, players, command, options
):
    ann, bo = players
    await bo.slash(command, **options)
    position = pair()
    position.aware()
    position.one.wounds += [Wound(1)] * 5
    position.deal("hunker", to=2)
    await club.set_out(position)
    await finish(ann, bo)
    board = await club.board()
    assert not board.pending
    assert kit.ids(board.soldier(2).hand) == ["hunker"]


async def test_a_decision_names_its_player_and_is_a_teammates_after_twelve_hours(
    club, watch, players
):
    ann, bo = players
    assert "of your own" in (await ann.slash("orders", soldier="Birch", do="ask")).text
    await bo.slash("orders", do="ask")
    await club.set_out(ambush(target=2))
    await finish(bo, ann)
    assert watch.news() == ["1 12:00 Bo"]
    assert f"{bo.mention}: a decision. **A Guard** is about to attack" in watch.ping.text
    await watch.until("1 23:59")
    assert "After 12 hours" in (await ann.slash("decide", choice="play duck")).text
    assert "waiting for" in (await ann.slash("hint")).text
    await watch.until("2 00:00")
    await ann.slash("decide", choice="play duck")
    assert watch.news() == ["2 00:00 Ann", "2 00:00 Bo"]


async def slots(club):
    return [soldier.slot for soldier in (await club.board()).soldiers]


@pytest.mark.parametrize(("cards", "reached"), [(1, 1), (2, 2)])
async def test_a_soldier_follows_only_within_the_price(club, watch, players, cards, reached):
    ann, bo = players
    position = pair()
    position.lay(2, "meadow")  # entrance 2 and night 1, against Birch's Move of 1
    position.deal("aim")
    position.deal("aim", "aim", to=2)
    await club.set_out(position)
    assert "1. Follow Ash" in (await bo.slash("follow", leader="ash", cards=cards)).text
    await finish(bo)
    await ann.slash("move")
    assert await slots(club) == [2, reached]
    assert len((await club.board()).soldier(2).hand) == (0 if reached == 2 else 2)
    assert watch.news() == []


async def test_a_new_threat_ends_the_order_and_calls_its_player_back(club, watch, players):
    ann, bo = players
    position = pair(laid=False)
    position.deal("gate")
    await club.set_out(position)
    team = await bo.click(await bo.slash("act"), "Team")
    await bo.choose(await bo.click(team, "Orders"), "Add an order", "Follow Ash for at most 2")
    await finish(bo)
    await ann.slash("play", card="gate")
    assert "**Birch**'s orders have lapsed" in watch.turn.text
    assert watch.news() == ["1 12:00 Bo"]
    assert (await club.table()).state.orders == {}


async def test_an_order_is_cancelled_or_refused_or_carried_out_at_once(club, watch, players):
    ann, bo = players
    position = pair()
    position.lay(2, "lane")
    await club.set_out(position)
    assert "somebody else" in (await bo.slash("follow", leader="birch")).text
    assert "of your own" in (await bo.slash("follow", leader="birch", soldier="ash")).text
    await bo.slash("follow", leader="ash")
    assert "has no order" in (await bo.slash("follow")).text
    await ann.slash("move")
    assert await slots(club) == [2, 1]
    assert "could act at once" in (await bo.slash("follow", leader="ash")).text
    assert "shown:\n> **Birch**" in (await ann.slash("undo")).text
    assert await slots(club) == [2, 2]
