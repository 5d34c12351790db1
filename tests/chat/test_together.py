"""Ann runs Ash and Bo runs Birch: asking, suggesting, planning, queueing and leaving orders."""

import json
from threading import current_thread

import pytest

from bot.tables import sharing
from bot.tables.state import Order, TableState
from engine.state.actions import Attack
from engine.state.decisions import UnderFire
from tests.chat.positions import NASTY, PACK, pair


@pytest.fixture
def pack():
    return PACK


@pytest.fixture
async def players(club):
    return await club.begin("Ann", "Bo")


async def with_bos_cards(club):
    position = pair()
    position.deal("surge", "surge", to=2)
    await club.set_out(position)


async def hand_of(club, soldier):
    return len((await club.board()).soldier(soldier).hand)


async def test_a_teammates_card_is_asked_for_until_they_always_allow_it(club, players):
    ann, bo = players
    await with_bos_cards(club)
    assert "I have asked" in (await ann.slash("play", card="surge")).text
    assert "takes Surge from **Birch**" in club.post.text
    assert await hand_of(club, 2) == 2
    assert "not waiting for you" in (await ann.click(club.post, "Always allow")).text
    await bo.click(club.post, "Always allow")
    assert "Birch's Surge" in club.post.text.replace("*", "")
    await ann.slash("play", card="surge")
    assert await hand_of(club, 2) == 0


async def test_a_mission_from_before_owners_were_asked_keeps_its_setting(club, players):
    async with club.bot.tables.edit(club.channel.id) as table:
        stored = json.loads(table.mission.state)
        del stored["asks_owners"]
        table.state = TableState.model_validate(stored)
        table.touch()
    await with_bos_cards(club)
    await players[0].slash("play", card="surge")
    assert await hand_of(club, 2) == 1


async def test_two_requests_are_asked_one_after_the_other(club, players):
    ann, bo = players
    position = pair()
    position.deal("surge", to=2)
    position.one.xp = 2
    position.hostile()
    await club.set_out(position)
    await ann.slash("play", card="surge")
    await bo.slash("evade", hostile="A")
    await bo.click(club.post, "Agree")
    assert "takes 2 XP from **Ash**" in club.post.text
    await ann.click(club.post, "Agree")
    assert not (await club.board()).hostiles


async def suggested(club, ann):
    position = pair()
    position.aware()
    await club.set_out(position)
    more = await ann.choose(await ann.click(await ann.slash("act"), "Team"), "Suggest", "Birch")
    await ann.click(await ann.click(more, "Attack A"), "Suggest: Semi")


async def test_a_suggestion_is_taken_with_one_tap_by_its_own_player_only(club, players):
    ann, bo = players
    await suggested(club, ann)
    post = club.post
    assert f"{ann.mention} suggests **Birch: Attack A" in post.text
    assert "Do it" in (await bo.slash("act")).labels
    assert "another player's" in (await ann.click(post, "Do it")).text
    await bo.click(post, "Do it")
    assert (await club.board()).soldier(2).actions == 1
    assert "has been settled" in (await bo.click_late(post, "Do it")).text


async def test_a_suggestion_is_declined_or_lapses_or_is_shown_again(club, players):
    ann, bo = players
    await suggested(club, ann)
    await bo.click(club.post, "No thanks")
    assert "turns down" in club.post.text

    await suggested(club, ann)
    await club.arrange(lambda game: game.board.hostiles.clear())
    assert "Do it" not in club.post.labels

    await suggested(club, ann)
    stale = club.post
    await club.arrange(lambda game: setattr(game.board.soldier(2), "slot", 2))
    assert "odds have changed" in (await bo.click_late(stale, "Do it")).text
    assert (await club.board()).soldier(2).actions == 2


async def test_a_typed_action_for_a_teammates_soldier_can_be_suggested(club, players):
    await club.set_out(pair())
    considered = await players[0].slash("move", soldier="Birch")
    assert "Suggest: Move · 1 Action" in considered.labels
    assert (await club.board()).soldier(2).slot == 1


async def test_a_preview_is_shown_to_the_table_and_odds_compare_the_squad(club, players):
    ann, _ = players
    position = pair()
    position.aware()
    await club.set_out(position)
    await ann.click(await ann.click(await ann.more(), "Attack A"), "Show table")
    assert "is weighing up: “Ash: Attack A Guard · Whisper, Range 0: kill 33%" in club.post.text
    squad = (await ann.slash("odds", target="A")).text.partition("best shots")[2]
    assert "**Ash**" in squad
    assert "**Birch**" in squad


async def test_anyone_seated_edits_the_plan_and_it_goes_with_its_author(club, players):
    ann, bo = players
    await ann.slash("plan", text="Hold the gate")
    assert "**Plan:** Hold the gate" in club.post.text
    assert await bo.fill_in(club.post, "Plan", NASTY) == "Hold the gate"
    assert "Plan:" in club.post.text
    assert "@everyone" not in club.post.text
    assert "watching" in (await club.player("Cy").click(club.post, "Plan")).text
    await bo.slash("mission leave")
    assert "Plan:" not in club.post.text


async def aiming(club):
    position = pair()
    position.aware()
    position.do(Attack(1, "A", position.gear("whisper").serial))
    await club.set_out(position)


async def test_a_teammate_looks_and_queues_while_another_aims(club, players):
    ann, bo = players
    await aiming(club)
    panel = await bo.slash("act")
    assert f"{ann.mention} is taking aim" in panel.text
    assert "Queued" in (await bo.click(panel, "Move to Lane")).text
    assert (await club.board()).soldier(2).slot == 1
    await ann.slash("decide", choice="hold fire")
    assert (await club.board()).soldier(2).slot == 2


async def test_a_queued_action_lapses_if_its_odds_change(club, players):
    ann, bo = players
    await aiming(club)
    await bo.slash("attack", target="A", mode="semi")
    await club.arrange(lambda game: setattr(game.board.hostile("A"), "slot", 2))
    await ann.slash("decide", choice="hold fire")
    assert "queued action has lapsed" in club.post.text
    assert (await club.board()).soldier(2).actions == 2


async def test_a_kill_is_put_on_a_teammates_open_panel(club, players):
    ann, bo = players
    position = pair()
    hostile = position.aware()
    hostile.ekia, position.one.actions = 3, 30
    await club.set_out(position)
    panel = await bo.slash("act")
    while (await club.board()).hostiles:
        await ann.slash("attack", target="A", mode="semi")
        await ann.slash("reload")
    now = bo.rereading(panel)
    assert "📣 **Ash** eliminates" in now.text
    assert [b["custom_id"] for b in now.buttons] == [b["custom_id"] for b in panel.buttons]


async def test_orders_wait_in_turn_and_are_carried_out_after_done(club, players):
    ann, bo = players
    position = pair(laid=False)
    position.deal(PACK.cards["lane"])
    position.gear("whisper", position.two).loaded = None
    await club.set_out(position)
    assert "You are done" in (await bo.slash("follow", then="move, reload, done")).text
    assert (await club.board()).soldier(2).actions == 2
    await ann.slash("play", card="lane")
    birch = (await club.board()).soldier(2)
    assert (birch.slot, birch.actions) == (2, 0)


async def test_an_order_that_never_gets_its_chance_lets_the_next_go_at_the_turns_end(club, players):
    ann, bo = players
    position = pair(laid=False)
    position.gear("whisper", position.two).loaded = None
    await club.set_out(position)
    await bo.slash("follow", then="move, reload, done")
    await ann.done()
    table = await club.table()
    assert not any(gear.empty for gear in table.board.soldier(2).gear)
    assert table.state.orders == {}


def test_an_order_to_follow_from_format_1_is_a_queue_of_one():
    state = TableState.model_validate_json('{"following": {"2": {"leader": 1, "cards": 2}}}')
    assert state.orders == {2: [Order("follow", leader=1, cards=2)]}


async def test_a_request_lapses_once_it_has_come_to_risk_the_mission(club, players):
    ann, _ = players
    position = pair()
    position.deal("slip", to=2)
    await club.set_out(position)
    await ann.slash("move", cards="slip")
    assert "Agree" in club.post.labels

    def limit(game):
        game.board.insertion = game.pack.insertions["tiptoe"]
        game.board.noise = game.board.insertion.noise_limit.noise

    await club.arrange(limit)
    assert "Agree" not in club.post.labels
    assert "request has lapsed" in club.post.text


async def test_a_loan_does_not_end_a_turn_that_loses(club, players):
    ann, bo = players
    position = pair()
    position.board.turns_left = 1
    await club.set_out(position)
    await ann.slash("wait")
    await bo.slash("mission lend")
    assert not (await club.board()).outcome
    assert "could lose the mission" in club.post.text
    await ann.slash("done")
    await ann.slash("confirm")
    assert (await club.board()).outcome


async def test_an_order_against_a_hostile_who_has_gone_is_refused(club, players):
    position = pair()
    position.hostile(slot=4)
    await club.set_out(position)
    orders = await players[1].slash("follow")
    await club.arrange(lambda game: game.board.hostiles.clear())
    assert "No Hostile A" in (await players[1].choose(orders, "Add an order", "Attack A")).text


async def test_a_suggestion_to_take_aim_stops_whatever_the_standing_orders(club, players):
    ann, bo = players
    await bo.slash("orders", do="automatic")
    position = pair()
    position.hostile()
    await club.set_out(position)
    await ann.click(await ann.slash("attack", soldier="Birch"), "Suggest: Take aim")
    assert "Hold fire" in (await bo.click(club.post, "Do it")).labels


async def test_ones_own_card_for_a_teammate_does_not_spend_their_xp_unasked(club, players):
    position = pair()
    position.deal("hunker", to=2)
    position.one.xp = 2
    position.board.pending = UnderFire(1, position.aware().letter, repeat=False)
    await club.set_out(position)
    await players[1].click(club.post, "Play Birch's Hunker, upgunned")
    assert "takes 1 XP from **Ash**" in club.post.text
    assert (await club.board()).soldier(1).xp == 2


async def test_an_order_that_was_carried_out_is_undone_only_with_its_players_say(club, players):
    ann, bo = players
    position = pair()
    for soldier in position.board.soldiers:
        position.gear("whisper", soldier).loaded = None
    await club.set_out(position)
    await ann.slash("reload")
    await bo.slash("follow", then="reload")
    assert "I have asked them" in (await ann.slash("undo")).text


async def test_an_open_suggestion_is_judged_off_the_event_loop(club, monkeypatch):
    ann, _ = await club.begin("Ann", "Bo")
    position = pair()
    position.hostile()
    await club.set_out(position)
    threads, judge = set(), sharing.suggested_way
    monkeypatch.setattr(
        sharing, "suggested_way", lambda *args: threads.add(current_thread()) or judge(*args)
    )
    await ann.click(await ann.slash("attack", soldier="Birch"), "Suggest")
    assert "Do it" in club.post.labels
    assert threads
    assert current_thread() not in threads
