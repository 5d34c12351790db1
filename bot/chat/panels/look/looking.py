"""Hands, the board, the mission's status and the dice. Anyone in the channel may look."""

from bot.chat.panels.look import inspecting
from bot.chat.runtime.context import PlayerContext
from bot.chat.ui.formatting import link, mention, picture, waited_for, who
from bot.chat.ui.intents import Share
from bot.chat.ui.layout import as_text
from bot.chat.ui.paging import PAGE, page_of, paged
from bot.chat.ui.screens import PRIMARY, Button, Control, Screen, Verb
from bot.narration import status
from bot.narration.chronicle import in_detail
from bot.narration.text import pages, plain
from bot.store.records import Seat, Status
from bot.tables import seating
from bot.tables.table import Table
from engine.queries import listed


def hand(ctx: PlayerContext, control: Control | None = None) -> Screen:
    """Hands are open to teammates, so all are shown, the player's own first. One is drawn."""
    table, view = ctx.table, ctx.view
    seat = table.find_seat(ctx.user.id)
    own = seat.soldiers if seat else []
    holders = sorted((s for s in view.soldiers if s.hand), key=lambda s: s.number not in own)
    listings = ([f"### {plain(s.name)}", *status.hand(view, s)] for s in holders)
    hands = [part for lines in listings for part in pages(lines, PAGE)]
    asked = control.number if control else 0
    screen = paged(hands or ["Nobody holds a card."], Verb.HAND, asked, page_of(control))
    if holders:
        pictured = next((s for s in holders if s.number == asked), holders[0])
        screen.blocks.insert(0, inspecting.held_by(table, pictured))
        others = [s for s in holders if s is not pictured]
        screen.buttons(*(Button(f"{s.name}'s cards", Control(Verb.HAND, s.number)) for s in others))
    if seat and table.status is Status.PLAYING:
        screen.buttons(Button("Act", Control(Verb.ACT), PRIMARY), *_sharing(table, seat))
    return screen


def _sharing(table: Table, seat: Seat) -> list[Button]:
    asks = table.state.asks_owners and seat.number not in table.state.always_allow
    choices = {
        "Stop teammates paying with my cards": Share(False),
        "Let teammates pay with my cards": Share(True),
        **({"Have teammates ask first": Share(True, ask=True)} if table.state.asks_owners else {}),
    }
    now = Share(seat.shares, ask=asks and seat.shares)
    return [
        Button(label, does) for label, does in choices.items() if does != now and table.seats[1:]
    ]


def share(ctx: PlayerContext, intent: Share) -> Screen:
    seating.share(ctx.table, ctx.seat, intent.shares, ask=intent.ask)
    may = "have to ask before they" if intent.ask else "may" if intent.shares else "may no longer"
    news = f"Teammates {may} pay with your cards and XP. Hands are always open to see."
    return hand(ctx).led_by(news) if ctx.table.status is Status.PLAYING else Screen().say(news)


def board(ctx: PlayerContext, *, whole_route: bool) -> Screen:
    return Screen([picture(ctx.table, ctx.view, whole_route=whole_route)])


def board_text(ctx: PlayerContext, control: Control | None = None) -> Screen:
    lines = as_text(picture(ctx.table, ctx.view)).splitlines()
    return paged(lines, Verb.BOARD, 0, page_of(control))


async def details(ctx: PlayerContext, control: Control) -> Screen:
    entries = await ctx.tables.entries(ctx.table, post=control.number)
    lines = await ctx.off_loop(list[str], in_detail(entries, who(ctx.table)))
    lines = lines or ["Nothing has happened yet."]
    return paged(lines, Verb.DETAILS, control.number, page_of(control))


def mission_status(ctx: PlayerContext) -> Screen:
    table = ctx.table
    screen = Screen().say(f"### {plain(table.title)}", *_progress(ctx))
    screen.say(*(f"Seat {seat.number}: {_seat_line(table, seat)}" for seat in table.seats))
    if table.post.message_id:
        screen.say(f"[Go to the newest post]({link(table)})")
    if table.status is Status.LOBBY:
        screen.buttons(Button("Join", Control(Verb.JOIN)), Button("Start", Control(Verb.START)))
    elif table.status is Status.PLAYING:
        screen.buttons(Button("Act", Control(Verb.ACT), PRIMARY))
    return screen


def _seat_line(table: Table, seat: Seat) -> str:
    def named(soldiers: list[int]) -> str:
        return plain(listed([table.name_of(soldier) for soldier in soldiers]))

    crew = named(table.living(seat))
    if table.status is not Status.PLAYING:
        return f"{mention(seat)} runs {crew or 'no Soldier'}"
    if crew and table.on_autopilot(seat):
        return f"{mention(seat)} has lent {crew} to the autopilot"
    lent = [soldier for soldier, lender in table.state.loans.items() if lender == seat.number]
    parts = [f"runs {crew} · {seat.readiness}"] * bool(crew)
    parts += [
        f"has lent {named(own)} to {mention(mate)}"
        for mate in table.seats
        if (own := [soldier for soldier in mate.soldiers if soldier in lent])
    ]
    return f"{mention(seat)} {' · '.join(parts) or 'runs no Soldier'}"


def _progress(ctx: PlayerContext) -> list[str]:
    table = ctx.table
    if table.status in (Status.LOBBY, Status.ABANDONED):
        return ["Waiting to start." if table.status is Status.LOBBY else "Abandoned."]
    view = ctx.view
    if view.outcome:
        return [status.OUTCOMES[view.outcome]]
    return [
        f"Turn {view.turn} · {status.headline(view)}",
        f"🎯 {plain(status.goal(view))}",
        *status.runners(view),
        f"Waiting for {waited_for(table)}.",
    ]
