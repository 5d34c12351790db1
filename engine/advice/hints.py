"""The autopilot's advice to one player of several."""

from collections.abc import Collection
from dataclasses import replace

from engine.advice.autopilot import Advice, advise
from engine.state.actions import EndTurn
from engine.state.board import Board


def hint(board: Board, soldiers: Collection[int], withheld: Collection[int]) -> Advice:
    """What these Soldiers can do by themselves, or else with cards and XP that are not withheld."""
    alone = advise(board, soldiers)
    lenders = {s.number for s in board.living} - {*soldiers, *withheld}
    if not (lenders and isinstance(alone.action, EndTurn)):
        return alone
    # Lenders bring their cards and XP. Pinned and out of Actions, they are never told to act.
    benched = [
        replace(s, actions=0, suppress=1) if s.number in lenders else s for s in board.soldiers
    ]
    return advise(replace(board, soldiers=benched), {*soldiers, *lenders})
