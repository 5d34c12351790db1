"""Remove 1 Suppress."""

from collections.abc import Iterator

from engine.errors import Refusal, Rule
from engine.rules import wounds
from engine.rules.bills import Bill
from engine.rules.plans import Plan
from engine.state.actions import Recover
from engine.state.board import Board
from engine.state.game import Game
from engine.state.given import Given


class RecoverPlan(Plan[Recover]):
    def __init__(self, board: Board, action: Recover) -> None:
        self.soldier = board.soldier(action.soldier)
        if not self.soldier.suppress:
            raise Refusal(Rule.SUPPRESS, f"{self.soldier.name} is not Suppressed.")
        self.bill = Bill.of(self.soldier)

    @staticmethod
    def options(board: Board, given: Given) -> Iterator[Recover]:
        suppressed = (soldier for soldier in board.living if soldier.suppress)
        return (Recover(s.number) for s in given.soldiers(board, suppressed))

    def perform(self, game: Game) -> None:
        wounds.add_suppress(game, self.soldier, -1)
