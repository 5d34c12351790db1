"""Activating, advancing, completing and failing the Objective."""

from typing import NamedTuple, assert_never

from engine.cards.places import Failure, Goal
from engine.rules import hostiles
from engine.state.board import Board, Stage
from engine.state.events.hostiles import Arrival
from engine.state.events.mission import GroundHeld, ObjectiveActivated, ObjectiveCompleted
from engine.state.game import Game


class Progress(NamedTuple):
    done: int
    needed: int


def activate(game: Game) -> None:
    board = game.board
    card = board.objective
    board.stage = Stage.ACTIVE
    game.tell(ObjectiveActivated(card))
    if card.embedded:
        face = game.pack.embedded[card.embedded]
        hostiles.enter(game, face, board.objective_slot, Arrival.GUARD).objective = True
        board.objective_hostiles = 1
    guards = hostiles.draw_guards(game, board.objective_slot)
    if card.goal is Goal.ELIMINATE_HOSTILES:
        for guard in guards:
            guard.objective = True
        board.objective_hostiles = len(guards)


def progress(board: Board) -> Progress:
    """Hostiles to eliminate are unknown, and so 0, until the Objective is active."""
    card = board.objective
    left = [hostile for hostile in board.hostiles.values() if hostile.objective]
    match card.goal:
        case Goal.ELIMINATE_TARGET | Goal.DESTROY if left:
            return Progress(left[0].ekia, left[0].face.reticles)
        case Goal.ELIMINATE_HOSTILES | Goal.ELIMINATE_TARGET | Goal.DESTROY:
            return Progress(board.objective_hostiles - len(left), board.objective_hostiles)
        case Goal.KEEP_CLEAR:
            return Progress(board.turns_clear, card.turns)
        case Goal.OPEN_LOCK:
            needed = card.lock.successes if card.lock else 0
            return Progress(board.slot(board.objective_slot).lock_successes, needed)
        case _:
            assert_never(card.goal)


def end_soldier_turn(game: Game) -> None:
    board = game.board
    if board.stage is not Stage.ACTIVE or board.objective.goal is not Goal.KEEP_CLEAR:
        return
    slot = board.objective_slot
    clear = board.soldiers_in(slot) and not board.hostiles_in(slot)
    if clear or board.turns_clear:
        board.turns_clear = board.turns_clear + 1 if clear else 0
        game.tell(GroundHeld(board.objective.name, board.turns_clear, board.objective.turns))


def review(game: Game) -> bool:
    """Whether the Objective has just been completed."""
    board = game.board
    if board.stage is not Stage.ACTIVE:
        return False
    done, needed = progress(board)
    if done < needed:
        return False
    board.stage = Stage.COMPLETE
    game.tell(ObjectiveCompleted(board.objective))
    return True


def failed(board: Board) -> bool:
    if board.stage is Stage.COMPLETE or not board.objective.fails_on:
        return False
    happened = {
        Failure.ALARM: board.on_alert,
        Failure.SOLDIER_DOWN: len(board.living) < len(board.soldiers),
    }
    return any(happened[failure] for failure in board.objective.fails_on)
