"""Moving a game forward."""

import secrets
from typing import assert_never

from engine.cards.pack import Pack
from engine.cards.scenarios import Setup
from engine.hostile_turn import HOSTILE_TURN, attacks, defence
from engine.missions import outcome
from engine.missions.add_ons import k9
from engine.missions.setup import lay_out
from engine.play.checks import PROPOSED, Way, check
from engine.play.ways import ways
from engine.rules import alertness
from engine.rules.payment import pay
from engine.soldier_turn import environment, turn
from engine.state.actions import Action, Payment
from engine.state.decisions import (
    Deploying,
    Encountering,
    EnvironmentRoll,
    Hit,
    HostileAttack,
    InTheTrap,
    Phase,
    Step,
    StepName,
)
from engine.state.events import Event
from engine.state.game import Game

_PHASES = {
    StepName.BEGIN_SOLDIER_TURN: turn.begin,
    StepName.ARRIVALS: turn.arrivals,
    StepName.ENVIRONMENT: turn.environment,
    StepName.REFRESH_ACTIONS: turn.refresh_actions,
    StepName.BEGIN_HOSTILE_TURN: turn.begin_hostile_turn,
    **HOSTILE_TURN,
}


def start_game(pack: Pack, setup: Setup, seed: int | None = None) -> Game:
    """Deal a mission and begin its first Soldier Turn. The same seed gives the same game."""
    game = lay_out(pack, setup, secrets.randbits(63) if seed is None else seed)
    begin(game)
    return game


def begin(game: Game) -> None:
    game.do_next(Phase(StepName.BEGIN_SOLDIER_TURN))
    _run(game)


def legal_actions(game: Game) -> list[Action]:
    """While a decision is pending, only its answers, with the default first."""
    return ways(game.board).actions


def apply(game: Game, action: Action, payment: Payment = PROPOSED) -> list[Event]:
    """Change the game in place and say what happened, or raise a Refusal and change nothing."""
    return perform(game, check(game.board, action, payment))


def perform(game: Game, way: Way) -> list[Event]:
    """Apply an action that has been checked against this very position."""
    board = game.board
    game.events = []
    runners = tuple(board.countdowns)
    board.pending = None
    pay(game, way.cost, way.plan.bill)
    way.plan.perform(game)
    if not board.pending:
        alertness.tick(game, runners, way.cost.ticks)
    _run(game)
    return game.events


def _run(game: Game) -> None:
    outcome.review(game)
    while game.steps and not game.board.pending:
        _take(game, game.steps.pop())
        outcome.review(game)


def _take(game: Game, step: Step) -> None:
    match step:
        case Phase():
            _PHASES[step.name](game)
        case EnvironmentRoll():
            environment.roll(game, step)
        case HostileAttack():
            attacks.attack(game, step)
        case Hit():
            defence.after_the_roll(game, step)
        case Encountering():
            k9.meet(game, step)
        case InTheTrap() | Deploying():
            game.board.pending = step
        case _:
            assert_never(step)
