"""Each new week is announced once, and only where a moderator has asked."""

from datetime import timedelta

import pytest

from tests.chat.challenge.week import NEXT_MONDAY, channel_in, go_to, play

WEEK, MINUTE = timedelta(weeks=1), timedelta(minutes=1)


@pytest.fixture
async def mo(club):
    mo = club.player("Mo", manage_channels=True)
    await mo.slash("challenge announce")
    return mo


def weeks(club):
    return [post.text.splitlines()[0].partition("week of ")[2] for post in club.posts()]


def sends(club):
    return len(club.requests("POST", f"/channels/{club.channel.id}/messages"))


def fail(club, **how):
    club.env.inject_error("POST", f"/channels/{club.channel.id}/messages", times=None, **how)


async def test_nothing_is_posted_unless_a_moderator_asks(club, dealt):
    assert "Only someone who" in (await club.player("Ann").slash("challenge announce")).text
    await go_to(club, NEXT_MONDAY + WEEK)
    assert (club.posts(), dealt) == ([], [])


async def test_each_week_is_posted_once_through_restarts_and_second_thoughts(club, mo):
    await club.restart()
    await mo.slash("challenge announce", on=False)
    assert "has been posted" in (await mo.slash("challenge announce")).text
    await go_to(club, NEXT_MONDAY - MINUTE)
    assert weeks(club) == ["5 January 2026"]
    await club.restart()
    await go_to(club, NEXT_MONDAY + MINUTE)
    await club.restart()
    assert weeks(club) == ["5 January 2026", "12 January 2026"]
    assert "no longer" in (await mo.slash("challenge announce", on=False)).text
    await go_to(club, NEXT_MONDAY + 2 * WEEK)
    assert sends(club) == 2


async def test_after_weeks_off_only_the_current_one_is_posted(club, mo):
    await club.bot.announcer.close()
    await go_to(club, NEXT_MONDAY + 2 * WEEK)
    await club.restart()
    assert weeks(club) == ["5 January 2026", "26 January 2026"]


async def test_it_names_last_weeks_best_with_no_ping_and_its_buttons_work(club, mo):
    await play(ann := club.player("Ann"))
    await go_to(club, NEXT_MONDAY)
    assert ann.mention in club.post.text.partition("Best of last week")[2]
    assert club.pings() == []
    assert "Past winners" in (await ann.click(club.post, "Standings")).text
    thread = channel_in(club, await ann.click(club.post, "Play"))
    assert "12 January" in club.posts(thread)[0].text
    await club.forbid(create_private_threads=True)
    assert "cannot open a private thread" in (await mo.click(club.post, "Play")).text


async def test_a_missing_permission_is_named_at_once(club):
    await club.forbid(send_messages=True)
    answer = await club.player("Mo", manage_channels=True).slash("challenge announce")
    assert "Send Messages" in answer.text
    assert await club.bot.tables.store.announcements.next_due() is None


@pytest.mark.parametrize(("status", "code", "tries"), [(403, 50013, 2), (404, 10003, 1)])
async def test_a_lost_permission_costs_one_try_a_week_and_a_lost_channel_one_in_all(
    club, mo, status, code, tries
):
    fail(club, status=status, code=code)
    await go_to(club, NEXT_MONDAY + 2 * WEEK - MINUTE)
    assert sends(club) == 1 + tries


async def test_an_outage_or_busy_thinkers_only_delay_it(club, mo, thinkers):
    thinkers.busy = True
    await go_to(club, NEXT_MONDAY + MINUTE)
    thinkers.busy = False
    fail(club, status=503)
    await go_to(club, NEXT_MONDAY + 15 * MINUTE)
    assert weeks(club) == ["5 January 2026"]
    club.env.backend.faults.clear()
    await go_to(club, NEXT_MONDAY + 30 * MINUTE)
    assert weeks(club) == ["5 January 2026", "12 January 2026"]
