"""First aid."""

from collections.abc import Iterator
from itertools import product

from engine.cards.effects import Stat
from engine.cards.gear import GearKeyword
from engine.errors import Refusal, Rule
from engine.rules.bills import Bill
from engine.rules.gear import expend, mark_helpers
from engine.rules.modifiers import bonuses
from engine.rules.plans import Plan
from engine.rules.wounds import able, unsuppressed
from engine.state.actions import FirstAid
from engine.state.board import Board
from engine.state.events.soldiers import Roll, Treated
from engine.state.game import Game
from engine.state.given import Given
from engine.state.pieces import Wound


def healing(total: int) -> int:
    return 1 + (total >= 7) + (total >= 11)


class FirstAidPlan(Plan[FirstAid]):
    def __init__(self, board: Board, action: FirstAid) -> None:
        self.medic = medic = unsuppressed(board, action.soldier)
        self.patient = patient = board.soldier(action.patient)
        self.wound = action.wound
        if not (bandages := medic.gear_with(GearKeyword.BANDAGE)):
            raise Refusal(Rule.FIRST_AID, f"{medic.name} has no bandage.")
        if medic.slot != patient.slot:
            raise Refusal(Rule.FIRST_AID, f"{medic.name} has to be in {patient.name}'s Location.")
        if not 0 <= self.wound < len(patient.wounds):
            raise Refusal(Rule.FIRST_AID, f"{patient.name} has no such Wound.")
        if patient.wounds[self.wound].bandaged:
            raise Refusal(Rule.FIRST_AID, "That Wound is bandaged, and cannot be treated again.")
        self.bandage = bandages[0]
        self.bonuses = bonuses(board, medic, Stat.FIRST_AID)
        self.bill = Bill.of(medic)

    @staticmethod
    def options(board: Board, given: Given) -> Iterator[FirstAid]:
        wounded = [soldier for soldier in board.living if soldier.wounds]
        for medic, patient in product(able(board), wounded):
            if patient.slot == medic.slot:
                for wound in dict.fromkeys(patient.wounds):
                    yield FirstAid(medic.number, patient.number, patient.wounds.index(wound))

    def perform(self, game: Game) -> None:
        expend(self.medic, self.bandage)
        mark_helpers(self.medic, self.bonuses)
        roll = Roll(game.roll(), self.bonuses)
        size = self.patient.wounds.pop(self.wound).size
        healed = min(size, healing(roll.total))
        if size > healed:
            self.patient.wounds.insert(self.wound, Wound(size - healed, bandaged=True))
        game.tell(Treated(self.medic.tag, self.patient.tag, roll, healed, size - healed))
