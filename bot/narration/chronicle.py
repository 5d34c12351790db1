"""The log as a story: what happened in the game, and what was announced at the table."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime
from itertools import groupby
from typing import Literal

from pydantic import BaseModel

from bot.narration.story import story
from bot.narration.text import bold, plain
from engine.rules.wording import listed
from engine.state.events import Event

Who = Callable[[int], str]  # Markdown that names the player in a seat

_NOTES = {
    "undo": "↩️ {0} took back what is struck out above.",
    "deadline": "⏰ The deadline passed while waiting for {all}.",
    "asleep": "💤 Nobody has acted since the last deadline, so the mission sleeps. Act to wake it.",
    "over_to": "📣 {0}: over to {1}.{quoted}",
    "lapsed": "{name}'s order to follow has lapsed: there is a new threat.",
    "lent": "{0} lends their Soldiers to {1}.",
    "autopilot": "{0} lends their Soldiers to the autopilot.",
    "reclaimed": "{0} takes their Soldiers back.",
    "replaced": "{0} takes over a seat from another player.",
    "freed": "A seat has been freed.",
    "host": "{0} is the host now.",
}


class Note(BaseModel):
    """An announcement. It names seats, never users."""

    format: Literal[1] = 1
    kind: Literal[
        "undo",
        "deadline",
        "asleep",
        "over_to",
        "lapsed",
        "lent",
        "autopilot",
        "reclaimed",
        "replaced",
        "freed",
        "host",
    ]
    seats: tuple[int, ...] = ()
    text: str = ""
    since: int = 0  # the first entry that an undo took back


@dataclass(frozen=True, slots=True)
class Entry:
    number: int
    post: int
    seat: int | None
    at: datetime
    events: list[Event]
    note: Note | None = None
    undone: bool = False


def chronicle(entries: Iterable[Entry], who: Who, *, hostile_turn: bool) -> Iterator[str]:
    for (note, undone), run in groupby(entries, key=lambda entry: (entry.note, entry.undone)):
        if note:
            yield from (_announce(note, who) for _ in run)
            continue
        for line in story((entry.events for entry in run), hostile_turn=hostile_turn):
            yield f"~~{line}~~" if undone else line


def _announce(note: Note, who: Who) -> str:
    players = list(map(who, note.seats))
    return _NOTES[note.kind].format(
        *players,
        all=listed(players),
        name=bold(note.text),
        quoted=f" “{plain(note.text)}”" if note.text else "",
    )
