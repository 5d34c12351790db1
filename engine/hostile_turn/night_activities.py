"""Night Activities."""

from engine.rules import alertness, noise
from engine.rules.modifiers import total
from engine.state.events.hostiles import AlertnessChanged, Pinned
from engine.state.events.mission import Searched
from engine.state.game import Game
from engine.state.pieces import Alertness


def pauses_to_unaware(game: Game) -> None:
    for hostile in game.board.hostiles.values():
        if hostile.alertness is Alertness.PAUSED:
            hostile.alertness = Alertness.UNAWARE
            game.tell(AlertnessChanged(hostile.tag, Alertness.UNAWARE))


def advance_runners(game: Game) -> None:
    """Suppressed runners too."""
    alertness.advance(game, list(game.board.countdowns))


def search(game: Game) -> None:
    searchers, activity = noise.searchers(game.board), noise.activity(game.board)
    game.tell(Searched(searchers, activity))
    noise.shift(game, total(searchers) - activity, "search")
    noise.check_top(game)


def remove_suppresses(game: Game) -> None:
    for hostile in game.board.hostiles.values():
        if hostile.suppress:
            game.tell(Pinned(hostile.tag, hostile.suppress, 0))
            hostile.suppress = 0
