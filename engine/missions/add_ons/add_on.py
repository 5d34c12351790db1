"""The moments at which an add-on may have something to do."""

from engine.state.game import Game
from engine.state.pieces import Bonus, Slot, Soldier


class AddOn:
    """It keeps no state of its own: all of that is on the board."""

    def set_up(self, game: Game) -> None:
        return

    def begin_soldier_turn(self, game: Game) -> None:
        return

    def location_laid(self, game: Game, slot: Slot) -> int:
        """Runs before the Hostiles are drawn, and returns how much of their value it stands for."""
        return 0

    def companions(self, soldier: Soldier) -> tuple[Bonus, ...]:
        """Who Moves with a Soldier at that Soldier's expense, and each one's Move."""
        return ()

    def entered(self, game: Game, soldier: Soldier, slot: Slot) -> None:
        return
