"""Reload."""

from collections.abc import Iterator

from engine.cards.gear import Ammo
from engine.errors import Refusal, Rule
from engine.rules import gear
from engine.rules.bills import Bill
from engine.rules.plans import Plan
from engine.rules.wounds import able, unsuppressed
from engine.state.actions import Reload
from engine.state.board import Board
from engine.state.game import Game

_BEST_FIRST = tuple(Ammo)


class ReloadPlan(Plan[Reload]):
    def __init__(self, board: Board, action: Reload) -> None:
        self.soldier = unsuppressed(board, action.soldier)
        self.weapon, _ = gear.weapon_of(self.soldier, action.weapon)
        self.ammo = action.ammo
        whose = f"{self.soldier.name}'s {self.weapon.name}"
        if self.weapon.loaded is self.ammo:
            raise Refusal(Rule.RELOAD, f"{whose} is already loaded with {self.ammo} ammo.")
        if self.ammo not in self.weapon.spare:
            raise Refusal(Rule.AMMO, f"{whose} has no spare {self.ammo} ammo.")
        self.bill = Bill.of(self.soldier, 2 if board.jam else 1)

    @staticmethod
    def options(board: Board) -> Iterator[Reload]:
        for soldier in able(board):
            for weapon in soldier.gear:
                for ammo in _BEST_FIRST if weapon.spare else ():
                    if ammo in weapon.spare and ammo is not weapon.loaded:
                        yield Reload(soldier.number, weapon.serial, ammo)

    def perform(self, game: Game) -> None:
        gear.reload(game, self.soldier, self.weapon, self.ammo)
