"""The autopilot's advice to one player of several."""

from collections.abc import Collection
from dataclasses import replace

from engine.advice.autopilot import Advice, advise
from engine.state.actions import EndTurn, PlayCard, actor
from engine.state.board import Board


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
