"""What the two defensive routes share: a laid path, and a checkpoint at every turn's end."""

from collections.abc import Callable

from engine.cards.places import LocationCard
from engine.missions.routes.route import Route
from engine.state.board import Outcome, Stage
from engine.state.events.mission import CheckpointReached
from engine.state.game import Game
from engine.state.pieces import Soldier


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
