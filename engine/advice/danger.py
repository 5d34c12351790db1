"""Whether a squad is in real danger, as opposed to being short of Time."""

from engine.cards.places import Failure
from engine.missions.routes import route_of
from engine.state.board import Board, Stage
from engine.state.events import Event
from engine.state.events.hostiles import AttackCancelled, HostileFired

LAST_STEPS = 2  # of a runner
LAST_NOISE = 5
LAST_ACTIONS = 2  # of the whole squad


def opens_fire(event: Event) -> bool:
    return isinstance(event, HostileFired | AttackCancelled)


def nearly_lost(board: Board) -> bool:
    """For the missions that can be lost without a shot: to the alarm, or by being overrun."""
    if board.hostiles_in(*route_of(board).checkpoint()) and not board.hostile_turn:
        return not board.pending and sum(s.actions for s in board.living) <= LAST_ACTIONS
    unfinished = (o.card for o in board.objectives if o.stage is not Stage.COMPLETE)
    return any(Failure.ALARM in card.fails_on for card in unfinished) and (
        board.noise >= board.numbers.alarm_at - LAST_NOISE
        or any(countdown.left <= LAST_STEPS for countdown in board.countdowns.values())
    )
