"""The shape that every action takes."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from typing import ClassVar, Generic, TypeVar

from engine.errors import Refusal, Rule
from engine.rules.bills import Bill
from engine.rules.payment import affordable
from engine.state.actions import Payment
from engine.state.board import Board
from engine.state.game import Game

A = TypeVar("A")
D = TypeVar("D")


class Plan(ABC, Generic[A]):
    """An action that the rules allow. Building one is the action's only check.

    It reads the face-up board alone, so a refusal can neither change nor reveal anything.
    """

    answers: ClassVar[tuple[type, ...]] = (type(None),)  # what may be pending
    bill: Bill

    @abstractmethod
    def __init__(self, board: Board, action: A) -> None:
        """Set `bill`, or raise a Refusal."""

    @staticmethod
    @abstractmethod
    def options(board: Board) -> Iterable[A]:
        """The candidates worth checking: every verb, Soldier and target that might be legal."""

    @staticmethod
    def afford(board: Board, action: A, payment: Payment) -> A:
        """A candidate, with the cards or means that suit what is on offer to pay with."""
        return action

    @abstractmethod
    def perform(self, game: Game) -> None:
        """Carry the action out. The bill has been paid."""

    @classmethod
    def listed(cls, board: Board, candidate: A, payment: Payment) -> A | None:
        """A candidate as it goes on the legal list, if it does."""
        action = cls.afford(board, candidate, payment)
        try:
            bill = cls(board, action).bill
        except Refusal:
            return None
        return action if affordable(board, bill, payment) else None

    @classmethod
    def legal(
        cls, board: Board, payment: Payment, only: Callable[[A], bool] | None = None
    ) -> Iterator[A]:
        for candidate in filter(only, cls.options(board)):
            if action := cls.listed(board, candidate, payment):
                yield action


def pending(board: Board, kind: type[D]) -> D:
    if not isinstance(board.pending, kind):
        raise Refusal(Rule.DECISIONS, "That does not answer what is being asked.")
    return board.pending
