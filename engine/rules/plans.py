"""The shape that every action takes."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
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

    @abstractmethod
    def perform(self, game: Game) -> None:
        """Carry the action out. The bill has been paid."""

    @classmethod
    def allows(cls, board: Board, action: A, payment: Payment) -> bool:
        try:
            return affordable(board, cls(board, action).bill, payment)
        except Refusal:
            return False

    @classmethod
    def sift(cls, board: Board, candidates: Iterable[A], payment: Payment) -> Iterable[A]:
        """The candidates that are legal. An override first fits each to what can be paid."""
        return [action for action in candidates if cls.allows(board, action, payment)]

    @classmethod
    def possible(cls, board: Board) -> bool:
        return any(cls.sift(board, cls.options(board), Payment()))


def pending(board: Board, kind: type[D]) -> D:
    if not isinstance(board.pending, kind):
        raise Refusal(Rule.DECISIONS, "That does not answer what is being asked.")
    return board.pending
