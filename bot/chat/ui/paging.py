"""Text and lists that are too long for one screen."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Generic, TypeVar

from bot.chat.ui.screens import (
    MENU,
    Button,
    Control,
    Screen,
    Verb,
)
from bot.chat.ui.squad_intents import (
    OpenAmmo,
    OpenRecruits,
    OpenReturns,
    OpenShelf,
)
from bot.narration.text import pages

T = TypeVar("T")

PAGE = 3500


def page_of(control: Control | None) -> int:
    return int(control.detail) if control and control.detail.isdecimal() else 0


def paged(lines: Sequence[str], verb: Verb, about: int, page: int) -> Screen:
    book = pages(lines, PAGE)
    page = min(page, len(book) - 1)
    turns = {"Previous": page - 1, "Next": page + 1}
    screen = Screen().say(book[page], f"-# Page {page + 1} of {len(book)}" * (len(book) > 1))
    return screen.buttons(
        *(
            Button(name, Control(verb, about, str(p)))
            for name, p in turns.items()
            if 0 <= p < len(book)
        )
    )


class ListPage(Generic[T]):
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
