"""Opening, starting and ending games of the weekly challenge."""

from datetime import UTC, datetime

from bot.tables import journal
from engine.state.board import Outcome
from engine.state.events.mission import MissionEnded

SHUFFLE = 7_654_321_987_654_321
NEXT_MONDAY = datetime(2026, 1, 12, tzinfo=UTC)


async def go_to(club, moment):
    await club.env.advance_time((moment - club.env.now()).total_seconds())


def channel_in(club, answer):
    return club.find_channel(int(answer.text.partition("<#")[2].partition(">")[0]))


async def brief(host, *friends):
    thread = channel_in(host.club, await host.slash("challenge play"))
    for friend in friends:
        await host.slash("mission invite", thread, player=friend.member)
        await friend.slash("mission join", thread)
    return thread


async def start(host, *friends):
    await host.slash("mission start", thread := await brief(host, *friends))
    return thread


async def end(club, thread, outcome=Outcome.EXTRACTED, noise=0):
    """The less Noise, the higher the score. Returns the debrief."""
    async with club.bot.tables.edit(thread.id) as table:
        table.board.outcome, table.board.noise = outcome, noise
        journal.record(table, None, [MissionEnded(outcome)])
        table.show_game()
    await club.bot.publisher.nudge(thread.id)
    return club.posts(thread)[-1]


async def play(host, *friends, **how):
    return await end(host.club, await start(host, *friends), **how)


async def abandon(player, thread):
    await player.slash("mission abandon", thread)
    await player.slash("confirm", thread)


async def places(player):
    """The lines of this week's standings."""
    lines = (await player.slash("challenge standings")).text.splitlines()
    return [line for line in lines if line.startswith("**") and line[2].isdigit()]
