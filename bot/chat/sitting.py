"""One user at one table, for one interaction."""

from dataclasses import dataclass, replace
from datetime import datetime
from hashlib import sha256

from discord.utils import TimestampStyle, format_dt

from bot.chat.screens import Picture
from bot.narration.chronicle import Who
from bot.render import SeatLabel
from bot.store.records import Readiness, Seat, Status
from bot.tables import play
from bot.tables.room import Room
from bot.tables.state import Denied, Draft, User
from bot.tables.table import Table
from engine.advice.quote import Quote
from engine.errors import Refusal
from engine.rules.wording import count
from engine.state.actions import Payment
from engine.state.view import View

REFUSALS = (Refusal, Denied)


@dataclass(frozen=True, slots=True)
class Sitting:
    room: Room
    table: Table
    user: User
    values: tuple[str, ...] = ()  # what was chosen in a select

    @property
    def seat(self) -> Seat:
        return self.table.seat_of(self.user.id)

    @property
    def view(self) -> View:
        return self.table.view

    @property
    def payment(self) -> Payment:
        return self.table.payment(self.seat)

    @property
    def last_resort(self) -> Payment:
        """To ask what the player could pay for, if they chose the discards themselves."""
        return replace(self.payment, last_resort=True)

    @property
    def soldiers(self) -> list[int]:
        """The living Soldiers of a player in a mission that is being played."""
        self.table.require(Status.PLAYING)
        return self.table.living(self.seat)

    def price(self, draft: Draft) -> Quote:
        return play.price(self.table, self.seat, draft)

    def allows(self, draft: Draft) -> bool:
        seat = self.table.find_seat(self.user.id)
        return seat is not None and play.allows(self.table, seat, draft)

    def fingerprint(self, offer: Quote) -> str:
        """Changes with the cost or the odds, and from one decision to the next."""
        question = self.table.floor.decision if self.table.board.pending else None
        return sha256(repr((offer, question)).encode()).hexdigest()[:12]


def picture(table: Table, view: View, *, live: bool = True, whole_route: bool = False) -> Picture:
    seats = {
        soldier: SeatLabel(
            "Autopilot" if live and table.on_autopilot(seat) else seat.name,
            seat.readiness.upper() if live and seat.readiness is not Readiness.ACTING else "",
            f"Seat {seat.number}",
        )
        for seat in table.seats
        for soldier in seat.soldiers
    }
    return Picture(view, seats, table.title, whole_route)


def mention(seat: Seat) -> str:
    """Shows the player's name. It pings only where the publisher allows it."""
    return f"empty seat {seat.number}" if seat.vacant else f"<@{seat.user_id}>"


def who(table: Table) -> Who:
    seats = {seat.number: mention(seat) for seat in table.seats}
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
