"""The shape that every action takes."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from contextlib import suppress
from typing import ClassVar, Generic, TypeVar

from engine.errors import Refusal, Rule
from engine.rules.bills import Bill
from engine.rules.payment import Cost, settle
from engine.state.actions import Payment
from engine.state.board import Board
from engine.state.game import Game
from engine.state.given import ANYTHING, Given

A = TypeVar("A")
D = TypeVar("D")


class Plan(ABC, Generic[A]):
    """An action that the rules allow. Building one is the action's only check.

    It reads the face-up board alone, so a refusal can neither change nor reveal anything.
    """

    answers: ClassVar[tuple[type, ...]] = (type(None),)  # what may be pending
    means: ClassVar[tuple[str, ...]] = ()  # the fields that say how it is done, and not what
    listed: ClassVar[bool] = True  # among all the legal actions, and not only when asked for
    bill: Bill

    @abstractmethod
    def __init__(self, board: Board, action: A) -> None:
        """Set `bill`, or raise a Refusal."""

    @staticmethod
    @abstractmethod
    def options(board: Board, given: Given) -> Iterable[A]:
        """The candidates worth checking: each Soldier, target and means that might be legal."""

    @abstractmethod
    def perform(self, game: Game) -> None:
        """Carry the action out. The bill has been paid."""

    def price(self, cost: Cost) -> tuple[float, ...]:
        """Of two ways to do the same thing, the lower is proposed."""
        return len(cost.xp), cost.cards

    @classmethod
    def possible(cls, board: Board) -> bool:
        for action in cls.options(board, ANYTHING):
            with suppress(Refusal):
                settle(board, cls(board, action).bill, Payment())
                return True
        return False


def pending(board: Board, kind: type[D]) -> D:
    if not isinstance(board.pending, kind):
        raise Refusal(Rule.DECISIONS, "That does not answer what is being asked.")
    return board.pending
