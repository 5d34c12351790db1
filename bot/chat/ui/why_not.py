"""A refusal in words, and the button to the rule behind it."""

from bot.chat.ui.screens import ROW, Button, Control, Screen, Verb
from bot.lookup.book import book
from bot.narration.text import plain
from bot.tables.state import Denied
from engine.errors import Refusal

REFUSALS = (Refusal, Denied)
ROOM_NEEDED = 3  # components: the button, its row, and news that may yet be quoted on top


def explain(refused: Refusal | Denied) -> str:
    """A Refusal is plain text with card names in it. A denial is our own Markdown."""
    return plain(refused.reason) if isinstance(refused, Refusal) else str(refused)


def why_not(screen: Screen, *refusals: BaseException | None) -> Screen:
    """Add a button for each rule that refused, or that caused one of the table's denials."""
    for refused in refusals:
        if isinstance(refused, Refusal):
            page = book()[refused.rule]
            _add(screen, Button(f"Rule: {page.title}", Control(Verb.RULE, 0, page.id)))
        elif isinstance(refused, ExceptionGroup):
            why_not(screen, *refused.exceptions)
        elif refused:
            why_not(screen, refused.__cause__)
    return screen


def _add(screen: Screen, button: Button) -> None:
    """At the end of the last row if it fits, since a message holds only so many components."""
    rows = [block for block in screen.blocks if isinstance(block, list)]
    if screen.room < ROOM_NEEDED or any(other.does == button.does for row in rows for other in row):
        return
    if rows and rows[-1] is screen.blocks[-1] and len(rows[-1]) < ROW:
        rows[-1].append(button)
    else:
        screen.buttons(button)
