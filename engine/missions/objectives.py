"""Activating, advancing, completing and failing Objectives."""

from typing import NamedTuple, assert_never

from engine.cards.places import Failure, Goal, ObjectiveCard
from engine.rules import hostiles
from engine.state.board import Board, Objective, Stage
from engine.state.events.hostiles import Arrival
from engine.state.events.mission import GroundHeld, ObjectiveActivated, ObjectiveCompleted
from engine.state.game import Game

_MET_BY_THE_ROUTE = (Goal.ESCAPE, Goal.HOLD_POSITION, Goal.HOLD_FLANK)


class Progress(NamedTuple):
    done: int
    needed: int


def activate(game: Game, objective: Objective) -> None:
    card = objective.card
    objective.stage = Stage.ACTIVE
    game.tell(ObjectiveActivated(card))
    game.show_text(card)
    quarry = []
    if card.embedded:
        face = game.pack.embedded[card.embedded]
        quarry = [hostiles.enter(game, face, objective.slot, Arrival.GUARD)]
    guards = hostiles.draw_guards(game, objective.slot)
    if card.goal is Goal.ELIMINATE_HOSTILES:
        quarry = guards
    for hostile in quarry:
        hostile.objective = objective.slot
    objective.hostiles = len(quarry)


def progress(board: Board, objective: Objective) -> Progress:
    """Hostiles to eliminate are unknown, and so 0, until the Objective is active."""
    card = objective.card
    left = [hostile for hostile in board.hostiles.values() if hostile.objective == objective.slot]
    match card.goal:
        case Goal.ELIMINATE_TARGET | Goal.DESTROY | Goal.AIR_STRIKE if left:
            return Progress(left[0].ekia, left[0].face.reticles)
        case Goal.ELIMINATE_HOSTILES | Goal.ELIMINATE_TARGET | Goal.DESTROY | Goal.AIR_STRIKE:
            return Progress(objective.hostiles - len(left), objective.hostiles)
        case Goal.KEEP_CLEAR:
            return Progress(objective.turns_clear, card.turns)
        case Goal.OPEN_LOCK:
            needed = card.lock.successes if card.lock else 0
            return Progress(board.slot(objective.slot).lock_successes, needed)
        case Goal.ESCAPE | Goal.HOLD_POSITION | Goal.HOLD_FLANK:
            return Progress(0, 0)
        case _:
            assert_never(card.goal)


def end_soldier_turn(game: Game) -> None:
    board = game.board
    for objective in board.objectives:
        if objective.stage is Stage.ACTIVE and objective.card.goal is Goal.KEEP_CLEAR:
            clear = board.soldiers_in(objective.slot) and not board.hostiles_in(objective.slot)
            if clear or objective.turns_clear:
                objective.turns_clear = objective.turns_clear + 1 if clear else 0
                card = objective.card
                game.tell(GroundHeld(card.name, objective.turns_clear, card.turns))


def complete_those_met(game: Game) -> bool:
    """Whether the last of the Objectives has just been completed."""
    board, last = game.board, False
    for objective in board.objectives:
        if objective.stage is Stage.ACTIVE and objective.card.goal not in _MET_BY_THE_ROUTE:
            done, needed = progress(board, objective)
            if done >= needed:
                objective.stage = Stage.COMPLETE
                last = board.stage is Stage.COMPLETE
                game.tell(ObjectiveCompleted(objective.card, last))
    return last


def failed(board: Board) -> bool:
    return any(_spoilt(board, o.card) for o in board.objectives if o.stage is not Stage.COMPLETE)


def _spoilt(board: Board, card: ObjectiveCard) -> bool:
    if board.air_support and board.air_support.flown and card.goal is Goal.AIR_STRIKE:
        return True
    return bool(card.fails_on) and (
        (Failure.ALARM in card.fails_on and board.on_alert)
        or (Failure.SOLDIER_DOWN in card.fails_on and len(board.living) < len(board.soldiers))
    )
