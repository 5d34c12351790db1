"""The routes that the squad holds: a laid path, and a checkpoint at every turn's end."""

from collections.abc import Callable, Iterator

from engine.cards.places import LocationCard
from engine.missions.routes.route import Route
from engine.rules import hostiles
from engine.rules.bills import Bill
from engine.rules.plans import Plan, pending
from engine.state.actions import Deploy
from engine.state.board import Board, Outcome, Stage
from engine.state.decisions import Deploying
from engine.state.events.hostiles import AdvanceRolled, Arrival
from engine.state.events.mission import CheckpointReached
from engine.state.events.soldiers import Deployed
from engine.state.game import Game
from engine.state.given import Given
from engine.state.pieces import Hostile, Slot, Soldier

HARD_GOING = 2  # added to the day entrance cost for a Hostile's advance roll


class Defence(Route):
    def ahead(self, soldier: Soldier) -> int | None:
        return None

    def end_soldier_turn(self, game: Game) -> None:
        board = self.board
        intruders = board.hostiles_in(*self.checkpoint())
        board.overrun = bool(intruders)
        game.tell(CheckpointReached(tuple(hostile.tag for hostile in intruders)))

    def outcome(self) -> Outcome | None:
        board = self.board
        if board.overrun:
            return Outcome.OVERRUN
        return Outcome.HELD if board.turns_left < 1 and board.living else None

    def _lay_path(self, game: Game, suits: Callable[[LocationCard], bool]) -> None:
        """Fill every slot at random. No Hostiles come with these Locations."""
        super().lay(game)
        board, deck = self.board, game.secrets.locations
        board.defending = True
        board.focus.stage = Stage.ACTIVE
        passed_over = []
        for slot in board.empty_slots:
            while (card := game.draw(deck)) and not suits(card):
                passed_over.append(card)
            slot.card = card
        deck.discards += passed_over


class HoldingAction(Defence):
    """Keep the Objective clear while Hostiles press down the path."""

    def lay(self, game: Game) -> None:
        self._lay_path(game, lambda _: True)
        board = self.board
        board.alarm_turn, board.open_battle = 0, True
        for soldier in board.soldiers:
            soldier.slot = board.objective_slot

    def checkpoint(self) -> list[int]:
        return [self.board.objective_slot]

    def mobilization_order(self) -> list[Slot]:
        return []

    def plays_hostile_turn(self) -> bool:
        return self.board.turns_left > 1

    def after_environment(self, game: Game) -> None:
        for slot in self.board.slots[1:-1]:
            if card := game.draw(game.secrets.hostiles):
                hostiles.enter_unrevealed(game, card, slot.number, Arrival.ASSAULT)

    def moves_hostile(self, game: Game, hostile: Hostile) -> bool:
        if hostile.slot < self.board.objective_slot:
            place = self.board.slot(hostile.slot + 1).card
            roll, need = game.roll(), (place.entrance if place else 0) + HARD_GOING
            game.tell(AdvanceRolled(hostile.tag, roll, need))
            if roll >= need:
                hostiles.walk(game, hostile, hostile.slot + 1)
        return True


class HoldTheLine(Defence):
    """Spread out between two flanks, and let no Hostile outlast a turn."""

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
