"""A message as plain data: text, a picture and controls, from top to bottom."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from discord import ButtonStyle

from bot.chat.ui.intents import Intent
from bot.narration.campaign_map import CampaignMap
from bot.narration.changes import Changes
from bot.narration.debrief import Debrief
from bot.narration.printing import Printed
from bot.narration.service_record import ServiceRecord
from bot.render import SeatLabel
from engine.cards.pack import Pack
from engine.queries import Review
from engine.state.view import View

PRIMARY, GO, DANGER = ButtonStyle.primary, ButtonStyle.success, ButtonStyle.danger
ROW = 5
MENU = 25
COMPONENTS = 40


class Verb(StrEnum):
    """These values are in posted messages, so none may ever change its meaning."""

    ACT = auto()
    HAND = auto()
    INSPECT = auto()
    DETAILS = auto()
    BOARD = auto()
    WAIT = auto()
    DONE = auto()
    ANSWER = auto()
    REPEAT = auto()
    LEND_ACTIONS = "lend"
    REFUSE_ACTIONS = "refuse"
    ALWAYS_ALLOW = auto()
    TAKE_SUGGESTION = auto()
    DECLINE_SUGGESTION = auto()
    PLAN = auto()
    JOIN = auto()
    SQUAD = auto()
    CHANGE = auto()
    START = auto()
    RULE = auto()
    ODDS = auto()
    HINT = auto()
    RECAP = auto()
    LOG = auto()
    SNOOZE = auto()
    ALLOW_UNDO = auto()
    REFUSE_UNDO = auto()
    CHAPTER = auto()
    SHOW_RULE = auto()
    AGAIN = auto()
    PRIVACY = auto()
    ADMIT = auto()
    TURN_AWAY = auto()
    DECLINE = auto()
    ABANDON = auto()
    PLAY_ON = auto()
    FREE_SEAT = auto()
    LEND_SEAT = auto()
    REPLACE_PACK = auto()
    RECORD = auto()
    PAST_MISSION = auto()
    LEVEL = auto()
    REVIEW = auto()
    RETRY = auto()
    CAMPAIGN = auto()
    VOTE = auto()
    ONWARD = auto()
    ROSTER = auto()
    PROMOTE = auto()
    CALLSIGN = auto()
    GIVE_UP = auto()
    CHALLENGE = auto()
    STANDINGS = auto()
    ADJUST = auto()
    ADD_TO_PACK = auto()
    EDIT_CARD = auto()
    SAVE_CARD = auto()


class Control(NamedTuple):
    """A control that needs nothing stored, and so can sit on a public message for ever."""

    verb: Verb
    number: int = 0  # the turn, post, question or page that it is about
    detail: str = ""


class Button(NamedTuple):
    label: str
    does: Intent | Control
    style: ButtonStyle = ButtonStyle.secondary


class Option(NamedTuple):
    label: str
    value: str
    description: str = ""
    chosen: bool = False


class Select(NamedTuple):
    """Passes the chosen values to one intent or control."""

    placeholder: str
    does: Intent | Control
    options: Sequence[Option]
    fewest: int = 1
    most: int = 1


class Item(NamedTuple):
    label: str
    does: Intent
    description: str = ""


class Menu(NamedTuple):
    """A select in which each item has an intent of its own."""

    placeholder: str
    items: Sequence[Item]


@dataclass(frozen=True, slots=True)
class BoardPicture:
    """A board that is yet to be drawn, and the text that stands in if it cannot be."""

    view: View
    seats: Mapping[int, SeatLabel]
    title: str
    whole_route: bool = False
    changes: Changes | None = None


@dataclass(frozen=True, slots=True)
class CardsPicture:
    """One card, or a captioned hand, yet to be drawn. The screen's text has the same facts."""

    faces: tuple[Printed, ...]
    caption: str = ""
    in_full: bool = False  # no card of several is cut short, since the text has less to say


@dataclass(frozen=True, slots=True)
class Record:
    """The debrief's picture, yet to be drawn."""

    report: Debrief
    seats: Mapping[int, SeatLabel]
    title: str


@dataclass(frozen=True, slots=True)
class Replay:
    """A caption and a stored view for each board. No view is read until it is drawn."""

    boards: tuple[tuple[str, str], ...]
    pack: Pack
    seats: Mapping[int, SeatLabel]
    title: str


@dataclass(frozen=True, slots=True)
class Curve:
    """The Review's picture, yet to be drawn."""

    review: Review
    title: str


@dataclass(frozen=True, slots=True)
class ServiceCard:
    """A service record, yet to be drawn. The screen's text has the same facts."""

    record: ServiceRecord


@dataclass(frozen=True, slots=True)
class Download:
    filename: str
    data: bytes


class Tone(Enum):
    CALM = 0x5FDFA3
    PLAIN = 0x7FB2E5
    WARNING = 0xFFC247
    ALARM = 0xFF5A5F


Drawing = BoardPicture | CardsPicture | Record | Replay | Curve | ServiceCard | CampaignMap
Block = str | Drawing | Download | list[Button] | Select | Menu


@dataclass(slots=True)
class Screen:
    blocks: list[Block] = field(default_factory=list)
    tone: Tone = Tone.PLAIN
    echo: bool = False  # it only repeats what the channel is about to show
    aside: bool = False  # it comes in a message of its own, and leaves the pressed one as it is
    listens: bool = False  # while it is open, teammates' news is put on top of it
    news: tuple[list[int], list[str]] = field(default_factory=lambda: ([], []))  # whom to tell what

    def say(self, *lines: str) -> "Screen":
        if text := "\n".join(filter(None, lines)):
            self.blocks.append(text)
        return self

    def buttons(self, *buttons: Button) -> "Screen":
        self.blocks += [list(buttons[i : i + ROW]) for i in range(0, len(buttons), ROW)]
        return self

    def add(self, block: Block) -> "Screen":
        self.blocks.append(block)
        return self

    def led_by(self, *lines: str) -> "Screen":
        """Quote news or a notice above the rest."""
        if lines:
            self.blocks.insert(0, "\n".join(f"> {line}" for line in lines))
        return self

    @property
    def room(self) -> int:
        """How many more components Discord would take. The container and each row count too."""
        rows = sum(isinstance(block, list | Select | Menu) for block in self.blocks)
        parts = sum(len(block) if isinstance(block, list) else 1 for block in self.blocks)
        return COMPONENTS - 1 - rows - parts

    def intents(self) -> list[Intent]:
        return list(dict.fromkeys(does for does in self._deeds() if not isinstance(does, Control)))

    def _deeds(self) -> Iterator[Intent | Control]:
        for block in self.blocks:
            if isinstance(block, list):
                yield from (button.does for button in block)
            elif isinstance(block, Select):
                yield block.does
            elif isinstance(block, Menu):
                yield from (item.does for item in block.items)


def notice(text: str, tone: Tone = Tone.PLAIN, *, echo: bool = False) -> Screen:
    return Screen([text], tone, echo)
