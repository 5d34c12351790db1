"""Changing who sits where, who hosts, and the pace."""

from bot.chat.runtime.context import PlayerContext
from bot.chat.ui.formatting import mention, pace_of
from bot.chat.ui.screens import Screen, notice
from bot.store.records import Seat, Status
from bot.tables import absence, schedule, seating, turns
from bot.tables.state import Denied, Pace, User


def numbered(ctx: PlayerContext, number: int) -> Seat:
    for seat in ctx.table.seats:
        if seat.number == number:
            return seat
    raise Denied(f"Nobody is in seat {number}.")


def hand_over(ctx: PlayerContext, soldier: int, taker: Seat) -> Screen:
    seating.hand_over(ctx.table, ctx.seat, soldier, taker)
    if ctx.table.status is Status.PLAYING:
        turns.carry_on(ctx.table)
    return notice(f"{mention(taker)} runs that Soldier now.")


def replace(ctx: PlayerContext, seat: Seat, newcomer: User) -> Screen:
    absence.replace(ctx.table, ctx.user, seat, newcomer)
    return notice(f"{mention(seat)} has seat {seat.number} now.")


def free(ctx: PlayerContext, number: int) -> Screen:
    absence.free(ctx.table, ctx.user, numbered(ctx, number))
    return notice(f"Seat {number} is free.")


def make_host(ctx: PlayerContext, seat: Seat) -> Screen:
    absence.make_host(ctx.table, ctx.user, seat)
    return notice(f"{mention(seat)} is the host now.")


def settings(ctx: PlayerContext, pace: Pace | None, hours: int | None) -> Screen:
    table = ctx.table
    if pace or hours is not None:
        schedule.configure(table, ctx.user, pace, hours)
    return Screen().say(pace_of(table), f"{mention(numbered(ctx, table.state.host))} is the host.")
