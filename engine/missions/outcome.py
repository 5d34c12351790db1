"""Winning and losing, and the dead ends from which a mission can no longer be won."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from engine.cards.effects import Condition, Stat
from engine.cards.gear import GearKeyword
from engine.cards.places import Goal
from engine.missions import objectives
from engine.missions.routes import route_of
from engine.rules.modifiers import bonuses, trained
from engine.state.board import Board, Outcome, Stage
from engine.state.events.mission import DeadEnd, MissionEnded
from engine.state.game import Game
from engine.state.pieces import Soldier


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


def dead_end(board: Board) -> DeadEnd | None:
    """What the living lack, and can never get. Doubt is in their favour: bare hands may kill."""
    if board.defending or not board.living:
        return None
    unfinished = [o for o in board.objectives if o.stage is not Stage.COMPLETE]
    locks = [board.slot(o.slot) for o in unfinished if o.card.goal is Goal.OPEN_LOCK]
    for slot in [*locks, board.slots[-1]] if board.extraction else locks:
        if slot.locked and slot.card and slot.card.lock:
            skill = slot.card.lock.skill
            if not _somebody(board, partial(trained, stat=skill)):
                return DeadEnd(skill, slot.name)
    for objective in unfinished:
        if objective.card.goal is Goal.AIR_STRIKE and not _somebody(board, _designates):
            return DeadEnd(Stat.GUIDANCE, objective.card.name)
    return None if any(soldier.is_player for soldier in board.living) else _stranded(board)


def _designates(soldier: Soldier) -> bool:
    return any(card.designator for card in soldier.equipment)


def _somebody(board: Board, can: Callable[[Soldier], bool]) -> bool:
    """As they are, or with a piece of gear that they could put down all else to carry."""
    return any(map(can, board.living)) or any(
        can(replace(soldier, gear=[gear]))
        for soldier in board.living
        for gear in board.gear
        if soldier.is_player and gear.card.weight <= soldier.card.loadout + board.loadout_modifier
    )


def _stranded(board: Board) -> DeadEnd | None:
    """With no Player Soldier there are no cards: none to lay, and none to pay a way in."""
    if board.empty_slots:
        return DeadEnd(None, board.empty_slots[:: board.heading][0].name)
    goals = []
    for objective in board.objectives:
        on_the_spot = objective.card.goal in (Goal.OPEN_LOCK, Goal.KEEP_CLEAR)
        if objective.stage is Stage.INACTIVE or (on_the_spot and objective.stage is Stage.ACTIVE):
            goals.append(objective.slot if on_the_spot else objective.slot - 1)
    for goal in *goals, board.extraction_slot or 1:
        barriers = [_barrier(board, soldier, goal) for soldier in board.living]
        if all(barriers):
            return barriers[0]
    return None


def _barrier(board: Board, soldier: Soldier, goal: int) -> DeadEnd | None:
    """The first slot on the way that is too dear even unguarded, and with every bonus going."""
    anywhere = (replace(soldier, slot=slot.number) for slot in board.slots)
    helps = (bonuses(board, there, Stat.MOVE, conditions=Condition) for there in anywhere)
    move = soldier.card.move + max(sum(max(0, part.amount) for part in each) for each in helps)
    sees = soldier.gear_with(GearKeyword.GOGGLES)
    step = 1 if goal > soldier.slot else -1
    way = range(soldier.slot + step, goal + step, step)
    for slot in map(board.slot, way[-1:] if goal == board.extraction_slot else way):
        if slot.card and (slot.card.entrance > move or (slot.card.night and not sees)):
            return DeadEnd(Stat.MOVE, slot.name)
    return None
