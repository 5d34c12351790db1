"""A sensible stealth player, who sees only the face-up board and knows cards only by their data."""

from collections.abc import Collection
from dataclasses import replace

from engine.advice.autopilot import (
    air_support,
    answers,
    cards,
    fighting,
    travel,
    tricks,
    upkeep,
)
from engine.advice.autopilot.outlook import Advice, Outlook, own_means
from engine.state.actions import EndTurn, PlayCard, actor
from engine.state.board import Board

__all__ = ["Advice", "advise", "hint", "own_means"]

# The first to offer advice is followed. Each spends something, so a turn always comes to its end.
PRIORITIES = (
    cards.play_a_card,
    air_support.salvage,
    air_support.call_the_strike,
    travel.extract,
    tricks.reveal_a_target,
    fighting.stop_a_runner,
    fighting.freeze,
    upkeep.recover,
    upkeep.draw_first,
    travel.lay_a_location,
    travel.activate,
    travel.dig_for_a_location,
    air_support.mark,
    tricks.spring_a_trap,
    tricks.lay_a_trap,
    upkeep.open_the_way,
    tricks.reveal,
    upkeep.rearm,
    fighting.take_a_shot,
    travel.advance,
    tricks.evade,
    travel.draw_for_the_move,
    fighting.use_the_last_action,
    upkeep.reload,
    upkeep.give_first_aid,
    upkeep.try_a_lock,
    upkeep.refill_a_hand,
    upkeep.deploy_a_bipod,
    tricks.look_around,
    cards.retain,
)


def advise(board: Board, soldiers: Collection[int] | None = None) -> Advice:
    """What to do next in a mission that is not over, and why.

    Given `soldiers`, it needs only their Actions, cards and XP: pay with `own_means`.
    """
    outlook = Outlook(board, soldiers)
    if board.pending:
        return answers.answer(outlook, board.pending)
    for priority in PRIORITIES:
        if advice := priority(outlook):
            return advice
    return Advice(EndTurn(), "Nothing else is worth doing this turn.")


def hint(board: Board, soldiers: Collection[int], withheld: Collection[int]) -> Advice:
    """What these Soldiers can do by themselves, or else with cards and XP that are not withheld."""
    alone = advise(board, soldiers)
    lenders = {s.number for s in board.living} - {*soldiers, *withheld}
    if not (lenders and isinstance(alone.action, EndTurn)):
        return alone
    # Lenders bring only their cards and XP. What they do themselves is for their own players.
    benched = [
        replace(s, actions=0, moved=True, gear=[]) if s.number in lenders else s
        for s in board.soldiers
    ]
    helped = advise(replace(board, soldiers=benched), {*soldiers, *lenders})
    action = helped.action
    doer = action.soldier if isinstance(action, PlayCard) else actor(action)
    return alone if doer in lenders else helped


def chore(outlook: Outlook) -> Advice | None:
    """A use for an Action that makes no Noise and takes nobody anywhere."""
    chores = upkeep.recover, upkeep.reload, upkeep.give_first_aid, upkeep.refill_a_hand
    return next(filter(None, (each(outlook) for each in chores)), None)
