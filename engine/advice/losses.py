"""Whether an action, or the end of the turn, would lose the mission.

No way to lose is named here. Each question is put to the engine's own outcome check, about the
board as it would be.
"""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from enum import Enum, auto
from typing import Any, NamedTuple

from engine.advice.forecast import Forecast, forecast
from engine.advice.odds import strike_odds
from engine.cards.effects import Do, Effect
from engine.hostile_turn.defence import BracePlan
from engine.missions.add_ons.jtac import CallStrikePlan
from engine.missions.add_ons.k9 import SniffPlan
from engine.missions.outcome import outcome_of
from engine.missions.routes import route_of
from engine.rules import noise
from engine.rules.adjusting import AdjustPlan
from engine.rules.modifiers import total
from engine.rules.plans import Plan
from engine.soldier_turn.environment import EndurePlan
from engine.soldier_turn.locks import OpenLockPlan
from engine.soldier_turn.move import MovePlan
from engine.soldier_turn.trade import LightenPlan
from engine.state.actions import Hardship
from engine.state.board import Board, Outcome, Stage
from engine.state.decisions import Hit
from engine.state.pieces import Soldier


class When(Enum):
    AT_ONCE = auto()
    AT_THE_TURNS_END = auto()
    LATER = auto()  # too few turns would be left to get out


class Loss(NamedTuple):
    outcome: Outcome
    when: When
    certain: bool  # or else it depends on the dice
    by_alarm: bool = False


class Stir(NamedTuple):
    """What an action does to the garrison."""

    noise: int = 0
    alarm: bool = False


def by_action(
    board: Board, plan: Plan[Any], least: Stir, most: Stir, countdowns: Mapping[str, int]
) -> Loss | None:
    """`least` is sure to happen, and `most` can. `countdowns` is where the runners get to."""
    sure = _sure(board, plan)
    worst = _worst(sure, plan)
    if worst is board and board.turns_left > 1:
        # Most of the time not even the alarm would lose, and one question settles it.
        stirs = most != Stir() or countdowns
        if not (stirs and outcome_of(_stirred(board, Stir(board.numbers.alarm_at)))):
            return None
    worst = _stirred(worst, most)
    if loss := _loss(board, worst, When.AT_ONCE, certain=False):
        return _loss(board, _stirred(sure, least), When.AT_ONCE, certain=True) or loss
    if board.hostile_turn or (sure is not board and outcome_of(sure)):
        return None
    if sure is not board and _too_late(sure) and not _too_late(board):
        return Loss(Outcome.OUT_OF_TIME, When.LATER, certain=True)
    runners = {k: replace(c, left=countdowns.get(k, c.left)) for k, c in board.countdowns.items()}
    loss = _as_things_stand(replace(worst, countdowns=runners))
    return loss._replace(certain=False) if loss and not _as_things_stand(board) else None


def by_ending_the_turn(board: Board, ahead: Forecast | None = None) -> Loss | None:
    """`ahead` is this board's forecast, if it has been made already."""
    if loss := _as_things_stand(board):
        return loss
    dangers = [danger for volley in (ahead or forecast(board)).volleys for danger in volley.dangers]
    hits = [danger.soldier.number for danger in dangers if danger.wound]
    lethal = {danger.soldier.number for danger in dangers if danger.down}
    lethal |= {
        soldier.number for soldier in board.living if hits.count(soldier.number) >= soldier.health
    }
    rested = [replace(soldier, moved=False) for soldier in board.soldiers]
    if (
        _too_late(replace(board, soldiers=rested, turns_left=board.turns_left - 1))
        and board.turns_left > 1
    ):
        return Loss(Outcome.OUT_OF_TIME, When.LATER, certain=True)
    return _loss(board, _downed(board, lethal), When.AT_THE_TURNS_END, certain=False)


def dooms(board: Board, plan: Plan[Any]) -> bool:
    """By what is sure to happen to the Soldiers and their gear. It is quick, and ignores Noise."""
    sure = _sure(board, plan)
    return sure is not board and _loss(board, sure, When.AT_ONCE, certain=True) is not None


def _loss(board: Board, after: Board, when: When, *, certain: bool) -> Loss | None:
    if (outcome := outcome_of(after)) is None or outcome.won:
        return None
    quiet = replace(after, alarm_turn=board.alarm_turn)
    return Loss(outcome, when, certain, by_alarm=outcome_of(quiet) is not outcome)


def _as_things_stand(board: Board) -> Loss | None:
    """The turn's end, the Hostile Turn and the timer, with no Hostile coming, going or firing."""
    route, way_out = route_of(board), board.extraction_slot
    held = board.turns_held + 1 if all(s.slot == way_out for s in board.living) else 0
    steps = [replace(board, overrun=bool(board.hostiles_in(*route.checkpoint())), turns_held=held)]
    if route.plays_hostile_turn():
        arrives = any(countdown.left <= 1 for countdown in board.countdowns.values())
        search = total(noise.searchers(board)) - noise.activity(board)
        steps.append(_stirred(steps[-1], Stir(search, arrives)))
    steps.append(replace(steps[-1], turns_left=board.turns_left - 1))
    ended = next(filter(outcome_of, steps), None)
    return _loss(board, ended, When.AT_THE_TURNS_END, certain=True) if ended else None


def _too_late(board: Board) -> bool:
    """Whether even the leading Soldier has more Moves to make than there are turns for."""
    if board.defending or not board.living:
        return False
    inactive = [o.slot - 1 for o in board.objectives if o.stage is Stage.INACTIVE]

    def moves(soldier: Soldier) -> int:
        furthest = max([soldier.slot, *inactive])
        if board.extraction is None:
            return furthest - soldier.slot + furthest - 1
        return furthest - soldier.slot + (soldier.slot != board.extraction_slot)

    return all(moves(soldier) > board.turns_left - soldier.moved for soldier in board.living)


def _sure(board: Board, plan: Plan[Any]) -> Board:
    match plan:
        case LightenPlan(soldier=soldier):
            after = replace(soldier, gear=[gear for gear in soldier.gear if gear not in plan.gear])
        case EndurePlan(soldier=soldier, hardship=Hardship.WOUND):
            after = replace(soldier, down=soldier.health <= 1)
        case AdjustPlan(soldier=soldier) if _fatal(soldier, plan.effects):
            after = replace(soldier, down=True)
        case BracePlan(attack=Hit(soldier=number, wounds=wounds)):
            soldier = board.soldier(number)
            after = replace(soldier, down=soldier.health <= wounds)
        case MovePlan(soldier=soldier, slot=slot):
            failure = slot.encounter.failure if slot.encounter and not soldier.k9 else ()
            down = _fatal(soldier, plan.on_entry + failure)
            after = replace(soldier, slot=slot.number, moved=True, down=down)
        case CallStrikePlan() if not strike_odds(
            plan.support.platform, plan.support.guidance, plan.target.standing
        ):
            return _worst(board, plan)
        case _:
            return board
    return replace(board, soldiers=[after if each is soldier else each for each in board.soldiers])


def _worst(board: Board, plan: Plan[Any]) -> Board:
    match plan:
        case CallStrikePlan():
            return replace(board, air_support=replace(plan.support, flown=True))
        case MovePlan() if card := plan.slot.encounter:
            results = plan.on_entry + card.reward, plan.on_entry + card.failure
        case SniffPlan():
            results = plan.card.reward, plan.card.failure
        case OpenLockPlan():
            results = plan.lock.reward, plan.lock.failure
        case _:
            return board
    fatal = any(_fatal(plan.soldier, effects) for effects in results)
    return _downed(board, [plan.soldier.number]) if fatal else board


def _fatal(soldier: Soldier, effects: Iterable[Effect]) -> bool:
    health = soldier.health
    for effect in effects:
        if effect.do is Do.HEAL:
            health = min(soldier.card.health, health + effect.amount)
        elif effect.do is Do.WOUND and (health := health - effect.amount) <= 0:
            return True
    return False


def _downed(board: Board, numbers: Collection[int]) -> Board:
    soldiers = [replace(s, down=True) if s.number in numbers else s for s in board.soldiers]
    return replace(board, soldiers=soldiers)


def _stirred(board: Board, stir: Stir) -> Board:
    level = min(board.numbers.alarm_at, max(0, board.noise + stir.noise))
    sounds = not board.on_alert and (stir.alarm or level == board.numbers.alarm_at)
    return replace(board, noise=level, alarm_turn=board.turn if sounds else board.alarm_turn)
