"""The button from a refusal to the rule behind it."""

from collections.abc import Iterable

from bot.chat.screens import ROW, Button, Control, Screen, Verb
from bot.lookup.book import book
from bot.tables.state import Denied
from engine.errors import Refusal


class SeveralReasons(Denied):
    """Each way of doing what was asked was refused, and not all for one reason."""

    def __init__(self, text: str, causes: Iterable[Exception]) -> None:
        super().__init__(text)
        self.causes = tuple(causes)


def why_not(screen: Screen, *refusals: Exception | None) -> Screen:
    """Add a button for each rule that refused. A table's denial has no rule, and so no button."""
    for refused in refusals:
        if isinstance(refused, SeveralReasons):
            why_not(screen, *refused.causes)
        elif isinstance(refused, Refusal):
            page = book()[refused.rule]
            _add(screen, Button(f"Rule: {page.title}", Control(Verb.RULE, 0, page.id)))
    return screen


def _add(screen: Screen, button: Button) -> None:
    """At the end of the last row if it fits, since a message holds only so many components."""
    rows = [block for block in screen.blocks if isinstance(block, list)]
    if any(other.does == button.does for row in rows for other in row):
        return
    if rows and rows[-1] is screen.blocks[-1] and len(rows[-1]) < ROW:
        rows[-1].append(button)
    else:
        screen.buttons(button)
