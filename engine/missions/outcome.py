"""Winning and losing."""

from engine.missions import objectives
from engine.missions.dead_ends import dead_end
from engine.missions.routes import route_of
from engine.state.board import Board, Outcome
from engine.state.events.mission import MissionEnded
from engine.state.game import Game


def review(game: Game) -> None:
    """Run after every action and step. Success is looked for first, so it wins a tie."""
    board = game.board
    if objectives.complete_those_met(game) and board.living:
        route_of(board).objectives_completed(game)
    if outcome := outcome_of(board):
        board.outcome, board.pending = outcome, None
        game.steps.clear()
        why = dead_end(board) if outcome is Outcome.OBJECTIVE_FAILED else None
        game.tell(MissionEnded(outcome, why))


def outcome_of(board: Board) -> Outcome | None:
    if outcome := route_of(board).outcome():
        return outcome
    if not board.living:
        return Outcome.ALL_DOWN
    if objectives.failed(board) or dead_end(board):
        return Outcome.OBJECTIVE_FAILED
    limit = board.insertion.noise_limit
    if limit and board.turn <= limit.turns and board.noise > limit.noise:
        return Outcome.INSERTION_BLOWN
    if board.turns_left < 1:
        return Outcome.OUT_OF_TIME
    return None
