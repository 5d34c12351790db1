"""A finished mission's Review: where its chance of winning turned, and its best play.

Every action is screened cheaply, and a handful are thought about hard. The work is counted, not
timed, so a record has only one Review.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from heapq import nlargest
from itertools import chain
from statistics import fmean

from engine.advice.hindsight import Point, Step, Taken, Verdict, moments, played_out_lead, uncertain
from engine.advice.lookahead import Effort, Option
from engine.advice.position import Position
from engine.cards.pack import Pack
from engine.state.actions import Action, Brace, EndTurn, Endure, HoldFire, LetPass
from engine.state.save import ACTIONS, Codec

MOST_TURNING_POINTS = 3
TURNING = 0.10  # the least swing that makes a turning point
NOTICEABLE = 0.05  # the least that is worth a word
DECIDED = 0.95
CLEARLY = 2.5  # standard errors, since the best of many options is always a little lucky

# How many actions are thought about briefly, and then hard as a possible mistake or best play.
GLANCED_AT, DOUBTED, ADMIRED = 60, 4, 3
MEASURED = 6  # moments whose luck is worked out
WAYS_OUT = 5  # moves that are tried in place of the one that sealed a loss

# To do nothing, or to choose how to suffer, is no play, nor is it much to beat.
_IDLE = EndTurn, HoldFire, Brace, LetPass, Endure


@dataclass(frozen=True, slots=True)
class Better:
    action: Action
    reason: str
    gain: float


@dataclass(frozen=True, slots=True)
class TurningPoint:
    """From `before`, the choice gave up what was `better`, and then `luck` led to `after`."""

    first: int  # the places of its actions in the record
    last: int
    before: Point
    after: Point
    luck: float
    better: Better | None
    by_choice: bool  # more than by luck
    hostile_turn: bool

    @property
    def turn(self) -> int:
        return int(self.before.time)

    @property
    def expected(self) -> float:
        """The chance once the choice was made, and before its luck."""
        return uncertain(self.after.chance - self.luck)


@dataclass(frozen=True, slots=True)
class BestPlay:
    first: int
    last: int
    time: float
    reason: str
    instead: Action  # the middle one of the alternatives
    lead: float  # over that

    @property
    def turn(self) -> int:
        return int(self.time)


@dataclass(frozen=True, slots=True)
class Review:
    curve: tuple[Point, ...]  # as each turn began, at each moment that is named, and at the end
    turning_points: tuple[TurningPoint, ...]  # in their order
    best_play: BestPlay | None


REVIEWS: Codec[Review] = Codec(Review)


def review(record: Sequence[Taken], won: bool) -> Review:
    """`record` has every action from some point to the end of the mission, and at least one."""
    played = moments(record, won)
    openers, steps = [moment[0] for moment in played], list(chain.from_iterable(played))
    judged = (step for step in steps if not step.by_text)
    glanced = nlargest(GLANCED_AT, judged, key=lambda step: abs(step.swing))
    points, play = _turning_points(openers, glanced), _best_play(glanced, last=steps[-1])
    return Review(_curve(openers, points, play), points, play)


def review_stored(pack: Pack, record: Iterable[tuple[str, str]], won: bool) -> Review:
    """Of positions and actions as they are stored, so that a worker has the reading to do too."""
    taken = [Taken(Position.load(p, pack), *ACTIONS.load(action, pack)) for p, action in record]
    return review(taken, won)


def _turning_points(openers: Sequence[Step], glanced: Sequence[Step]) -> tuple[TurningPoint, ...]:
    doubted = nlargest(DOUBTED, filter(_in_doubt, glanced), key=_gap_at_a_glance)
    doubted += [step for step in glanced if step.sealed_a_loss and step not in doubted][:1]
    betters = {step: _better(step) for step in doubted}
    chancy = (step for step in openers if step.chancy and not step.by_text)
    swung = nlargest(MEASURED, chancy, key=lambda step: abs(step.swing))
    sizes = {step: abs(step.luck) for step in swung}
    sizes |= {s: max(better.gain, sizes.get(s, 0)) for s, better in betters.items() if better}

    points: list[TurningPoint] = []
    for step in sorted(sizes, key=lambda step: -sizes[step]):
        if sizes[step] < TURNING or len(points) == MOST_TURNING_POINTS:
            break
        new = _turning_point(step, betters[step] if step in betters else _better(step))
        if not any(_overlap(new, point) for point in points):
            points.append(new)
    return tuple(sorted(points, key=lambda point: point.first))


def _turning_point(step: Step, better: Better | None) -> TurningPoint:
    cost = better.gain if better else 0
    by_choice, ended_turn = cost >= abs(step.luck), step.taken.action == EndTurn()
    expected = step.end.chance - step.luck
    # Two estimates that are added may come to more than any one look at the position gave.
    most = max(
        expected + NOTICEABLE, step.start.chance, step.verdict(Effort.HINT).thought.best.chance
    )
    return TurningPoint(
        first=step.number,
        last=step.last,
        before=step.start._replace(chance=uncertain(min(expected + cost, most))),
        after=step.end,
        luck=step.luck,
        better=better,
        by_choice=by_choice,
        hostile_turn=step.taken.position.board.hostile_turn or (ended_turn and not by_choice),
    )


def _overlap(one: TurningPoint, other: TurningPoint) -> bool:
    """Whether they might be one slip, told of twice."""
    same_turn = (one.turn, one.hostile_turn) == (other.turn, other.hostile_turn)
    same_cure = one.better and other.better and one.better.action == other.better.action
    return same_turn or one.last == other.last or bool(same_cure and abs(one.turn - other.turn) < 2)


def _gap_at_a_glance(step: Step) -> float:
    return step.verdict(Effort.PLAY).taken.gap


def _in_doubt(step: Step) -> bool:
    return _gap_at_a_glance(step) >= NOTICEABLE


def _better(step: Step) -> Better | None:
    """A choice is faulted only if it still loses something when the turn is played out."""
    position, (thought, taken) = step.taken.position, step.verdict(Effort.HINT)
    rivals = [thought.best] if _clear_lead(thought.best, taken) else []
    if step.sealed_a_loss:
        rivals = thought.options[:WAYS_OUT]
    for rival in (rival for rival in rivals if rival is not taken):
        played, error = played_out_lead(position, rival.action, taken.action, NOTICEABLE)
        if played >= max(NOTICEABLE, 2 * error):
            # The lesser of the two figures, unless playing on is sure of more.
            gain = max(min(taken.gap - rival.gap, played), played - 2 * error, NOTICEABLE)
            return Better(rival.action, rival.reason, gain)
    return None


def _clear_lead(ahead: Option, behind: Option) -> float:
    """0 if it is too small or too uncertain to tell of."""
    lead = behind.gap - ahead.gap
    return lead if lead >= max(NOTICEABLE, CLEARLY * max(ahead.error, behind.error)) else 0


def _best_play(glanced: Sequence[Step], last: Step) -> BestPlay | None:
    """The steps that only collect a game that is won are no play."""
    plays = [
        step
        for step in glanced
        if not isinstance(step.taken.action, _IDLE)
        and step is not last
        and step.start.chance < DECIDED
    ]
    for step in nlargest(ADMIRED, filter(_standing, plays), key=_standing):
        verdict = step.verdict(Effort.HINT)
        if (rivals := _outdone(verdict)) and (lead := _clear_lead(verdict.taken, rivals[-1])):
            instead, reason = rivals[-1].action, verdict.taken.reason
            lead = min(lead, step.start.chance)  # which the curve shows, from another estimate
            return BestPlay(step.number, step.last, step.start.time, reason, instead, lead)
    return None


def _standing(step: Step) -> float:
    """How far it stood out, at a glance."""
    rivals = _outdone(step.verdict(Effort.PLAY))
    return fmean(rival.gap for rival in rivals) if rivals else 0


def _outdone(verdict: Verdict) -> list[Option]:
    """The better half of what else could have been done, best first, if it was well chosen."""
    thought, taken = verdict
    others = [o for o in thought.options if o is not taken and not isinstance(o.action, _IDLE)]
    others.sort(key=lambda option: option.gap)
    return others[: (len(others) + 1) // 2] if taken.about_equal else []


def _curve(
    openers: Sequence[Step], points: Sequence[TurningPoint], play: BestPlay | None
) -> tuple[Point, ...]:
    """The chances in between are left out, since the value wavers from one action to the next."""
    marked = {*(int(step.start.time) for step in openers), play and play.time}
    turning = [end for point in points for end in (point.before, point.after)]
    times = {point.time for point in turning}
    plain = [*(step.start for step in openers if step.start.time in marked), openers[-1].end]
    curve = [*turning, *(point for point in plain if point.time not in times)]
    return tuple(sorted(curve, key=lambda point: point.time))
