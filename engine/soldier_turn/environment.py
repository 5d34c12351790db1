"""The Environment step."""

from collections.abc import Iterator

from engine.cards.effects import Stat
from engine.errors import Refusal, Rule
from engine.rules import wounds
from engine.rules.bills import Bill
from engine.rules.modifiers import bonuses
from engine.rules.plans import Plan, pending
from engine.state.actions import Endure, Hardship
from engine.state.board import Board
from engine.state.decisions import EnvironmentRoll, Exposed
from engine.state.events.soldiers import EnvironmentRolled, HardySpent, Roll
from engine.state.game import Game
from engine.state.given import Given


def roll(game: Game, step: EnvironmentRoll) -> None:
    board = game.board
    soldier = board.soldier(step.soldier)
    place = board.slot(soldier.slot).card
    if not (place and (environment := place.environment)):
        return
    result = Roll(game.roll(), bonuses(board, soldier, Stat.ENVIRONMENT))
    game.tell(EnvironmentRolled(soldier.tag, environment.name, result, environment.need))
    if result.total < environment.need:
        board.pending = Exposed(soldier.number, environment.name)


class EndurePlan(Plan[Endure]):
    answers = (Exposed,)

    def __init__(self, board: Board, action: Endure) -> None:
        exposed = pending(board, Exposed)
        self.soldier = board.soldier(exposed.soldier)
        self.environment, self.hardship = exposed.environment, action.hardship
        if self.hardship is Hardship.HARDY and not self.soldier.hardy.get(self.environment):
            raise Refusal(
                Rule.ENVIRONMENT,
                f"{self.soldier.name} has no Hardy counter for {self.environment}.",
            )
        self.bill = Bill()

    @staticmethod
    def options(board: Board, given: Given) -> Iterator[Endure]:
        return map(Endure, Hardship)

    def perform(self, game: Game) -> None:
        match self.hardship:
            case Hardship.HARDY:
                self.soldier.hardy[self.environment] -= 1
                game.tell(HardySpent(self.soldier.tag, self.environment))
            case Hardship.SUPPRESS:
                wounds.add_suppress(game, self.soldier, 1)
            case Hardship.WOUND:
                wounds.wound(game, self.soldier, 1)
