"""Close or Adjust Range."""

from engine.cards.base import Span
from engine.hostile_turn.attacks import has_target_in_range
from engine.missions.routes import route_of
from engine.rules import hostiles
from engine.state.board import Board
from engine.state.events.hostiles import WanderRolled
from engine.state.game import Game
from engine.state.pieces import Alertness, Hostile


def move_hostiles(game: Game) -> None:
    route = route_of(game.board)
    for hostile in list(game.board.hostiles.values()):
        stays = hostile.face.stays
        if stays is None or hostile.suppress or route.moves_hostile(game, hostile):
            continue
        step = 0
        if hostile.target:
            step = _hunt(game.board, hostile, game.board.soldier(hostile.target).slot)
        elif hostile.alertness is Alertness.UNAWARE and not hostile.objective:
            step = _wander(game, hostile, stays)
        if step:
            hostiles.walk(game, hostile, hostile.slot + step)


def _wander(game: Game, hostile: Hostile, stays: Span) -> int:
    roll = game.roll()
    game.tell(WanderRolled(hostile.tag, roll, stays))
    return ((roll > stays.high) - (roll < stays.low)) * game.board.heading


def _hunt(board: Board, hostile: Hostile, target: int) -> int:
    toward = (target > hostile.slot) - (target < hostile.slot)
    keep, distance = hostile.face.maintain, abs(target - hostile.slot)
    if keep is None:
        return 0 if has_target_in_range(board, hostile) else toward
    if distance >= keep:
        return toward if distance > keep else 0
    # From the target's own slot it falls back along the route, and it never leaves the board.
    ways_out = [-toward] if toward else [-board.heading, board.heading]
    return next((way for way in ways_out if 1 <= hostile.slot + way <= len(board.slots)), 0)
