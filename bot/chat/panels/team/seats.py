"""Changing who sits where, who hosts, and the pace."""

from bot.chat.runtime.context import PlayerContext
from bot.chat.ui.formatting import ACCESS, mention, pace_of, when
from bot.chat.ui.screens import Control, Screen, Verb, notice
from bot.store.records import Seat, Status
from bot.tables import absence, joining, schedule, seating, silence, turns
from bot.tables.state import Access, Denied, Pace, User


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


def invite(ctx: PlayerContext, newcomer: User, seat: Seat | None = None) -> Screen:
    joining.invite(ctx.table, ctx.user, newcomer, seat)
    if seated := ctx.table.find_seat(newcomer.id):
        return notice(f"{mention(seated)} has seat {seated.number} now.")
    return notice("I have invited them in this channel. Nothing changes until they accept.")


def uninvite(ctx: PlayerContext, invitee: User) -> Screen:
    joining.uninvite(ctx.table, ctx.user, invitee)
    return notice("Their invitation is withdrawn.")


def answer_guest(ctx: PlayerContext, control: Control) -> Screen:
    agreed = control.verb is Verb.ADMIT
    joining.answer(ctx.table, ctx.user, control.number, agreed=agreed)
    return notice("They have a seat." if agreed else "They stay out.", echo=True)


def relieve(ctx: PlayerContext, control: Control) -> Screen:
    """Free or lend the seat that a notice of silence was about, if it is still silent."""
    table = ctx.table
    table.require(Status.PLAYING)
    for seat in silence.silent(table):
        if table.state.waits[seat.number].question == control.number:
            return free(ctx, seat.number) if control.verb is Verb.FREE_SEAT else lend_for(ctx, seat)
    raise Denied("That player is back, or their seat has been seen to.")


def lend_for(ctx: PlayerContext, seat: Seat) -> Screen:
    absence.lend_for(ctx.table, ctx.user, seat)
    return notice(f"The autopilot plays for {mention(seat)} until they are back.")


def free(ctx: PlayerContext, number: int) -> Screen:
    absence.free(ctx.table, ctx.user, numbered(ctx, number))
    return notice(f"Seat {number} is free.")


def make_host(ctx: PlayerContext, seat: Seat) -> Screen:
    absence.make_host(ctx.table, ctx.user, seat)
    return notice(f"{mention(seat)} is the host now.")


def settings(
    ctx: PlayerContext, pace: Pace | None, hours: int | None, access: Access | None
) -> Screen:
    table = ctx.table
    if access:
        joining.set_access(table, ctx.user, access)
    if pace or hours is not None:
        schedule.configure(table, ctx.user, pace, hours)
    lobby = table.lobby
    starts_at = lobby.starts_at if table.status is Status.LOBBY else None
    return Screen().say(
        pace_of(table),
        ACCESS[lobby.access],
        f"It is scheduled for {when(starts_at, 'F')}." if starts_at else "",
        f"{mention(table.host)} is the host.",
    )
