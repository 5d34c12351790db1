"""A table's board, players, times and links, as a message shows them."""

from collections.abc import Sequence
from datetime import datetime

from discord.utils import TimestampStyle, format_dt

from bot.chat.ui.screens import BoardPicture
from bot.narration import briefing
from bot.narration.changes import Changes
from bot.narration.chronicle import StoryEntry, Who
from bot.render import SeatLabel
from bot.store.records import Guest, Readiness, Seat
from bot.tables import turns
from bot.tables.state import Access
from bot.tables.table import Table
from engine.queries import brief, count, levels, listed
from engine.state.view import View

ACCESS = {
    Access.ASK: "**Ask to join** · After the start, joining takes a player's yes.",
    Access.OPEN: "**Open table** · Anyone may join, after the start too.",
    Access.INVITE: "**Invite-only** · The host invites players with `/mission invite`.",
}


def picture(
    table: Table,
    view: View,
    *,
    live: bool = True,
    whole_route: bool = False,
    told: Sequence[StoryEntry] = (),
) -> BoardPicture:
    """The board, marked with what was `told` since the last one."""
    seats = {
        soldier: SeatLabel(
            "Autopilot" if live and table.on_autopilot(seat) else seat.name,
            seat.readiness.upper() if live and seat.readiness is not Readiness.ACTING else "",
            f"Seat {seat.number}",
        )
        for seat in table.seats
        for soldier in seat.soldiers
    }
    changes = Changes.of(event for entry in told if not entry.undone for event in entry.events)
    return BoardPicture(view, seats, table.title, whole_route, changes)


def mention(seat: Seat | Guest) -> str:
    """Shows the player's name. It pings only where the publisher allows it."""
    if isinstance(seat, Guest):
        return "Someone" if seat.erased else f"<@{seat.user_id}>"
    return f"empty seat {seat.number}" if seat.vacant else f"<@{seat.user_id}>"


def waited_for(table: Table) -> str:
    if turns.waits_for_lent(table):
        return "the lent Soldiers"
    return listed([mention(seat) for seat in turns.waited_on(table)])


def who(table: Table) -> Who:
    seats = {each.number: mention(each) for each in table.people}
    return lambda number: seats.get(number, f"Seat {number}")


def when(moment: datetime, style: TimestampStyle = "R") -> str:
    """Discord shows it in each reader's own time zone."""
    return format_dt(moment, style)


def link(table: Table) -> str:
    mission = table.mission
    parts = filter(None, [mission.guild_id, mission.channel_id, table.post.message_id])
    return f"https://discord.com/channels/{'/'.join(map(str, parts))}"


def pace_of(table: Table) -> str:
    hours = table.lobby.deadline_hours
    deadline = f"A turn may take {count(hours, 'hour')}." if hours else "There is no deadline."
    if table.by_post:
        return f"**By post** · I ping whoever is waited for, as their `/prefs` allow. {deadline}"
    return f"**Live** · {deadline}"


def hardship(table: Table, level: int) -> str:
    """Plain text: what a level of the table's mission adds to the one below it."""
    defence = brief(table.pack, table.lobby.orders).defence
    return briefing.twists(levels.added_at(table.pack, level), defence)
