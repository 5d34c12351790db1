"""A campaign in the real process, killed between storing a step and telling of it."""

import asyncio
import signal
from contextlib import suppress

import pytest

from bot.tables import lobby
from bot.tables.campaign import briefings
from bot.tables.packs import FrozenPack
from bot.tables.state import User
from tests.chat.campaign.kit import tour_pack
from tests.loopback.server import SEND
from tests.loopback.venue import Gone, Player, Venue

pytestmark = pytest.mark.process


async def killed_before_it_posts(venue, interaction):
    held = venue.discord.hold(SEND)
    doing = asyncio.create_task(interaction)
    await venue.discord.until(lambda: held.hits)
    await venue.process.stop(signal.SIGKILL)
    held.release.set()
    with suppress(Gone):
        await doing
    await venue.process.start()
    await venue.settled()


async def test_a_result_and_the_next_briefing_each_come_once(process, tables):
    venue = Venue(process, tables)
    ann, host = Player(venue, 1), User(1, "Ann")
    row, chosen = briefings.first(tour_pack(), "tour", tables.clock())
    await tables.create(1, venue.id, host, chosen, FrozenPack.of(tour_pack()), campaign=row)
    async with tables.edit(venue.id) as table:
        lobby.start(table, host)
        table.board.turns_left = 1
        table.show_game()
    await process.start()
    await venue.settled()

    await ann.slash("done")
    await killed_before_it_posts(venue, ann.slash("confirm"))
    told = venue.post
    assert "**Cost** · Rain" in told.text
    await killed_before_it_posts(venue, ann.click(told, "On to Dam"))
    assert "briefed already" in (await ann.press(told, told.button("On to Dam")["custom_id"])).text

    table = await venue.table()
    assert (table.mission.id, table.lobby.orders.twists.count("rain")) == (2, 1)
    assert [(each.missions, each.merit) for each in table.progress.roster[:2]] == [(1, 1)] * 2
    assert "## Dam" in venue.post.text
    assert "Traceback" not in process.log
