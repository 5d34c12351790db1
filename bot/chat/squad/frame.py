"""What all of the builder's screens have in common."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from hashlib import sha256
from typing import Generic, TypeVar

from bot.chat.screens import DANGER, MENU, ROW, Button, Item, Menu, Screen, Tone
from bot.chat.sitting import Sitting
from bot.chat.squad.intents import (
    Agreed,
    Edit,
    Forget,
    OpenAmmo,
    OpenRecruits,
    OpenReturns,
    OpenShelf,
    OpenSoldier,
    OpenSquad,
    Save,
)
from bot.narration import squads as words
from bot.store.records import Status
from bot.tables import squads

T = TypeVar("T")


def frame(sitting: Sitting, title: str, soldier: str | None = None) -> Screen:
    """A heading, and the sums that every choice depends on."""
    muster = squads.muster(sitting.table)
    sums = words.budget(muster, muster.soldier(soldier) if soldier else None)
    return Screen().say(f"### {title}", *sums)


def back(soldier: str | None = None) -> Button:
    return Button("Back", OpenSoldier(soldier) if soldier else OpenSquad())


def may_edit(sitting: Sitting, soldier: str | None = None) -> bool:
    if soldier:
        return soldier in squads.editable(sitting.table, sitting.user)
    return sitting.table.find_seat(sitting.user.id) is not None


def which(sitting: Sitting, title: str, items: Sequence[Item], soldier: str | None) -> Screen:
    screen = frame(sitting, title, soldier)
    if len(items) <= ROW:
        screen.buttons(*(Button(item.label, item.does) for item in items))
    else:
        screen.add(Menu("Choose…", items))
    return screen.buttons(back(soldier))


def warning(
    sitting: Sitting,
    intent: Edit | Save | Forget,
    question: str,
    lines: Iterable[str],
    yes: str,
    stakes: str,
) -> Screen:
    screen = frame(sitting, question, getattr(intent, "soldier", None))
    screen.tone = Tone.WARNING
    screen.say(*lines, "-# `/confirm` goes ahead too.")
    buttons = [Button(yes, Agreed(intent, stakes), DANGER)]
    if sitting.table.status is Status.LOBBY:
        buttons.append(back(getattr(intent, "soldier", None)))
    return screen.buttons(*buttons)


def digest(*stakes: object) -> str:
    return sha256(repr(stakes).encode()).hexdigest()[:12]


class Page(Generic[T]):
    """The part of a list that an intent asks for, or the last part if the list has shrunk."""

    def __init__(
        self,
        things: Sequence[T],
        intent: OpenRecruits | OpenShelf | OpenReturns | OpenAmmo,
        size: int = MENU,
    ) -> None:
        self._intent, self._last = intent, max(0, len(things) - 1) // size
        self._number = min(intent.page, self._last)
        self.things = things[self._number * size :][:size]

    @property
    def caption(self) -> str:
        return f"-# Page {self._number + 1} of {self._last + 1}" * bool(self._last)

    @property
    def turns(self) -> list[Button]:
        pages = {"Previous": self._number - 1, "Next": self._number + 1}
        return [
            Button(name, replace(self._intent, page=page))
            for name, page in pages.items()
            if 0 <= page <= self._last
        ]
