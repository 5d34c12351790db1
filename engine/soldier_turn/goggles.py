"""Use Night Goggles."""

from collections.abc import Iterator
from itertools import product

from engine.cards.gear import GearKeyword
from engine.errors import Refusal, Rule
from engine.rules import hostiles
from engine.rules.bills import Bill
from engine.rules.payment import Cost
from engine.rules.plans import Plan
from engine.rules.wounds import able, unsuppressed
from engine.state.actions import Goggles, Spend
from engine.state.board import Board
from engine.state.events.soldiers import GogglesLowered
from engine.state.game import Game
from engine.state.given import Given
from engine.state.pieces import Soldier


class GogglesPlan(Plan[Goggles]):
    means = ("spend",)

    def __init__(self, board: Board, action: Goggles) -> None:
        self.soldier = unsuppressed(board, action.soldier)
        self.hostile = None if action.hostile is None else board.hostile(action.hostile)
        self.bill = Bill(self.soldier)
        if self.hostile:
            hostiles.check_unrevealed(self.hostile)
            _check_has_goggles(self.soldier)
            _charge(self.bill, self.soldier, action.spend)
        else:
            charge_night_vision(self.bill, self.soldier, action.spend)

    @staticmethod
    def options(board: Board, given: Given) -> Iterator[Goggles]:
        unrevealed = [hostile.letter for hostile in board.hostiles.values() if not hostile.revealed]
        has_xp = any(soldier.xp for soldier in board.soldiers)
        for soldier in given.soldiers(
            board, (s for s in able(board) if s.gear_with(GearKeyword.GOGGLES))
        ):
            uses = [*unrevealed, *[None] * (not (soldier.moved or soldier.night_vision))]
            spends = Spend.CARD, *[Spend.XP] * has_xp, *[Spend.ACTION] * bool(soldier.actions)
            for letter, spend in product(given.each("hostile", uses), given.each("spend", spends)):
                yield Goggles(soldier.number, spend, letter)

    def price(self, cost: Cost) -> tuple[float, ...]:
        """A card if there is one to spare, else XP, else an Action."""
        return len(cost.actions), len(cost.xp)

    def perform(self, game: Game) -> None:
        if self.hostile:
            _mark_used(self.soldier)
            hostiles.reveal(game, self.hostile)
        else:
            lower(game, self.soldier)


def charge_night_vision(bill: Bill, soldier: Soldier, spend: Spend) -> None:
    if soldier.night_vision:
        raise Refusal(Rule.GOGGLES, f"{soldier.name} already sees in the dark this turn.")
    if soldier.moved:
        raise Refusal(Rule.GOGGLES, f"{soldier.name} has Moved, and has no night cost to cancel.")
    _check_has_goggles(soldier)
    _charge(bill, soldier, spend)


def lower(game: Game, soldier: Soldier) -> None:
    soldier.night_vision = True
    _mark_used(soldier)
    game.tell(GogglesLowered(soldier.tag))


def _check_has_goggles(soldier: Soldier) -> None:
    if not soldier.gear_with(GearKeyword.GOGGLES):
        raise Refusal(Rule.GOGGLES, f"{soldier.name} has no Goggles.")


def _charge(bill: Bill, soldier: Soldier, spend: Spend) -> None:
    match spend:
        case Spend.CARD:
            bill.add_discards(soldier, 1)
        case Spend.XP:
            bill.xp += 1
        case Spend.ACTION:
            bill.actions += (soldier.number,)


def _mark_used(soldier: Soldier) -> None:
    soldier.gear_with(GearKeyword.GOGGLES)[0].used = True
