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
from engine.state.given import Given

_BEST_FIRST = tuple(Ammo)


class ReloadPlan(Plan[Reload]):
    means = ("ammo",)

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
    def options(board: Board, given: Given) -> Iterator[Reload]:
        """The best ammo first."""
        for soldier in given.soldiers(board, able(board)):
            for serial in given.each(
                "weapon", (gun.serial for gun in soldier.gear if gun.magazines)
            ):
                gun = gear.carried(soldier, serial)
                spare = [
                    ammo for ammo in _BEST_FIRST if ammo in gun.spare and ammo is not gun.loaded
                ]
                for ammo in given.each("ammo", spare or [gun.loaded or _BEST_FIRST[0]]):
                    yield Reload(soldier.number, serial, ammo)

    def perform(self, game: Game) -> None:
        gear.reload(game, self.soldier, self.weapon, self.ammo)
