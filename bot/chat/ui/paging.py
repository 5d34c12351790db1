"""Text and lists that are too long for one screen."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from math import ceil
from typing import Generic, TypeVar

from bot.chat.ui.intents import Intent
from bot.chat.ui.screens import MENU, Button, Control, Screen, Verb
from bot.chat.ui.squad_intents import OpenAmmo, OpenRecruits, OpenReturns, OpenShelf
from bot.narration.text import pages

T = TypeVar("T")

PAGE = 3500


def page_of(control: Control | None) -> int:
    return int(control.detail) if control and control.detail.isdecimal() else 0


def paged(lines: Sequence[str], verb: Verb, about: int, page: int) -> Screen:
    book = pages(lines, PAGE)
    page = min(page, len(book) - 1)
    screen = Screen().say(book[page], _caption(page, len(book)))
    return screen.buttons(*_turns(page, len(book), lambda to: Control(verb, about, str(to))))


class ListPage(Generic[T]):
    """The part of a list that an intent asks for, or the last part if the list has shrunk."""

    def __init__(
        self,
        things: Sequence[T],
        intent: OpenRecruits | OpenShelf | OpenReturns | OpenAmmo,
        size: int = MENU,
    ) -> None:
        total = max(1, ceil(len(things) / size))
        page = min(intent.page, total - 1)
        self.things = things[page * size :][:size]
        self.caption = _caption(page, total)
        self.turns = _turns(page, total, lambda to: replace(intent, page=to))


def _caption(page: int, total: int) -> str:
    return f"-# Page {page + 1} of {total}" * (total > 1)


def _turns(page: int, total: int, turn_to: Callable[[int], Intent | Control]) -> list[Button]:
    neighbours = {"Previous": page - 1, "Next": page + 1}
    return [Button(name, turn_to(to)) for name, to in neighbours.items() if 0 <= to < total]
