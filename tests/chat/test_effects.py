"""Rerolls, healing, area Pins and effects on entry, played by either means and told."""

import pytest

from engine.state import actions as act
from engine.state.actions import Play
from engine.state.pieces import Wound
from tests.chat.driver import ByCommand, ByControl
from tests.engine.kit import ASH, BIRCH, FULL_PACK, Table

pytestmark = pytest.mark.parametrize("way", [ByCommand, ByControl])


@pytest.fixture
def pack():
    return FULL_PACK


def holding(card):
    t = Table(ASH, BIRCH)
    t.deal(FULL_PACK.cards[card])
    for slot in t.board.slots[1:3]:
        slot.card = FULL_PACK.locations["wire"]
    return t


async def told(club, way, position, action):
    driver = way(club, await club.begin("Ann", "Bo"))
    await club.set_out(position)
    await driver.do(action)
    return club.post.text


async def test_a_wound_on_entry(club, way):
    assert "takes 2 wounds: Health 4" in await told(club, way, holding("salve"), act.Move(1, 2))


async def test_healing(club, way):
    t = holding("salve")
    t.one.wounds.append(Wound(3))
    assert "heals 2 wounds: Health 5" in await told(club, way, t, act.PlayCard(Play(1, "salve"), 1))


async def test_pinning_a_location(club, way):
    t = holding("dazzle")
    t.unrevealed()
    t.unrevealed()
    text = await told(club, way, t, act.PlayCard(Play(1, "dazzle"), 1, "A"))
    assert "**A** and **B** are pinned" in text


async def test_a_reroll(club, way):
    t = holding("retry")
    t.set_running(t.unrevealed(slot=3), 5)
    text = await told(club, way, t, t.attack(cards=(Play(1, "retry"),), mode=1))
    assert ", then " in text
