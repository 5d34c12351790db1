"""A typed name has to find the right copy of a card that several Soldiers hold."""

import pytest

from tests.engine import kit

BOOST = {"name": "Boost", "window": "move", "support": True, "modifiers": [kit.modifier("move", 1)]}
PACK = kit.pack_with(
    actions={"boost": BOOST},
    locations={"lane": {"name": "Lane"}, "bog": {"name": "Bog", "entrance": 4}},
)


@pytest.fixture
def pack():
    return PACK


async def before_the_bog(club, *holders):
    """Ash and Cedar have Move 2, so it takes two Boosts, or one and a discard."""
    (ann,) = await club.begin("Ann")
    position = kit.Table(kit.ASH, kit.BIRCH, kit.CEDAR)
    position.board.slot(2).card = PACK.cards["bog"]
    for holder in holders:
        position.deal(PACK.cards["boost"], to=holder)
    await club.set_out(position)
    return ann


async def slots_and_hands(club):
    return [(soldier.slot, len(soldier.hand)) for soldier in (await club.board()).soldiers]


async def test_a_card_typed_twice_is_played_from_two_hands(club):
    ann = await before_the_bog(club, 1, 2)
    await ann.slash("move", soldier="Ash", cards="boost, boost")
    assert await slots_and_hands(club) == [(2, 0), (1, 0), (1, 0)]


async def test_a_card_typed_more_often_than_it_is_held_is_refused(club):
    ann = await before_the_bog(club, 1)
    answer = await ann.slash("move", soldier="Ash", cards="boost, boost")
    assert "cannot spend the same Boost twice" in answer.text


async def test_a_card_that_is_played_is_paid_for_with_another_copy(club):
    ann = await before_the_bog(club, 1, 2)
    await ann.slash("move", soldier="Cedar", cards="boost", pay="boost")
    assert await slots_and_hands(club) == [(1, 0), (1, 0), (2, 0)]


async def test_two_copies_of_a_move_card_are_not_a_question(club):
    ann = await before_the_bog(club, 1, 1, 2)
    considered = await ann.slash("play", card="boost", soldier="Ash")
    assert "Ash: Move to Bog" in considered.text
