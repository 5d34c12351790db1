"""Choosing the lesson. It is read off the position, so no restart or detour can put it out."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeVar

from bot.tutorial.ideas import Idea
from engine.cards.gear import WeaponCard
from engine.cards.places import LocationCard
from engine.queries import slot_ahead
from engine.state import actions
from engine.state.actions import Action
from engine.state.board import Board
from engine.state.pieces import Hostile

A = TypeVar("A")

LOW_HAND = 4  # cards


class Lesson(NamedTuple):
    idea: Idea
    action: Action | None  # None to finish the turn


def lesson(board: Board, offered: Sequence[Action]) -> Lesson:
    """The idea to teach now, and which of the actions on offer shows it."""
    return next(_Coach(board, offered).lessons())


class _Coach:
    def __init__(self, board: Board, offered: Sequence[Action]) -> None:
        self.board, self.offered = board, offered
        self.pupil = board.living[0]
        self.ahead = slot_ahead(board, self.pupil.number)
        self.leaving = self.ahead == len(board.slots)
        self.runners = [] if board.on_alert else [board.hostile(r) for r in board.countdowns]

    def lessons(self) -> Iterator[Lesson]:
        """Every lesson that applies, the most pressing first. The last always does."""
        if self.board.pending:
            yield Lesson(Idea.FIRE_OR_HOLD, self.offered[0])
        yield from (Lesson(Idea.SUPPRESSED, action) for action in self._of(actions.Recover))
        if self.leaving:
            yield from (Lesson(Idea.EXTRACTING, move) for move in self._moves_to(self.ahead))
        else:
            yield from self._arming()
            yield from self._fighting()
            yield from self._travelling()
        if self._short_of_cards() and not self.runners:
            yield from (Lesson(Idea.CARDS, draw) for draw in self._of(actions.Draw))
        yield Lesson(self._last_word(), None)

    def _arming(self) -> Iterator[Lesson]:
        if any(gear.empty for gear in self.pupil.gear):
            yield from (Lesson(Idea.RELOAD, reload) for reload in self._of(actions.Reload))
        if not self._armed():
            yield from (Lesson(Idea.UNARMED, pick_up) for pick_up in self._of(actions.PickUp))

    def _fighting(self) -> Iterator[Lesson]:
        board = self.board
        for runner in self.runners:
            step = self.pupil.slot + (1 if runner.slot > self.pupil.slot else -1)
            attacks = [a for a in self._of(actions.Attack) if a.hostile == runner.letter]
            chase = self._moves_to(step) if runner.slot != self.pupil.slot else []
            yield from (Lesson(Idea.RUNNER, attack) for attack in attacks)
            yield from (Lesson(Idea.RUNNER, move) for move in chase)
        yield from (Lesson(Idea.REVEALING, g) for g in self._of(actions.Goggles) if g.hostile)
        for attack in self._of(actions.Attack):
            yield Lesson(self._why_attack(board.hostile(attack.hostile)), attack)

    def _why_attack(self, target: Hostile) -> Idea:
        if not self._armed():
            return Idea.UNARMED
        if self.board.on_alert:
            return Idea.ALARM
        return Idea.TWO_TARGETS if target.objective else Idea.QUIET_KILL

    def _travelling(self) -> Iterator[Lesson]:
        board, setting_out = self.board, self.pupil.slot == 1
        if self.pupil.moved or not self.pupil.actions:
            return  # guards who are called up now would only get a free Search
        for scout in sorted(self._of(actions.PlayLocation), key=self._guarded):
            yield Lesson(Idea.LOCATIONS if setting_out else Idea.SCOUT_AGAIN, scout)
        yield from (Lesson(Idea.OBJECTIVE, activate) for activate in self._of(actions.Activate))
        for move in self._moves_to(self.ahead):
            later = Idea.CLOSING_IN if board.hostiles_in(move.slot) else Idea.ONWARD
            yield Lesson(Idea.NIGHT if setting_out else later, move)

    def _short_of_cards(self) -> bool:
        stuck = self.ahead is not None and not self.pupil.moved
        return stuck or len(self.pupil.hand) <= LOW_HAND

    def _last_word(self) -> Idea:
        if self.leaving:
            return Idea.EXTRACTING
        if self.runners:
            return Idea.RUNNER
        if self.board.on_alert:
            return Idea.ALARM
        return Idea.NOISE if self.board.noise and self.board.hostiles_seen else Idea.TURNS

    def _armed(self) -> bool:
        return any(isinstance(g.card, WeaponCard) and g.magazines for g in self.pupil.gear)

    def _guarded(self, scout: actions.PlayLocation) -> bool:
        places = (card for card in self.pupil.hand if isinstance(card, LocationCard))
        return any(any(card.hostiles) for card in places if card.id == scout.location.card)

    def _moves_to(self, slot: int | None) -> list[actions.Move]:
        return [move for move in self._of(actions.Move) if move.slot == slot]

    def _of(self, kind: type[A]) -> list[A]:
        return [action for action in self.offered if isinstance(action, kind)]
