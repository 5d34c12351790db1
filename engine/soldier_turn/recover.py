"""Remove 1 Suppress."""

from collections.abc import Iterator

from engine.errors import Refusal, Rule
from engine.rules import wounds
from engine.rules.bills import Bill
from engine.rules.plans import Plan
from engine.state.actions import Recover
from engine.state.board import Board
from engine.state.game import Game


class RecoverPlan(Plan[Recover]):
    def __init__(self, board: Board, action: Recover) -> None:
        self.soldier = board.soldier(action.soldier)
        if not self.soldier.suppress:
            raise Refusal(Rule.SUPPRESS, f"{self.soldier.name} is not Suppressed.")
        self.bill = Bill.of(self.soldier)

    @staticmethod
    def options(board: Board) -> Iterator[Recover]:
        return (Recover(soldier.number) for soldier in board.living if soldier.suppress)

    def perform(self, game: Game) -> None:
        wounds.add_suppress(game, self.soldier, -1)
