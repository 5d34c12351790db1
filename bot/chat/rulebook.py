"""The rule pages as screens."""

from bot.chat.host import Interaction
from bot.chat.layout import Sealed
from bot.chat.screens import Control, Screen
from bot.lookup.book import book
from bot.tables.state import Denied


async def pressed(interaction: Interaction, control: Control) -> Sealed:
    if (page := book().get(control.detail)) is None:
        raise Denied("That rule page is not in this version of the bot.")
    return Sealed(Screen().say(f"## {page.title}", page.body))
