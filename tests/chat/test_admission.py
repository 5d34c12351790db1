"""Who is let in. tests/loopback shows the same on the real process."""

import asyncio

from bot.chat.runtime.admission import MOST_COMMANDS, WINDOW, Admission, Allowance
from bot.chat.ui import addresses
from bot.chat.ui.screens import Control, Verb
from tests.chat.club import Shown


def test_an_allowance_is_each_users_own_and_comes_back():
    allowance = Allowance(2)
    assert [allowance.spend(1, now=100) for _ in range(3)] == [None, None, WINDOW]
    assert allowance.spend(2, now=100) is None
    assert allowance.spend(1, now=101 + WINDOW) is None


def test_only_so_many_users_and_interactions_are_remembered(monkeypatch):
    monkeypatch.setattr("bot.chat.runtime.admission.REMEMBERED", 2)
    allowance, admission = Allowance(1), Admission()
    arrivals = 1, 2, 1, 3, 4, 1
    fresh = [True, True, False, True, True, True]
    assert [allowance.spend(user, now=100) is None for user in arrivals] == fresh
    assert list(map(admission.first_time, arrivals)) == fresh


def test_nobody_is_limited_unless_the_bot_is_run_for_real():
    admission = Admission()
    assert not any(admission.objection(1) for _ in range(MOST_COMMANDS + 1))
    admission.rationed = True
    assert [bool(admission.objection(1)) for _ in range(MOST_COMMANDS + 1)].count(True) == 1
    assert not all(admission.may_suggest(1) for _ in range(1000))


async def test_closing_waits_for_those_inside_and_lets_nobody_in():
    admission = Admission()
    with admission.inside():
        closing = asyncio.create_task(admission.close())
        await asyncio.sleep(0)
        assert "restarting" in admission.objection(1)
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
