"""What an action would cost and risk, before it is taken."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from fractions import Fraction
from itertools import product
from typing import Any, NamedTuple, Self

from engine.advice import losses
from engine.advice.losses import Loss, Stir
from engine.advice.odds import ALWAYS, NEVER, AttackOdds, attack_odds, chance_of, strike_odds
from engine.cards.effects import Do, Effect
from engine.cards.numbers import TargetCounter
from engine.hostile_turn.distractions import TriggerPlan
from engine.missions.add_ons.jtac import CallStrikePlan, DesignatePlan
from engine.missions.add_ons.k9 import SniffPlan
from engine.play.checks import PROPOSED, Way, check
from engine.rules.adjusting import AdjustPlan
from engine.rules.alertness import is_held
from engine.rules.effects import pinned_by, stops_a_runner
from engine.rules.modifiers import skill_bonuses, total
from engine.rules.payment import Cost
from engine.rules.plans import Plan
from engine.soldier_turn.attack import AttackPlan
from engine.soldier_turn.draw import DrawPlan
from engine.soldier_turn.evade import EvadePlan
from engine.soldier_turn.fire import FirePlan
from engine.soldier_turn.goggles import GogglesPlan
from engine.soldier_turn.locks import OpenLockPlan
from engine.soldier_turn.move import SHADOWS_NOISE, MovePlan
from engine.soldier_turn.play_card import PlayCardPlan
from engine.state.actions import Action, Attack, CallStrike, EndTurn, Payment
from engine.state.board import Board
from engine.state.decisions import AttackProfile
from engine.state.pieces import Bonus, HostileTag, SoldierTag


class Stride(NamedTuple):
    """A countdown that the action advances, unless it stops that runner."""

    runner: HostileTag
    before: int
    after: int


class Risk(StrEnum):
    """What a player is asked about again before it is done, the gravest first."""

    SPENDS_THE_STRIKE = auto()
    LOSES_THE_MISSION = auto()
    SOUNDS_THE_ALARM = auto()
    FREES_A_RUNNER = auto()  # an Evaded runner's countdown goes on, with no way to stop it


class Shot(NamedTuple):
    mode: int
    odds: AttackOdds
    alarm: Fraction
    loss: Loss | None = None


@dataclass(frozen=True, slots=True)
class Quote:
    action: Action
    cost: Cost
    strides: tuple[Stride, ...]
    alarm: Fraction  # that this action sounds it; for an attack, in the safest of its `shots`
    success: Fraction | None = None  # of the action's own roll, or that a strike destroys
    noise: int = 0  # if that roll fails, or for certain if there is none
    entrance: tuple[Bonus, ...] = ()
    movement: tuple[Bonus, ...] = ()
    profile: AttackProfile | None = None
    shots: tuple[Shot, ...] = ()
    companions: tuple[Bonus, ...] = ()  # who else the Move pays for, and their Move
    perils: tuple[tuple[SoldierTag, Fraction], ...] = ()  # of being Downed by an air strike
    draws: int = 0  # cards
    loss: Loss | None = None  # for an attack, only if every one of its `shots` has one
    frees_a_runner: bool = False

    @property
    def risk(self) -> Risk | None:
        # An attack that fires straight through its counter is spared only by having no shot.
        committed = isinstance(self.action, Attack) and self.action.mode is not None
        spared = self.shots[0].odds.no_shot if committed else NEVER
        risks = {
            Risk.SPENDS_THE_STRIKE: isinstance(self.action, CallStrike),
            Risk.LOSES_THE_MISSION: self.loss is not None,
            Risk.SOUNDS_THE_ALARM: self.alarm == 1 or 0 < self.alarm == 1 - spared,
            Risk.FREES_A_RUNNER: self.frees_a_runner,
        }
        return next((risk for risk, runs in risks.items() if runs), None)

    def firing(self, shot: Shot) -> Self:
        """The same Attack, with one of its Fire Modes chosen."""
        assert isinstance(self.action, Attack)
        action = replace(self.action, mode=shot.mode)
        return replace(self, action=action, alarm=shot.alarm, shots=(shot,), loss=shot.loss)


def quote(board: Board, action: Action, payment: Payment = PROPOSED) -> Quote:
    """Raises the same Refusal as the action would."""
    return quote_of(board, check(board, action, payment))


def quote_of(board: Board, way: Way) -> Quote:
    action, plan, cost = way
    strides = _strides(board, plan, cost.ticks)
    countdowns = {stride.runner.letter: stride.after for stride in strides}
    if isinstance(plan, AttackPlan | FirePlan):
        profile, shots = _shots(board, plan, cost, countdowns)
        safest = min(shot.alarm for shot in shots)
        loss = shots[0].loss if all(shot.loss for shot in shots) else None
        return Quote(action, cost, strides, safest, profile=profile, shots=shots, loss=loss)

    success, noise = _roll(board, plan)
    alarm, least, most = NEVER, 0 if success else noise, noise * (success != 1)
    if 0 in countdowns.values():
        alarm = ALWAYS
    elif _tops_the_track(board, noise):
        alarm = 1 - (success or NEVER)
    offer = Quote(action, cost, strides, alarm, success, noise)
    match plan:
        case MovePlan():
            if (plan.on_entry or plan.slot.encounter) and success is not None:
                dins = list(_arrivals(board, plan, success))
                topping = (chance for chance, din in dins if _tops_the_track(board, din))
                alarm = max(alarm, sum(topping, NEVER))
                least += _loudest(board, plan.on_entry)
                most = max(din for _, din in dins)
            offer = replace(
                offer, entrance=plan.costs, movement=plan.movement, companions=plan.companions
            )
        case OpenLockPlan(lock=rolled) | SniffPlan(card=rolled):
            most = max(most, _loudest(board, rolled.reward))
        case CallStrikePlan():
            alarm = Fraction(not board.on_alert)
            perils = ((soldier.tag, 1 - chance_of(worst + 1)) for soldier, worst in plan.at_risk)
            offer = replace(offer, perils=tuple(perils))
    if isinstance(action, EndTurn):
        loss = losses.by_ending_the_turn(board)
    else:
        sure, possible = alarm == 1, alarm > 0
        if runner := board.countdowns.get(_revealed(plan)):
            # Its other side may be nobody at all, or somebody whom no Suppress holds.
            sure, possible = False, possible or runner.left <= cost.ticks
        loss = losses.by_action(board, plan, Stir(least, sure), Stir(most, possible), countdowns)
    return replace(
        offer,
        alarm=alarm,
        loss=loss,
        draws=plan.draws if isinstance(plan, DrawPlan) else 0,
        frees_a_runner=_evaded(plan) in board.countdowns and not board.on_alert,
    )


def _revealed(plan: Plan[Any]) -> str:
    looks = isinstance(plan, GogglesPlan | PlayCardPlan) and plan.hostile
    return looks.letter if looks and not looks.revealed else ""


def _evaded(plan: Plan[Any]) -> str | None:
    match plan:
        case EvadePlan():
            return plan.hostile.letter
        case PlayCardPlan() if plan.hostile and plan.played.text.amount(Do.SLIP_PAST):
            return plan.hostile.letter
    return None


def _roll(board: Board, plan: Plan[Any]) -> tuple[Fraction | None, int]:
    match plan:
        case MovePlan():
            return chance_of(plan.soldier.card.shadows, total(plan.shadows)), SHADOWS_NOISE
        case OpenLockPlan():
            noise = _loudest(board, plan.lock.failure)
            return chance_of(plan.lock.need, total(plan.bonuses)), noise
        case SniffPlan():
            noise = _loudest(board, plan.card.failure)
            return chance_of(plan.card.need, total(plan.bonuses)), noise
        case DesignatePlan():
            return chance_of(min(plan.designator.guidance), total(plan.bonuses)), 0
        case CallStrikePlan():
            return strike_odds(
                plan.support.platform, plan.support.guidance, plan.target.standing
            ), 0
        case TriggerPlan():
            return None, plan.noise
        case PlayCardPlan():
            return None, _loudest(board, plan.played.text.effects)
        case AdjustPlan():
            return None, _loudest(board, plan.effects)
    return None, 0


def _arrivals(board: Board, plan: MovePlan, silent: Fraction) -> Iterator[tuple[Fraction, int]]:
    """The chance and the Noise of each way in: Shadows, the place, and then any Encounter."""
    steps = (silent, ()), (1 - silent, (Effect(do=Do.MAKE_NOISE, amount=SHADOWS_NOISE),))
    results: list[tuple[Fraction, tuple[Effect, ...]]] = [(ALWAYS, ())]
    if card := plan.slot.encounter:  # met with no Discipline
        helped = total(skill_bonuses(board, plan.soldier, card.sense))
        passed = chance_of(card.need, helped) if plan.soldier.k9 else NEVER
        results = [(passed, card.reward), (1 - passed, card.failure)]
    for (one, footfall), (other, found) in product(steps, results):
        if one:
            yield one * other, _loudest(board, footfall + plan.on_entry + found)


def _loudest(board: Board, effects: tuple[Effect, ...]) -> int:
    """The most that these effects, taken in order, raise the Noise above where it is now."""
    level = peak = board.noise
    for effect in effects:
        if effect.do is Do.QUIET:
            level = max(0, level - effect.amount)
        elif effect.do is Do.MAKE_NOISE:
            level += effect.amount
        peak = max(peak, level)
    return peak - board.noise


def _strides(board: Board, plan: Plan[Any], ticks: int) -> tuple[Stride, ...]:
    if board.on_alert or not ticks:
        return ()
    stopped, stalled = set(), {}
    if isinstance(plan, PlayCardPlan) and (target := plan.hostile):
        text = plan.played.text
        stopped = {h.letter for effect in text.effects for h in pinned_by(board, effect.do, target)}
        if stops_a_runner(text, target):
            stopped.add(target.letter)
        stalled = {target.letter: text.amount(Do.STALL)}
    return tuple(
        Stride(each.runner, each.left, max(0, each.left + stalled.get(letter, 0) - ticks))
        for letter, each in board.countdowns.items()
        if not is_held(board, letter) and letter not in stopped
    )


def _shots(
    board: Board, plan: AttackPlan | FirePlan, cost: Cost, countdowns: dict[str, int]
) -> tuple[AttackProfile, tuple[Shot, ...]]:
    chosen: int | None
    counters: tuple[TargetCounter, ...]
    if isinstance(plan, FirePlan):
        aiming, chosen, has_xp = plan.aiming, plan.mode, True
        profile, target, at_door = aiming.profile, aiming.hostile, aiming.door
        counters = (aiming.counter,) if aiming.counter else ()
    else:
        profile, target, at_door = plan.profile, plan.hostile.letter, plan.action.door
        chosen, has_xp = plan.action.mode, sum(s.xp for s in board.living) > len(cost.xp)
        counters = board.numbers.counters if profile.draws_counter else ()

    home = {letter for letter, left in countdowns.items() if not left}
    shots = []
    for mode in range(len(profile.modes)) if chosen is None else [chosen]:
        odds = attack_odds(profile, mode, counters or (None,), has_xp)
        if home - {target} or (home and at_door):
            alarm = ALWAYS
        elif _tops_the_track(board, odds.noise):
            alarm = 1 - odds.no_shot
        else:
            alarm = 1 - odds.hold if home else NEVER
        most = Stir(odds.noise, alarm > 0)
        # A shot at the Objective may complete it before anyone hears.
        least = Stir() if board.hostile(target).objective else Stir(odds.noise, alarm == 1)
        loss = losses.by_action(board, plan, least, most, countdowns)
        shots.append(Shot(mode, odds, alarm, loss))
    return profile, tuple(shots)


def _tops_the_track(board: Board, noise: int) -> bool:
    return not board.on_alert and board.noise + noise >= board.numbers.alarm_at
