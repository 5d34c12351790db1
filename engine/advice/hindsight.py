"""Judging one action of a finished game: the choice, and the luck that followed it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby, pairwise
from math import ceil, sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from engine.advice.autopilot import advise
from engine.advice.lookahead import Effort, Option, Thought, think, win_chance
from engine.advice.lookahead.search import finish_turn, on_the_brink, settled
from engine.advice.position import Position
from engine.play.checks import check
from engine.play.sequence import apply
from engine.state.actions import Action, Adjust, Payment
from engine.state.game import Game

DEALS = 120  # to find what was to be expected
PLAYOUTS = 12, 36, 72  # pairs, with a chance to stop after each number
SLIM = 0.001  # only the end of a mission is certain


class Taken(NamedTuple):
    position: Position  # before it
    action: Action
    payment: Payment = Payment()


class Point(NamedTuple):
    time: float  # the turn, and how far through it
    chance: float


class Verdict(NamedTuple):
    thought: Thought
    taken: Option


class Lead(NamedTuple):
    mean: float
    error: float


@dataclass(eq=False)
class Step:
    """An action, in the moment that runs from `start` to `end`."""

    number: int  # its place in the record
    taken: Taken
    start: Point
    end: Point
    answers: Sequence[Taken]  # the rest of its moment
    _verdicts: dict[Effort, Verdict] = field(default_factory=dict)

    @property
    def last(self) -> int:
        return self.number + len(self.answers)

    @property
    def swing(self) -> float:
        return self.end.chance - self.start.chance

    @cached_property
    def chancy(self) -> bool:
        """Whether its moment rolled a die or showed a card."""
        return any(_dealt_and_taken(taken, 0).times_shown for taken in (self.taken, *self.answers))

    @cached_property
    def by_text(self) -> bool:
        """Whether it plays or applies a card's own text, whose worth only the players can know."""
        position, action, payment = self.taken
        if not position.board.adjustable:
            return False
        played = check(position.board, action, payment).cost.played
        return isinstance(action, Adjust) or any(each.card.rules_text for each in played)

    @property
    def sealed_a_loss(self) -> bool:
        """With no die rolled. To look one move ahead is not always to see that."""
        return self.end.chance <= SLIM < self.start.chance and not (self.answers or self.chancy)

    def verdict(self, effort: Effort) -> Verdict:
        """For the whole squad, and from nothing but the position before it."""
        if effort not in self._verdicts:
            position, action, _ = self.taken
            thought = think(position, effort=effort, also=[action])
            option = next(option for option in thought.options if option.action == action)
            self._verdicts[effort] = Verdict(thought, option)
        return self._verdicts[effort]

    @cached_property
    def luck(self) -> float:
        """What came of it, less what was to be expected."""
        if not self.chancy:
            return 0
        expected = _expected(self.taken, DEALS) + _gain_on_the_autopilot(self.answers)
        return self.end.chance - expected


def moments(record: Sequence[Taken], won: bool) -> list[list[Step]]:
    """An action and the answers that it called for are one moment: a shot, or a Hostile Turn."""
    firsts = [n for n, taken in enumerate(record) if n == 0 or not taken.position.board.pending]
    points = [*_points([record[n].position for n in firsts])]
    points.append(Point(int(points[-1].time) + 1, float(won)))
    spans = zip(pairwise([*firsts, len(record)]), pairwise(points), strict=True)
    return [
        [Step(n, record[n], start, end, record[n + 1 : stop]) for n in range(first, stop)]
        for (first, stop), (start, end) in spans
    ]


def uncertain(chance: float) -> float:
    return min(max(chance, SLIM), 1 - SLIM)


def played_out_lead(position: Position, action: Action, other: Action, least: float) -> Lead:
    """What one action gains on another by the turn's end. Below `least`, it soon gives up.

    The learnt value errs on any one board, and cannot see that two moves may come in either order.
    """
    leads: list[float] = []
    for pairs in PLAYOUTS:
        leads += [
            _played_out(position, action, seed) - _played_out(position, other, seed)
            for seed in range(len(leads), pairs)
        ]
        lead, error = fmean(leads), stdev(leads) / sqrt(pairs)
        if lead + error < least or lead > 5 * error:
            break
    return Lead(lead, error)


def _played_out(position: Position, action: Action, seed: int) -> float:
    game = _dealt_and_taken(Taken(position, action), seed)
    finish_turn(game, position.board.turn)
    return win_chance(Position.of(game))


def _points(positions: Sequence[Position]) -> Iterator[Point]:
    """A turn's moments are spread evenly over it."""
    for turn, group in groupby(positions, key=lambda position: position.board.turn):
        in_turn = list(group)
        for place, position in enumerate(in_turn):
            deals = range(DEALS if on_the_brink(position.board) else 1)
            chance = fmean(_chance(position.deal(seed)) for seed in deals)
            yield Point(turn + place / len(in_turn), uncertain(chance))


def _expected(taken: Taken, deals: int) -> float:
    """The chance of winning when its moment is over, if the autopilot gives the answers."""
    return fmean(_chance(_dealt_and_taken(taken, seed)) for seed in range(deals))


def _chance(game: Game) -> float:
    settled(game)
    return win_chance(Position.of(game))


def _dealt_and_taken(taken: Taken, seed: int) -> Game:
    game = taken.position.deal(seed)
    apply(game, taken.action, taken.payment)
    return game


def _gain_on_the_autopilot(answers: Sequence[Taken]) -> float:
    """Players who answer better or worse than it would have are not lucky or unlucky."""
    advised = [Taken(each.position, advise(each.position.board).action) for each in answers]
    pairs = [(a, b) for a, b in zip(answers, advised, strict=True) if a.action != b.action]
    deals = ceil(DEALS / max(1, len(pairs)))
    return sum(_expected(ours, deals) - _expected(its, deals) for ours, its in pairs)
