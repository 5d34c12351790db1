"""Advance the Mission Timer."""

from engine.state.game import Game


def advance(game: Game) -> None:
    game.board.turns_left -= 1
