"""Deploy a Bipod."""

from collections.abc import Iterator

from engine.cards.gear import GearKeyword
from engine.errors import Refusal, Rule
from engine.rules.bills import Bill
from engine.rules.gear import carried
from engine.rules.plans import Plan
from engine.rules.wounds import able, unsuppressed
from engine.state.actions import DeployBipod
from engine.state.board import Board
from engine.state.events.soldiers import GearHandled
from engine.state.game import Game
from engine.state.given import Given


class DeployBipodPlan(Plan[DeployBipod]):
    def __init__(self, board: Board, action: DeployBipod) -> None:
        self.soldier = unsuppressed(board, action.soldier)
        self.weapon = carried(self.soldier, action.weapon)
        if GearKeyword.BIPOD not in self.weapon.card.keywords:
            raise Refusal(Rule.BIPOD, f"{self.weapon.name} has no Bipod.")
        if self.weapon.bipod:
            raise Refusal(Rule.BIPOD, f"{self.weapon.name} is already on its Bipod.")
        self.bill = Bill.of(self.soldier)

    @staticmethod
    def options(board: Board, given: Given) -> Iterator[DeployBipod]:
        for soldier in able(board):
            for weapon in soldier.gear_with(GearKeyword.BIPOD):
                yield DeployBipod(soldier.number, weapon.serial)

    def perform(self, game: Game) -> None:
        self.weapon.bipod = self.weapon.used = True
        game.tell(GearHandled(self.soldier.tag, "bipod", self.weapon.name))
