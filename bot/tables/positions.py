"""The games that were stored last, kept so that a board or a keystroke need not parse them."""

from typing import NamedTuple

from engine.state.game import Game
from engine.state.view import View

KEPT = 128  # missions, at about 40 KB each


class Position(NamedTuple):
    snapshot: str
    game: Game
    view: View


class RecentPositions:
    """The stored snapshot is still the truth: a position is used only while it matches."""

    def __init__(self) -> None:
        self._by_mission: dict[int, Position] = {}

    def keep(self, mission_id: int, position: Position) -> None:
        self._by_mission.pop(mission_id, None)
        self._by_mission[mission_id] = position
        if len(self._by_mission) > KEPT:
            del self._by_mission[next(iter(self._by_mission))]

    def find(self, mission_id: int, snapshot: str | None) -> Position | None:
        position = self._by_mission.get(mission_id)
        return position if position and position.snapshot == snapshot else None
