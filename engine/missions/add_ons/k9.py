"""K9: a Handler and a dog, and what they find in each new Location."""

from collections.abc import Iterator

from engine.cards.add_ons import EncounterCard
from engine.errors import Refusal, Rule, count
from engine.missions.add_ons.add_on import AddOn
from engine.rules import effects
from engine.rules.bills import Bill
from engine.rules.modifiers import skill_bonuses
from engine.rules.plans import Plan, pending
from engine.state.actions import Sniff
from engine.state.board import Board
from engine.state.decisions import Encountering
from engine.state.events.add_ons import EncounterFound, EncounterMet
from engine.state.events.soldiers import Roll
from engine.state.game import Game
from engine.state.given import Given
from engine.state.pieces import Bonus, Slot, Soldier


class K9(AddOn):
    def set_up(self, game: Game) -> None:
        for soldier in game.board.soldiers:
            soldier.discipline = soldier.k9.discipline if soldier.k9 else 0

    def location_laid(self, game: Game, slot: Slot) -> int:
        slot.encounter = card = game.draw(game.secrets.encounters)
        if card:
            game.tell(EncounterFound(card, slot.name))
            game.show_text(card)
        return card.value if card else 0

    def companions(self, soldier: Soldier) -> tuple[Bonus, ...]:
        return (Bonus(soldier.k9.name, soldier.k9.move),) if soldier.k9 else ()

    def entered(self, game: Game, soldier: Soldier, slot: Slot) -> None:
        if slot.encounter:
            game.do_next(Encountering(soldier.number, slot.number))


def meet(game: Game, step: Encountering) -> None:
    """The first Soldier in meets the Encounter. Without a dog there is no roll, only Failure."""
    board = game.board
    soldier, slot = board.soldier(step.soldier), board.slot(step.slot)
    card = _encounter(slot)
    if not soldier.k9:
        _resolve(game, soldier, slot, None)
    elif card.discipline and soldier.discipline:
        board.pending = step
    else:
        _resolve(game, soldier, slot, Roll(game.roll(), skill_bonuses(board, soldier, card.sense)))


class SniffPlan(Plan[Sniff]):
    answers = (Encountering,)

    def __init__(self, board: Board, action: Sniff) -> None:
        step = pending(board, Encountering)
        self.soldier, self.slot = board.soldier(step.soldier), board.slot(step.slot)
        self.card, self.spent = _encounter(self.slot), action.discipline
        if not 0 <= self.spent <= self.soldier.discipline:
            left = count(self.soldier.discipline, "Discipline counter")
            raise Refusal(Rule.K9, f"The dog has {left}.")
        self.bonuses = skill_bonuses(board, self.soldier, self.card.sense)
        if self.spent:
            self.bonuses += (Bonus("Discipline", self.spent * self.card.discipline),)
        self.bill = Bill()

    @staticmethod
    def options(board: Board, given: Given) -> Iterator[Sniff]:
        return map(Sniff, range(board.soldier(pending(board, Encountering).soldier).discipline + 1))

    def perform(self, game: Game) -> None:
        self.soldier.discipline -= self.spent
        _resolve(game, self.soldier, self.slot, Roll(game.roll(), self.bonuses))


def _encounter(slot: Slot) -> EncounterCard:
    assert slot.encounter
    return slot.encounter


def _resolve(game: Game, soldier: Soldier, slot: Slot, roll: Roll | None) -> None:
    card, slot.encounter = _encounter(slot), None
    game.secrets.encounters.discards.append(card)
    succeeded = roll is not None and roll.total >= card.need
    game.tell(EncounterMet(soldier.tag, card, roll, succeeded))
    effects.befall(game, card.reward if succeeded else card.failure, [soldier])
