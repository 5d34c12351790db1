"""Who is let in. tests/loopback shows the same door on the real process."""

import asyncio

from bot.chat import addresses
from bot.chat.door import MOST_COMMANDS, WINDOW, Allowance, Door
from bot.chat.screens import Control, Verb
from tests.chat.club import Shown


def test_an_allowance_is_each_users_own_and_comes_back():
    allowance = Allowance(2)
    assert [allowance.spend(1, now=100) for _ in range(3)] == [None, None, WINDOW]
    assert allowance.spend(2, now=100) is None
    assert allowance.spend(1, now=101 + WINDOW) is None


def test_only_so_many_users_and_interactions_are_remembered(monkeypatch):
    monkeypatch.setattr("bot.chat.door.REMEMBERED", 2)
    allowance, door = Allowance(1), Door()
    arrivals = 1, 2, 1, 3, 4, 1
    fresh = [True, True, False, True, True, True]
    assert [allowance.spend(user, now=100) is None for user in arrivals] == fresh
    assert list(map(door.first_time, arrivals)) == fresh


def test_nobody_is_limited_unless_the_bot_is_run_for_real():
    door = Door()
    assert not any(door.objection(1) for _ in range(MOST_COMMANDS + 1))
    door.rationed = True
    assert [bool(door.objection(1)) for _ in range(MOST_COMMANDS + 1)].count(True) == 1
    assert not all(door.may_suggest(1) for _ in range(1000))


async def test_closing_waits_for_those_inside_and_lets_nobody_in():
    door = Door()
    with door.inside():
        closing = asyncio.create_task(door.close())
        await asyncio.sleep(0)
        assert "restarting" in door.objection(1)
        assert not closing.done()
    await closing


async def test_snooze_does_nothing_from_another_channel(club):
    other = club.guild.create_text_channel("other")
    (ann,) = await club.begin("Ann", pace="post")
    await ann.slash("mission new", other)
    before, mission = await club.stored(), (await club.table()).mission.id
    custom_id = str(addresses.PublicAddress(mission, Control(Verb.SNOOZE, 12)))
    ping = Shown(club.post, [{"type": 2, "label": "Snooze", "custom_id": custom_id}], private=False)
    answer = await ann.click_late(ping, "Snooze", on=club.posts(other)[-1])
    assert "no mission in this channel" in answer.text
    assert await club.stored() == before
