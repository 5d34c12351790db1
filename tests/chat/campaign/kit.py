"""The Tour, and ending its missions without playing them."""

from functools import cache
from pathlib import Path

import engine
from engine.state.board import Outcome
from engine.state.pieces import Wound
from tests.chat.club import frozen_pack

TOUR = Path(__file__).with_name("tour.toml").read_text(encoding="utf-8")


@cache
def tour_pack():
    return engine.load_pack(TOUR, frozen_pack())


async def begin(club, *names, start=True, **options):
    host, *guests = players = [club.player(name) for name in names]
    await host.slash("campaign new", **options)
    for guest in guests:
        await guest.slash("mission join")
    if start:
        await host.slash("mission start")
    return players


async def finish(club, won=True, alarm=False, wounds=()):
    """Wounds go to each Soldier in turn. Returns the post that tells what came of it."""

    def end(game):
        board = game.board
        board.alarm_turn = 1 if alarm else None
        for soldier, size in zip(board.soldiers, wounds, strict=False):
            soldier.wounds += [Wound(size)] * bool(size)
            soldier.down = not soldier.health
        lost = Outcome.OUT_OF_TIME if board.living else Outcome.ALL_DOWN
        board.outcome = Outcome.EXTRACTED if won else lost

    await club.arrange(end)
    return club.post


async def abandon(player):
    return await player.click(await player.slash("mission abandon"), "Abandon")


async def progress(club):
    latest = await club.bot.tables.store.campaigns.latest_mission(club.channel.id)
    return (await club.bot.tables.load(club.channel.id, latest)).progress


async def crews(club):
    table = await club.table()
    return {seat.name: [table.name_of(n) for n in seat.soldiers] for seat in table.seats}
