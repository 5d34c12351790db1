"""Warnings, Done, Wait, decisions, and what teammates may spend."""

import pytest

from tests.chat.positions import PACK, ambush, pair
from tests.engine import kit


@pytest.fixture
def pack():
    return PACK


@pytest.fixture
async def players(club):
    return await club.begin("Ann", "Bo")


async def readiness(club):
    return [seat.readiness for seat in (await club.table()).seats]


async def test_an_action_that_must_sound_the_alarm_asks_again(club, players):
    ann, bo = players
    position = pair()
    position.runner(left=1)
    await club.set_out(position)
    before = await club.stored()

    warning = await ann.slash("draw", discard="none")

    assert "will sound the alarm" in warning.text
    assert "A: 1 → 0" in warning.text
    assert "Nothing is waiting" in (await bo.slash("confirm")).text
    assert await club.stored() == before
    assert "The alarm sounds" in (await ann.slash("confirm")).text
    assert "Nothing is waiting" in (await ann.slash("confirm")).text


async def test_evading_a_runner_asks_again(club, players):
    ann, _ = players
    position = pair()
    position.runner(left=3)
    position.one.xp = 2
    await club.set_out(position)
    warning = await ann.slash("evade", hostile="a")
    assert "keeps running" in warning.text
    assert "A" in (await club.board()).hostiles
    assert "past stopping" in (await ann.click(warning, "Do it anyway")).text


async def test_done_warns_of_loose_ends_and_can_be_taken_back(club, players):
    ann, bo = players
    position = pair()
    position.gear("whisper").loaded = None
    position.two.moved = True
    await club.set_out(position)

    warning = await ann.click(club.post, "Done")
    assert "can still Move" in warning.text
    assert "empty **Whisper**" in warning.text
    assert await readiness(club) == ["acting", "acting"]
    done = await ann.click(warning, "Finish anyway")
    assert f"done: {ann.mention}" in club.post.text
    await ann.click(done, "Take it back")

    assert "You are done" in (await bo.slash("done")).text  # a spare Action is no loose end
    assert await readiness(club) == ["acting", "done"]
    await bo.slash("done", take_back=True)
    assert await readiness(club) == ["acting", "acting"]
    assert club.pings() == []


async def test_a_new_location_reopens_a_waiting_seat_with_one_ping(club, players):
    ann, bo = players
    position = pair(laid=False)
    position.deal("meadow")
    await club.set_out(position)
    await bo.click(club.post, "Wait")
    await ann.slash("goggles", spend="action")
    assert await readiness(club) == ["acting", "waiting"]

    await ann.slash("play", card="meadow")
    assert await readiness(club) == ["acting", "acting"]
    assert f"{bo.mention}: things have changed" in club.post.text
    await ann.slash("draw", discard="none")
    assert club.pings() == [[bo.id]]
    assert len(club.posts()) == 2


async def test_a_waiting_seat_with_no_actions_is_left_in_peace(club, players):
    ann, bo = players
    position = pair(laid=False)
    position.deal("meadow")
    position.two.actions = 0
    await club.set_out(position)
    await bo.slash("wait")
    await ann.slash("play", card="meadow")
    assert await readiness(club) == ["acting", "waiting"]
    assert club.pings() == []


async def paused(club, position):
    position.end_turn()
    await club.set_out(position)


async def test_a_teammate_may_answer_a_decision_after_a_minute(club, players):
    ann, bo = players
    await paused(club, ambush(target=2))
    assert f"{bo.mention}: **A Guard** is about to attack **Birch**" in club.post.text
    assert club.pings() == [[bo.id]]
    assert "waiting on a decision" in (await ann.slash("done")).text

    await club.env.advance_time(59)
    assert "After a minute" in (await ann.click(club.post, "Play Duck")).text
    await club.env.advance_time(1)
    assert "watching" in (await club.player("Cy").click(club.post, "Play Duck")).text
    assert await ann.click(club.post, "Play Duck") is None
    assert "comes to nothing" in club.post.text


async def test_the_same_answer_holds_for_the_rest_of_the_turn_only(club, players):
    ann, bo = players
    position = ambush(hostiles=3)
    position.deal("duck")
    await paused(club, position)

    await ann.choose(club.post, "The same", "Play Duck")
    assert club.post.text.count("plays Duck") == 3
    assert (await club.board()).turn == 2

    for player in ann, bo:
        await player.click(await player.slash("done"), "Finish anyway")
    assert (await club.board()).pending


async def test_answers_say_whose_card_they_play(club, players):
    position = pair()
    position.aware()
    position.deal("hunker")
    position.deal("hunker", to=2)
    await paused(club, position)
    assert {"Play Hunker", "Play Birch's Hunker"} <= set(club.post.labels)


async def test_a_mode_for_another_target_does_not_fire_at_the_one_in_sight(club, players):
    ann, _ = players
    position = pair()
    position.hostile(), position.hostile()
    position.do(position.attack("A"), pick=kit.PLUS_ONE)
    await club.set_out(position)
    assert "is taking aim" in (await ann.slash("attack", target="B", mode="semi")).text
    assert "**Ash** hits **(A) Guard**" in (await ann.slash("attack", mode="semi")).text


async def test_a_teammates_xp_pays_unless_they_keep_it(club, players):
    ann, bo = players
    position = pair()
    position.hostile()
    position.two.xp = 2
    await club.set_out(position)

    await bo.slash("mission seat", share=False)
    assert "has 0 to spend" in (await ann.slash("evade", hostile="A")).text
    assert await ann.suggestions("evade", "hostile") == {}
    await bo.click(await bo.slash("hand"), "Let teammates pay")
    await ann.slash("evade", hostile="A")
    assert "spending Birch's 2 XP" in club.post.text


async def test_spending_a_teammates_actions_takes_their_tap(club, players):
    ann, bo = players
    position = pair(laid=False)
    position.deal("gate", to=2)
    await club.set_out(position)

    assert "asked them" in (await ann.slash("play", card="gate")).text
    assert "1 Action from **Birch**" in club.post.text
    assert club.pings() == [[bo.id]]
    refused = club.post
    assert "not waiting for you" in (await ann.click(refused, "Agree")).text
    await bo.click(refused, "No")
    await ann.slash("play", card="gate")
    assert "settled" in (await bo.click_late(refused, "Agree", on=club.post)).text
    assert (await club.board()).soldier(2).actions == 2

    await bo.click(club.post, "Agree")
    board = await club.board()
    assert (board.slot(2).name, board.soldier(2).actions) == ("Gate", 1)


async def test_a_request_for_actions_outlasts_an_attack_but_not_the_actions(club, players):
    ann, bo = players
    position = pair(laid=False)
    position.deal("gate", to=2)
    position.aware()
    await club.set_out(position)
    await ann.slash("play", card="gate")
    await bo.slash("attack", weapon="whisper")
    await bo.slash("decide", choice="semi")
    assert "Agree" in club.post.labels
    await bo.slash("draw", discard="none")
    assert "Agree" not in club.post.labels
