"""One user at one table, for one interaction."""

from dataclasses import dataclass
from hashlib import sha256

from bot.chat.screens import Picture
from bot.render import SeatLabel
from bot.store.records import Readiness, Seat, Status
from bot.tables import play
from bot.tables.room import Room
from bot.tables.state import Denied, Draft, User
from bot.tables.table import Table
from engine.advice.quote import Quote
from engine.errors import Refusal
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
    def soldiers(self) -> list[int]:
        """The living Soldiers of a player in a mission that is being played."""
        self.table.require(Status.PLAYING)
        return self.table.living(self.seat)

    def price(self, draft: Draft) -> Quote:
        return play.price(self.table, self.seat, draft)

    def allows(self, draft: Draft) -> bool:
        try:
            self.price(draft)
        except REFUSALS:
            return False
        return True

    def fingerprint(self, offer: Quote) -> str:
        """Changes with the cost or the odds, and from one decision to the next."""
        question = self.table.floor.decision if self.table.board.pending else None
        return sha256(repr((offer, question)).encode()).hexdigest()[:12]


def picture(table: Table, view: View, *, live: bool = True, whole_route: bool = False) -> Picture:
    seats = {
        soldier: SeatLabel(
            seat.name,
            seat.readiness.upper() if live and seat.readiness is not Readiness.ACTING else "",
            f"Seat {seat.number}",
        )
        for seat in table.seats
        for soldier in seat.soldiers
    }
    return Picture(view, seats, table.title, whole_route)


def mention(seat: Seat) -> str:
    """Shows the player's name. It pings only where the publisher allows it."""
    return f"<@{seat.user_id}>"
