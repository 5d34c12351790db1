"""One user at one table, for one interaction."""

from dataclasses import dataclass, replace
from hashlib import sha256

from bot.store.records import Seat, Status
from bot.tables import play
from bot.tables.repository import TableRepository
from bot.tables.state import Draft, User
from bot.tables.table import Table
from engine.advice.quote import Quote
from engine.state.actions import Payment
from engine.state.view import View


@dataclass(frozen=True, slots=True)
class PlayerContext:
    tables: TableRepository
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
        question = self.table.state.decision if self.table.board.pending else None
        return sha256(repr((offer, question)).encode()).hexdigest()[:12]
