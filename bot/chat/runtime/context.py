"""One user at one table, for one interaction."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import ParamSpec, Self, TypeVar

from bot.store.records import Seat, Status
from bot.tables import play
from bot.tables.repository import TableRepository
from bot.tables.state import Denied, Draft, User
from bot.tables.table import Table
from bot.tables.workers import off_loop
from engine.errors import Refusal
from engine.queries import Quote, Way, Ways, quote_id, quote_of, ways
from engine.state.actions import Action, Answer, Held, Payment, actor
from engine.state.board import Board
from engine.state.given import Given, open_to
from engine.state.view import View

P = ParamSpec("P")
T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class PlayerContext:
    tables: TableRepository
    table: Table
    user: User
    values: tuple[str, ...] = ()  # what was chosen in a select, or typed in a form
    teammate: Seat | None = None  # whose place the user is looking from, to make a suggestion

    @property
    def seat(self) -> Seat:
        return self.teammate or self.table.seat_of(self.user.id)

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

    @property
    def board(self) -> Board:
        return play.board_for(self.table, self.seat)

    def looking_for(self, soldier: int | None) -> Self:
        """From the place of a Soldier's own player, if that is somebody else."""
        if soldier is None or soldier in self.seat.soldiers:
            return self
        return replace(self, teammate=self.table.owner(soldier))

    def looking_at(self, action: Action) -> Self:
        """From the place of whoever could take the action, if this player could not."""
        return self if open_to(self.seat.soldiers, action) else self.looking_for(actor(action))

    async def off_loop(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """A plain handler runs there already. An async one hands over whatever may be slow."""
        return await off_loop(self.table.mission.channel_id, work, *args, **kwargs)

    def ways(self, given: Given, pay: tuple[Held, ...] | None = None) -> Ways:
        """What the rules allow, with this player's means. `pay` is the discards that they named."""
        self.table.require(Status.PLAYING)
        return ways(self.board, given, replace(self.payment, discards=pay, any_copy=True))

    def permit(self, draft: Draft) -> Way:
        return play.permit(self.table, self.seat, draft)

    def quote(self, way: Way) -> Quote:
        return quote_of(self.table.board, way)

    def allows(self, draft: Draft) -> Way | None:
        with suppress(Refusal, Denied):
            return self.permit(draft)
        return None

    def answers(self) -> list[Way]:
        """The answers to the open decision that this player may give."""
        return [way for answer in play.answers(self.table) if (way := self.allows(Draft(answer)))]

    def fingerprint(self, offer: Quote) -> str:
        asked = self.board.pending or isinstance(offer.action, Answer)
        return quote_id(offer, self.table.state.decision if asked else None)
