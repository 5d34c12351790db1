"""Cards whose text the players apply: how it is shown, and the Adjust panel."""

import pytest

from tests.chat.positions import NASTY
from tests.engine.kit import ASH, BIRCH, Table, pack_with

SAYS = "Gain 2 XP, and then make 3 Noise."
PACK = pack_with(
    actions={
        "bribe": {"name": "Bribe", "window": "turn", "rules_text": SAYS},
        "taunt": {"name": "Taunt", "window": "attack", "rules_text": NASTY},
    },
    embedded={
        "crank": {"name": "Crank", "value": 1, "reticles": 2, "rules_text": "It never sleeps."}
    },
)


@pytest.fixture
def pack():
    return PACK


@pytest.fixture
async def players(club):
    players = await club.begin("Ann", "Bo")
    t = Table(ASH, BIRCH)
    t.board.adjustable = True
    for slot in t.board.slots[1:3]:
        slot.card = PACK.locations["meadow"]
    t.deal(PACK.cards["bribe"], PACK.cards["taunt"])
    t._enter(PACK.cards["crank"], 2, revealed=True)
    await club.set_out(t)
    return players


async def adjust(player, what, amount, *steps):
    panel = await player.click(await player.click(await player.more(), "Adjust…"), what)
    for placeholder, label in steps:
        panel = await player.choose(panel, placeholder, label)
    return await player.choose(panel, "How much", amount)


async def test_a_played_card_shows_its_text_and_is_applied_in_two_steps(club, players):
    ann, _ = players
    played = await ann.slash("play", card="Bribe")
    assert SAYS in played.text
    assert SAYS in club.post.text
    assert "Adjust…" in club.post.labels
    panel = await ann.click(played, "Adjust…")
    assert SAYS in panel.text
    done = await ann.choose(await ann.click(panel, "XP"), "How much", "+2 XP")
    panel = await ann.click(await ann.click(done, "Adjust…"), "Noise")
    await ann.choose(panel, "How much", "+3 Noise")
    board = await club.board()
    assert (board.soldier(1).xp, board.noise) == (2, 3)
    assert f"Adjusted by {ann.mention}: +2 XP for **Ash**." in club.post.text


async def test_the_text_is_on_the_card_in_the_hand_and_on_inspection_and_stays_text(club, players):
    ann, _ = players
    assert SAYS in (await ann.slash("card", name="Bribe")).text
    hand = (await ann.slash("hand")).text
    assert SAYS in hand
    assert "everyone" in hand
    assert not any(live in hand for live in ("@everyone", "<#1>", "**x**", "http://"))
    assert "It never sleeps." in (await ann.choose(await ann.slash("inspect"), "Inspect", "A")).text


async def test_it_is_undone_like_any_action_unless_a_card_was_drawn(club, players):
    ann, _ = players
    done = await adjust(ann, "Kills", "+2 kills", ("On a Hostile", "A"))
    assert not (await club.board()).hostiles
    await ann.click(done, "Undo")
    assert list((await club.board()).hostiles) == ["A"]
    assert "~~✍️ Adjusted by" in club.post.text
    assert "Undo" not in (await adjust(ann, "Cards", "+1 card")).labels


async def test_choosing_twice_adjusts_once(club, players):
    ann, _ = players
    panel = await ann.click(await ann.click(await ann.more(), "Adjust…"), "XP")
    await ann.choose(panel, "How much", "+1 XP")
    select = panel.select("How much")
    again = await ann.choose_late(panel, select["custom_id"], [select["options"][0]["value"]])
    assert "already used" in again.text
    assert (await club.board()).soldier(1).xp == 1


async def test_a_teammate_has_to_agree_to_harm_but_not_to_help(club, players):
    ann, bo = players
    await adjust(ann, "XP", "+1 XP", ("For another", "Birch"))
    asked = await adjust(ann, "Wounds", "+1 wound", ("For another", "Birch"))
    birch = (await club.board()).soldier(2)
    assert (birch.xp, birch.wounds, "asked them" in asked.text) == (1, [], True)
    await bo.click(club.post, "Agree")
    assert len((await club.board()).soldier(2).wounds) == 1
    assert f"Adjusted by {ann.mention}: +1 wound for **Birch**." in club.post.text


async def test_a_spectator_cannot_adjust(club, players):
    await players[0].slash("play", card="Bribe")
    assert "You are watching" in (await club.player("Cy").click(club.post, "Adjust…")).text


async def test_a_hint_says_what_it_cannot_read(club, players):
    assert "I cannot read the text" in (await players[0].slash("hint")).text


async def test_the_briefing_and_the_builder_say_why_there_is_no_rating(club):
    ann = club.player("Ann")
    await ann.slash("mission new", name="random")
    builder = await ann.slash("squad open")
    for shown in club.post, builder:
        assert "cannot read the text that players apply themselves, on Bribe" in shown.text
    assert "Rate its chance" not in builder.labels
    assert (await club.table()).lobby.ratings == {}
