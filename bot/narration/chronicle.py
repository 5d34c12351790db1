"""The log as a story: what happened in the game, and what was announced at the table."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime
from itertools import chain, groupby
from typing import Literal

from pydantic import BaseModel

from bot.narration.details import details
from bot.narration.sentences import ADJUSTED
from bot.narration.story import story
from bot.narration.text import bold, plain
from engine.queries import listed
from engine.state.events import Event
from engine.state.events.mission import Adjusted

Who = Callable[[int], str]  # Markdown that names the player in a seat, or a guest

_NOTES = {
    "undo": "↩️ {0} took back what is struck out above.",
    "deadline": "⏰ The deadline passed while waiting for {all}.",
    "asleep": "💤 Nobody has acted since the last deadline, so the mission sleeps. Act to wake it.",
    "over_to": "📣 {0}: over to {1}.{quoted}",
    "lapsed": "{name}'s orders have lapsed: there is a new threat.",
    "overtaken": "{name}'s queued action has lapsed: its cost or odds have changed.",
    "withdrawn": "{0}'s request has lapsed: things have changed.",
    "would_lose": "💀 To end the turn now could lose the mission, so it waits for you.",
    "shown": "🔎 {0} is weighing up:{quoted}",
    "passed_up": "{0} turns down {1}'s suggestion.",
    "lent": "{0} lends their Soldiers to {1}.",
    "autopilot": "{0} lends their Soldiers to the autopilot.",
    "hurried": "-# The lent Soldiers had no time to look ahead this turn, and made quick choices.",
    "reclaimed": "{0} takes their Soldiers back.",
    "replaced": "{0} takes over a seat from another player.",
    "freed": "A seat has been freed.",
    "host": "{0} is the host now.",
    "stands": "{0} lets their action stand, so {1}'s undo is off.",
    "declined": "{0} says no, so {1}'s request is off.",
    "joined": "{0} joins the mission.",
    "left": "{0} leaves the mission.",
    "started": "{0} starts the mission.",
    "changed": "{0} changes the mission.",
    "rescheduled": "{0} changes the time.",
    "admitted": "{0} lets {1} join the mission.",
    "turned_away": "{0} says no to {1} joining.",
    "unanswered": "{0}'s request to join has lapsed.",
    "invited": "{0} invites {1}.",
    "uninvited": "{0} withdraws {1}'s invitation.",
    "stays_away": "{0} declines their invitation.",
    "took_seat": "{0} takes over {1}'s seat.",
    "removed": "{0} frees {1}'s seat.",
    "lent_for": "{0} lends {1}'s Soldiers to the autopilot.",
    "made_host": "{1} is the host now, named by {0}.",
    "plays_on": "{0} ends the vote: the mission goes on.",
    "ask_to_join": "{0} has latecomers ask to join.",
    "open_table": "{0} opens the table to anyone.",
    "invite_only": "{0} makes the table invite-only.",
}

NoteKind = Literal[
    "undo",
    "deadline",
    "asleep",
    "over_to",
    "lapsed",
    "overtaken",
    "withdrawn",
    "would_lose",
    "shown",
    "passed_up",
    "lent",
    "autopilot",
    "hurried",
    "reclaimed",
    "replaced",
    "freed",
    "host",
    "stands",
    "declined",
    "joined",
    "left",
    "started",
    "changed",
    "rescheduled",
    "admitted",
    "turned_away",
    "unanswered",
    "invited",
    "uninvited",
    "stays_away",
    "took_seat",
    "removed",
    "lent_for",
    "made_host",
    "plays_on",
    "ask_to_join",
    "open_table",
    "invite_only",
]


class Note(BaseModel):
    """An announcement. It names seats and guests by number, never users."""

    format: Literal[1] = 1
    kind: NoteKind
    seats: tuple[int, ...] = ()
    text: str = ""
    since: int = 0  # the first entry that an undo took back
    guests: tuple[int, ...] = ()  # named after the seats


@dataclass(frozen=True, slots=True)
class StoryEntry:
    number: int
    post: int
    seat: int | None
    at: datetime
    events: list[Event]
    note: Note | None = None
    undone: bool = False
    gone: frozenset[int] = frozenset()  # seats whose player has left since


def chronicle(entries: Iterable[StoryEntry], who: Who, *, hostile_turn: bool) -> Iterator[str]:
    return _told(entries, who, lambda actions: story(actions, hostile_turn=hostile_turn))


def in_detail(entries: Iterable[StoryEntry], who: Who) -> Iterator[str]:
    return _told(entries, who, lambda actions: details(chain.from_iterable(actions)))


def _told(
    entries: Iterable[StoryEntry], who: Who, tell: Callable[[list[list[Event]]], Iterable[str]]
) -> Iterator[str]:
    for (note, undone, adjuster), run in groupby(entries, key=lambda entry: _manner(entry, who)):
        if note:
            yield from (announced(note, who, entry.gone) for entry in run)
        else:
            lines = tell([entry.events for entry in run])
            if adjuster:
                lines = (_signed(line, adjuster) for line in lines)
            yield from map(_struck_out, lines) if undone else lines


def _manner(entry: StoryEntry, who: Who) -> tuple[Note | None, bool, str]:
    """Entries that share it are told together. Only an adjustment names its player."""
    adjuster = ""
    if entry.seat and entry.events and isinstance(entry.events[0], Adjusted):
        adjuster = f"Seat {entry.seat}" if entry.seat in entry.gone else who(entry.seat)
    return entry.note, entry.undone, adjuster


def _signed(line: str, player: str) -> str:
    return (
        f"{ADJUSTED} by {player}{line.removeprefix(ADJUSTED)}"
        if line.startswith(ADJUSTED)
        else line
    )


def _struck_out(line: str) -> str:
    """Small print stays small only if its mark comes first."""
    words = line.removeprefix("-# ")
    return f"{line.removesuffix(words)}~~{words}~~"


def announced(note: Note, who: Who, gone: frozenset[int] = frozenset()) -> str:
    players = [f"Seat {seat}" if seat in gone else who(seat) for seat in note.seats]
    players += map(who, note.guests)
    return _NOTES[note.kind].format(
        *players,
        all=listed(players),
        name=bold(note.text),
        quoted=f" “{plain(note.text)}”" if note.text else "",
    )
