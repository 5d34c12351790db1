"""One mission through March 2027. New York's clocks change on the 14th, London's on the 28th."""

from zoneinfo import ZoneInfo

import pytest

from tests.chat.post.watch import finish, timer_is_running

ZONES = {"Ann": "Europe/London", "Bo": "America/New_York", "Cy": "Asia/Tokyo", "Di": "Asia/Tokyo"}


@pytest.fixture
def pack():
    """The plain test pack."""


async def take_a_hint(player):
    hint = await player.slash("hint")
    if any(label.startswith("Do it") for label in hint.labels):
        await player.click(hint, "Do it")


async def test_three_players_in_three_time_zones_over_three_weeks(club, watch):
    async def play(time, *players):
        await watch.until(time)
        for player in players:
            await take_a_hint(player)
            await finish(player)

    club.channel = await club.thread()
    ann, bo, cy, di = watch.add(*map(club.player, ZONES))
    for player, zone in zip((ann, bo, cy, di), ZONES.values(), strict=True):
        await player.slash("prefs", zone=zone, quiet="22-8")
    await bo.slash("prefs", via="dm")

    # In UTC, Ann sleeps from 22 to 8, Bo from 3 to 13, and Cy and Di from 13 to 23.
    await watch.until("8 15:00")
    await ann.slash("mission new", name="Manoeuvres", pace="post", deadline=120)
    await bo.slash("mission join")
    await cy.slash("mission join")
    for player in ann, bo, cy:
        await player.slash("mission seat", share=True)
    await ann.slash("mission start")
    await play("8 20:00", ann, bo)
    await play("9 03:00", cy)
    await club.restart()
    await play("9 12:00", ann, cy)
    assert watch.news() == [
        *("8 15:00 Bo by DM", "8 15:00 Ann", "8 23:00 Cy"),
        *("9 03:00 Cy", "9 08:00 Ann"),
    ]

    # Bo forgets turn 2, and snoozes his reminder into the night.
    await watch.until("10 16:00")
    await bo.member.user.click(watch.dms(bo)[-1].message, label="Snooze 12 hours")
    await play("11 23:30", bo)
    assert watch.news() == [
        *("9 13:00 Bo by DM", "10 13:00 Bo by DM", "11 13:00 Bo by DM"),
        *("11 23:30 Bo by DM", "11 23:30 Cy"),
    ]

    # Turn 3 loses its message, and then the bot is down through two of Bo's reminders.
    await play("12 09:00", ann)
    await club.player("Mo", manage_messages=True).member.delete(watch.turn.message)
    await play("12 09:10", cy)
    assert "Soldier Turn 3" in watch.turn.text
    await watch.until("13 00:00")
    await watch.down_until("15 06:00")
    await watch.until("15 12:30")
    assert watch.news() == [
        *("12 08:00 Ann", "12 23:30 Bo by DM"),
        *("15 06:00 Cy", "15 08:00 Ann", "15 12:00 Bo by DM"),  # the others hear that Bo is silent
    ]

    # The thread has been archived meanwhile. Cy vanishes, and turn 4 runs out of time.
    club.env.inject_error("PATCH", "/channels/*/messages/*", status=400, code=50083)
    await finish(bo)
    assert not any(fault["times"] for fault in club.env.backend.faults)
    assert "Hostile Turn 3" in watch.turn.text
    await play("15 19:00", ann, bo)
    await play("20 19:00", ann, bo)
    assert watch.news() == [
        *("15 12:30 Bo by DM", "15 12:30 Ann", "15 12:30 Cy"),
        *("16 12:30 Cy", "17 12:30 Cy", "18 12:30 Bo by DM", "18 12:30 Ann", "18 12:30 Cy"),
        "20 00:30 Cy",  # a last call
        *("20 12:30 Bo by DM", "20 12:30 Ann", "20 12:30 Cy"),
    ]

    # Di takes Cy's seat in turn 5, and Ann is away for most of turn 6.
    await club.restart()
    await watch.until("24 15:00")
    await ann.slash("mission replace", player=cy.member, newcomer=di.member)
    await ann.slash("prefs", away="2027-03-29")
    await watch.until("24 22:59")
    assert [di.id] not in club.pings()
    await watch.until("24 23:00")
    assert club.pings()[-1] == [di.id]
    await di.click(watch.turn, "Accept")
    await play("25 03:00", di)
    await play("25 14:00", bo, di)
    await play("29 16:00", ann)
    await watch.until("29 23:30")
    assert watch.news() == [
        *("21 12:30 Cy", "22 12:30 Cy", "23 12:30 Cy"),
        "25 00:30 Di",  # a last call
        *("25 03:00 Di", "25 12:00 Bo by DM"),
        *("28 03:00 Di", "28 12:00 Bo by DM", "29 07:00 Ann"),
        "29 15:00 Ann",  # another
        *("29 16:00 Bo by DM", "29 16:00 Ann", "29 23:00 Di"),
    ]
    assert (await club.board()).turn == 7

    while not (await club.board()).outcome:
        await finish(ann, bo, di)
    assert not timer_is_running()
    for at, name, _ in watch.sent():
        assert 8 <= at.astimezone(ZoneInfo(ZONES[name])).hour < 22
