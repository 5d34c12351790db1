"""Pick and Hack."""

from collections.abc import Iterator

from engine.cards.effects import SENSES, Stat
from engine.cards.places import Lock
from engine.errors import Refusal, Rule
from engine.rules import effects
from engine.rules.bills import Bill
from engine.rules.gear import mark_helpers
from engine.rules.modifiers import skill_bonuses, trained
from engine.rules.plans import Plan
from engine.rules.wounds import able, unsuppressed
from engine.soldier_turn.attack import check_door
from engine.state.actions import OpenLock
from engine.state.board import Board
from engine.state.events.soldiers import LockTried, Roll
from engine.state.game import Game
from engine.state.given import Given


class OpenLockPlan(Plan[OpenLock]):
    def __init__(self, board: Board, action: OpenLock) -> None:
        self.soldier = soldier = unsuppressed(board, action.soldier)
        self.slot = slot = board.slot(soldier.slot)
        self.hostile = None if action.hostile is None else board.hostile(action.hostile)
        if self.hostile:
            self.name = f"{self.hostile.name}'s Door"
            self.lock = Lock(skill=Stat.PICK, need=check_door(self.hostile).pick)
            if self.hostile.slot != slot.number:
                raise Refusal(Rule.DOOR, f"{soldier.name} has to be at the Door to Pick it.")
        elif slot.card and slot.card.lock and slot.locked:
            self.name, self.lock = slot.name, slot.card.lock
        else:
            raise Refusal(Rule.PICK_AND_HACK, f"{slot.name} has nothing left to Pick or Hack.")
        if self.lock.skill in SENSES and not soldier.k9:
            raise Refusal(Rule.K9, f"It takes a dog to search {self.name}.")
        if not trained(soldier, self.lock.skill):
            skill = self.lock.skill.title()
            raise Refusal(
                Rule.PICK_AND_HACK, f"{soldier.name} has no Skill or gear to {skill} with."
            )
        self.bonuses = skill_bonuses(board, soldier, self.lock.skill)
        self.bill = Bill.of(soldier)

    @staticmethod
    def options(board: Board, given: Given) -> Iterator[OpenLock]:
        for soldier in able(board):
            if board.slot(soldier.slot).locked:
                yield OpenLock(soldier.number)
            for hostile in board.hostiles_in(soldier.slot):
                if hostile.face.door:
                    yield OpenLock(soldier.number, hostile.letter)

    def perform(self, game: Game) -> None:
        lock, soldier = self.lock, self.soldier
        mark_helpers(soldier, self.bonuses)
        roll = Roll(game.roll(), self.bonuses)
        succeeded = roll.total >= lock.need
        if self.hostile:
            opened = self.hostile.door_open = succeeded
        else:
            self.slot.lock_successes += succeeded
            opened = not self.slot.locked
        game.tell(LockTried(soldier.tag, lock.skill, self.name, roll, lock.need, opened))
        effects.befall(
            game, lock.reward if opened else () if succeeded else lock.failure, [soldier]
        )
