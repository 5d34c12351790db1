"""What takes an unusual payment can still be found, on the Act panel and by typing."""

import pytest

from engine.advice import quote
from engine.soldier_turn.attack import AttackPlan
from engine.state.decisions import Hit
from engine.state.pieces import Wound
from tests.chat.positions import PACK, pair

LAST_RESORTS = "Give up a Location"


@pytest.fixture
def pack():
    return PACK


async def seated(club, position):
    ann, _ = await club.begin("Ann", "Bo")
    await club.set_out(position)
    return ann


def two_dashes_from_the_bog():
    """5 + 2 for the guard + 2 for the dark, against Move 2 and no Goggles."""
    position = pair()
    position.lay(2, "bog")
    position.hostile(slot=2)
    position.deal("dash", "dash", "aim", "aim")
    position.one.gear = [position.gear("whisper")]
    return position


def holding_the_only_location(*others):
    position = pair(laid=False)
    position.deal(*others, "meadow")
    return position


async def test_a_move_that_takes_two_cards_is_suggested_and_made(club):
    ann = await seated(club, two_dashes_from_the_bog())
    assert list(await ann.suggestions("move", "to")) == ["2 Bog"]
    assert "Bog" in (await ann.slash("done")).text
    await ann.slash("move", to="bog")
    assert (await club.board()).soldier(1).slot == 2


async def test_its_review_stays_open_when_a_card_is_taken_off(club):
    ann = await seated(club, two_dashes_from_the_bog())
    considered = await ann.click(await ann.more(), "Move to Bog")
    considered = await ann.choose(considered, "Play cards", "Dash")
    assert "⚠️ Bog costs 7" in considered.text
    assert considered.selects


async def test_a_typed_attack_with_no_action_left_plays_the_card_that_makes_it_free(club):
    position = pair()
    position.aware()
    position.deal("snap", "aim")
    position.one.actions = 0
    ann = await seated(club, position)
    assert "plays Snap" in (await ann.slash("attack", target="A", mode="semi")).text


async def test_so_does_a_typed_move_that_names_its_discards(club):
    position = pair()
    position.lay(2, "bog")
    position.deal("slip", *["aim"] * 5)
    position.one.actions = 0
    ann = await seated(club, position)
    await ann.slash("move", pay="aim, aim, aim, aim, aim")
    assert (await club.board()).soldier(1).slot == 2


async def test_a_needed_location_pays_for_a_card_only_when_it_is_chosen(club):
    ann = await seated(club, holding_the_only_location("rummage"))
    for considered in (
        await ann.slash("play", card="rummage"),
        await ann.choose(await ann.more(), LAST_RESORTS, "Play Rummage"),
    ):
        assert "a Location that the route still needs" in considered.text
    assert len((await club.board()).soldier(1).hand) == 2
    done = await ann.click(await ann.choose(considered, "Choose 1 card", "Meadow"), "Play")
    assert "plays Rummage" in done.text


async def test_a_hand_that_is_all_needed_locations_can_still_be_changed(club):
    position = holding_the_only_location()
    position.one.wounds.append(Wound(5))
    ann = await seated(club, position)
    considered = await ann.choose(await ann.more(), LAST_RESORTS, "Discard and Draw")
    assert "Discards Meadow" in considered.text


async def test_no_last_resort_is_offered_while_other_cards_will_do(club):
    ann = await seated(club, holding_the_only_location("rummage", "aim"))
    assert LAST_RESORTS not in str(await ann.more())


@pytest.mark.parametrize(
    ("command", "typed"), [("move", {}), ("move", {"cards": "dash"}), ("play", {"card": "dash"})]
)
async def test_dash_and_an_xp_get_into_a_dark_bog_however_it_is_typed(club, command, typed):
    position = pair()
    position.lay(2, "bog")
    position.deal("dash")
    position.one.xp = 1
    ann = await seated(club, position)
    answer = await ann.slash(command, **typed)
    if command == "play":
        await ann.click(answer, "Move · play Dash")
    ash = (await club.board()).soldier(1)
    assert (ash.slot, ash.xp, ash.hand) == (2, 0, [])


async def test_a_defence_that_takes_a_needed_location_is_offered_and_says_so(club):
    position = holding_the_only_location("luck")
    position.board.pending = Hit(1, position.hostile().letter, wounds=2)
    await seated(club, position)
    assert "discard Ash's Meadow (the route needs it)" in club.post.text
    assert "Play Luck" in club.post.labels


@pytest.mark.parametrize("typed", [False, True])
async def test_an_attack_is_checked_once_and_quoted_once(club, monkeypatch, typed):
    position = pair()
    position.aware()
    ann = await seated(club, position)
    considered = await ann.click(await ann.more(), "Attack A")
    calls = []

    def count(owner, name):
        real = getattr(owner, name)
        monkeypatch.setattr(owner, name, lambda *args: calls.append(name) or real(*args))

    count(AttackPlan, "__init__")
    count(AttackPlan, "perform")
    count(quote, "_shots")
    if typed:
        await ann.slash("attack", target="A", weapon="whisper", mode="semi")
    else:
        await ann.click(considered, "Semi")
    assert calls[: calls.index("perform")] == ["__init__", "_shots"]
