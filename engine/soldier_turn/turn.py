"""Beginning and ending the Soldier Turn."""

from engine.hostile_turn import HOSTILE_TURN
from engine.missions import objectives
from engine.missions.add_ons import add_ons_of
from engine.missions.routes import route_of
from engine.rules import hands
from engine.rules.bills import Bill
from engine.rules.plans import Plan
from engine.state.actions import EndTurn
from engine.state.board import Board
from engine.state.decisions import EnvironmentRoll, Phase, StepName
from engine.state.events.mission import TurnBegan
from engine.state.game import Game
from engine.state.given import Given


def begin(game: Game) -> None:
    board = game.board
    board.turn += 1
    board.hostile_turn = board.location_played = False
    game.tell(TurnBegan(board.turn, hostile_turn=False, turns_left=board.turns_left))
    game.do_next(
        Phase(StepName.ARRIVALS), Phase(StepName.ENVIRONMENT), Phase(StepName.REFRESH_ACTIONS)
    )
    route_of(board).begin_soldier_turn(game)


def arrivals(game: Game) -> None:
    for add_on in add_ons_of(game.board):
        add_on.begin_soldier_turn(game)


def environment(game: Game) -> None:
    game.do_next(*(EnvironmentRoll(soldier.number) for soldier in game.board.living))


def refresh_actions(game: Game) -> None:
    """After Environment, since a Wound from it can cost an Action. One gained before is kept."""
    route_of(game.board).after_environment(game)
    for soldier in game.board.living:
        soldier.actions += soldier.card.actions_at(soldier.health)


def begin_hostile_turn(game: Game) -> None:
    board = game.board
    route = route_of(board)
    if not route.plays_hostile_turn():
        game.do_next(Phase(StepName.ADVANCE_TIMER))
        return
    board.hostile_turn = True
    game.tell(TurnBegan(board.turn, hostile_turn=True, turns_left=board.turns_left))
    game.do_next(*map(Phase, HOSTILE_TURN), Phase(StepName.BEGIN_SOLDIER_TURN))
    route.begin_hostile_turn(game)


class EndTurnPlan(Plan[EndTurn]):
    def __init__(self, board: Board, action: EndTurn) -> None:
        self.bill = Bill()

    @staticmethod
    def options(board: Board, given: Given) -> list[EndTurn]:
        return [EndTurn()]

    def perform(self, game: Game) -> None:
        board = game.board
        for lasting in board.lasting.copy():
            if not lasting.paid:
                hands.expire(game, lasting)
            lasting.paid = False
        for soldier in board.soldiers:
            soldier.actions = 0
            soldier.moved = soldier.night_vision = False
        for gear in board.gear:
            gear.used = False
        objectives.end_soldier_turn(game)
        route_of(board).end_soldier_turn(game)
        game.do_next(Phase(StepName.BEGIN_HOSTILE_TURN))
