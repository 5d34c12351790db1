"""Hold the Line: spread out between two flanks, and let no Hostile outlast a turn."""

from collections.abc import Iterator

from engine.missions.routes.defence import Defence
from engine.rules.bills import Bill
from engine.rules.plans import Plan, pending
from engine.state.actions import Deploy
from engine.state.board import Board
from engine.state.decisions import Deploying
from engine.state.events.soldiers import Deployed
from engine.state.game import Game
from engine.state.given import Given
from engine.state.pieces import Slot


class HoldTheLine(Defence):
    def lay(self, game: Game) -> None:
        self._lay_path(game, lambda location: location.reinforce is not None)

    def checkpoint(self) -> list[int]:
        return [slot.number for slot in self.board.slots]

    def reinforces(self, slot: Slot) -> bool:
        return True

    def begin_soldier_turn(self, game: Game) -> None:
        if self.board.turn == 1:
            game.do_next(*(Deploying(soldier.number) for soldier in self.board.soldiers))


class DeployPlan(Plan[Deploy]):
    answers = (Deploying,)

    def __init__(self, board: Board, action: Deploy) -> None:
        self.soldier = board.soldier(pending(board, Deploying).soldier)
        self.slot = board.slot(action.slot)
        self.bill = Bill()

    @staticmethod
    def options(board: Board, given: Given) -> Iterator[Deploy]:
        """The default spreads the squad evenly along the line."""
        share = len(board.slots) / len(board.soldiers)
        even = int((pending(board, Deploying).soldier - 0.5) * share) + 1
        return map(Deploy, dict.fromkeys([even, *(slot.number for slot in board.slots)]))

    def perform(self, game: Game) -> None:
        self.soldier.slot = self.slot.number
        game.tell(Deployed(self.soldier.tag, self.slot.name))
