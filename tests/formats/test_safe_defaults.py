"""A mission from an earlier release gets today's safe defaults."""

from tests.loopback.venue import Player
from tests.releases import test_samples

players = test_samples.players


async def test_a_stranger_has_to_ask_to_join_a_mission_in_play(players):
    venue = players["undoable"].venue
    seats = (await venue.table()).seats
    await Player(venue, 424242).slash("mission join")
    table = await venue.table()
    assert (table.seats, table.lobby.access) == (seats, "ask")
