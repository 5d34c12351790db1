"""The save format: JSON under a version number, with cards as ids into the game's own pack."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from pydantic import TypeAdapter, ValidationError

from engine.cards.pack import Pack
from engine.errors import SaveError, problems
from engine.state.actions import Action, Payment
from engine.state.board import Board
from engine.state.decisions import Step
from engine.state.events import Event
from engine.state.game import Game, Secrets
from engine.state.view import View

T = TypeVar("T")
Upgrade = Callable[[Any], Any]


class Codec(Generic[T]):
    """Writes and reads one kind of stored value."""

    def __init__(self, shape: Any, upgrades: Sequence[Upgrade] = ()) -> None:
        """Each upgrade turns one format's JSON into the next's. Append only: the first reads 1."""
        self._adapter: TypeAdapter[T] = TypeAdapter(shape)
        self._upgrades, self.format = upgrades, len(upgrades) + 1

    def dump(self, value: T, pack: Pack) -> str:
        body = self._adapter.dump_json(value, context=pack).decode()
        return f'{{"format":{self.format},"body":{body}}}'

    def load(self, text: str, pack: Pack) -> T:
        try:
            stored = json.loads(text)
            version, body = stored["format"], stored["body"]
        except (ValueError, KeyError, TypeError) as error:
            raise SaveError("This is not a saved mission, or it has been cut short.") from error
        if version not in range(1, self.format + 1):
            raise SaveError(
                f"The save has format {version!r}. This version reads up to {self.format}."
            )
        for upgrade in self._upgrades[int(version) - 1 :]:
            body = upgrade(body)
        try:
            return self._adapter.validate_python(body, context=pack)
        except ValidationError as error:
            raise SaveError(f"The save does not fit its pack.\n{problems(error)}") from error


@dataclass(frozen=True, slots=True)
class _Snapshot:
    board: Board
    secrets: Secrets
    steps: list[Step]


_SNAPSHOTS: Codec[_Snapshot] = Codec(_Snapshot)
VIEWS: Codec[View] = Codec(View)
EVENTS: Codec[list[Event]] = Codec(list[Event])
ACTIONS: Codec[tuple[Action, Payment]] = Codec(tuple[Action, Payment])


def save(game: Game) -> str:
    """The whole game, secrets included. Keep the pack beside it."""
    return _SNAPSHOTS.dump(_Snapshot(game.board, game.secrets, game.steps), game.pack)


def load(text: str, pack: Pack) -> Game:
    """Open a save with the pack that it was played with, or raise a SaveError."""
    snapshot = _SNAPSHOTS.load(text, pack)
    return Game(pack, snapshot.board, snapshot.secrets, snapshot.steps)
