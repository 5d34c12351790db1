"""Laying a Distraction."""

from collections.abc import Iterator

from engine.cards.gear import GearKeyword
from engine.errors import Refusal, Rule
from engine.hostile_turn.distractions import blast
from engine.rules.bills import Bill
from engine.rules.gear import expend, weapon_of
from engine.rules.plans import Plan
from engine.rules.wounds import able, unsuppressed
from engine.state.actions import LayDistraction
from engine.state.board import Board
from engine.state.events.soldiers import GearHandled
from engine.state.game import Game
from engine.state.given import Given
from engine.state.pieces import Charge


class LayDistractionPlan(Plan[LayDistraction]):
    def __init__(self, board: Board, action: LayDistraction) -> None:
        self.soldier = unsuppressed(board, action.soldier)
        self.weapon, self.card = weapon_of(self.soldier, action.weapon)
        self.slot = slot = board.slot(self.soldier.slot)
        if GearKeyword.TRIGGERED not in self.card.keywords:
            raise Refusal(Rule.DISTRACTION, f"{self.card.name} is not a Triggered weapon.")
        if not (slot.card and (size := slot.card.distraction)):
            raise Refusal(Rule.DISTRACTION, f"{slot.name} offers no Distraction.")
        if not blast(self.card, size):
            raise Refusal(Rule.DISTRACTION, f"{slot.name} needs a weapon that rolls {size} dice.")
        self.bill = Bill()

    @staticmethod
    def options(board: Board, given: Given) -> Iterator[LayDistraction]:
        for soldier in able(board):
            for weapon in soldier.gear_with(GearKeyword.TRIGGERED):
                yield LayDistraction(soldier.number, weapon.serial)

    def perform(self, game: Game) -> None:
        expend(self.soldier, self.weapon)
        self.slot.charges.append(Charge(self.card, self.soldier.number))
        game.tell(GearHandled(self.soldier.tag, "laid", self.card.name))
