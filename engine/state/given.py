"""A half-given action."""

from collections.abc import Collection, Iterable
from typing import Any, TypeVar

from engine.state.actions import Action, Play, PlayCard, actor
from engine.state.board import Board
from engine.state.pieces import Soldier

T = TypeVar("T")
OPEN: Any = object()  # for a field that is not fixed after all, since None is a value for some


class Given:
    """What a player has fixed so far: kinds of action, and any of their fields by name."""

    def __init__(
        self,
        *kinds: type,
        crew: Collection[int] | None = None,  # only what these Soldiers' player may do
        plays: Iterable[Play] = (),  # cards that have to be played; any copy will do
        fire_mode: str | None = None,  # by name, since each weapon numbers its own
        just_one: bool = False,  # a quick look for any way at all, as a keystroke needs
        **fields: object,
    ) -> None:
        self.kinds, self.crew, self.plays, self.fire_mode = kinds, crew, tuple(plays), fire_mode
        self.just_one = just_one
        self.fields: dict[str, Any] = {k: v for k, v in fields.items() if v is not OPEN}
        # Then even a hopeless candidate is worth checking, for the sake of its refusal.
        self.particular = bool(self.plays) or "soldier" in self.fields

    def each(self, field: str, values: Iterable[T]) -> Iterable[T]:
        """The value that is fixed, or else all of these."""
        return [self.fields[field]] if field in self.fields else values

    def soldiers(self, board: Board, likely: Iterable[Soldier]) -> list[Soldier]:
        """The Soldier who is named, or anyone for a named card, or else the likely ones."""
        if "soldier" in self.fields:
            return [board.soldier(self.fields["soldier"])]
        found = self.holders(board) if self.plays else likely
        return [soldier for soldier in found if self.crew is None or soldier.number in self.crew]

    def holders(self, board: Board) -> list[Soldier]:
        """The living, with whoever was named, or had their card named, first."""
        first = self.fields.get("soldier", self.plays[0].owner if self.plays else None)
        return sorted(board.living, key=lambda soldier: soldier.number != first)

    def names(self, card: str) -> bool:
        return any(play.card == card for play in self.plays)

    def admits(self, action: Action) -> bool:
        if self.crew is not None and not open_to(self.crew, action):
            return False
        return not self.fields or all(getattr(action, k, v) == v for k, v in self.fields.items())


ANYTHING = Given()


def open_to(crew: Collection[int], action: Action) -> bool:
    """A player may act with their own Soldiers, for the team, and call on a Support card."""
    supported = isinstance(action, PlayCard) and action.soldier in crew
    return supported or actor(action) in (None, *crew)
