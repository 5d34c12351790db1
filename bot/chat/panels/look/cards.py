"""One card, or one Soldier's hand: the picture, and the same facts in words."""

from bot.chat.ui.screens import ROW, Button, CardsPicture, Control, Screen, Verb
from bot.lookup.pages import pages_for
from bot.narration import printing
from bot.narration.printing import Printed
from bot.tables.table import Table
from engine.state.view import SoldierView

MOST_KEYWORDS = 3 * ROW


def card(face: Printed) -> Screen:
    screen = Screen([CardsPicture((face,))]).say(*printing.in_words(face))
    keywords = pages_for(face.card)[:MOST_KEYWORDS]
    return screen.buttons(
        *(Button(page.title, Control(Verb.RULE, 0, page.id)) for page in keywords)
    )


def held_by(table: Table, soldier: SoldierView) -> CardsPicture:
    return CardsPicture(
        tuple(printing.hand(soldier, table.view, table.pack)), f"{soldier.name}'s hand"
    )
