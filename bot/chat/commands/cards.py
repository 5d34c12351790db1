"""/card, which works in any channel."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress

from discord import app_commands
from discord.app_commands import Choice

from bot.chat.commands.matching import Named, match, suggestions
from bot.chat.host import Interaction
from bot.chat.layout import Sealed
from bot.chat.panels import cards
from bot.chat.serving import channel_of, serve
from bot.narration import labels, printing, status
from bot.store.records import Status
from bot.tables.state import Denied
from engine.cards.base import Card
from engine.cards.pack import Pack
from engine.cards.scenarios import Scenario
from engine.errors import PackError, SaveError
from engine.state.view import HostileView, View


async def _in_use(interaction: Interaction) -> tuple[Pack, View | None]:
    """The cards of the channel's mission while it lasts, and otherwise the bot's own."""
    room = interaction.client.room
    with suppress(Denied, PackError, SaveError):
        table = await room.look(channel_of(interaction))
        if table.status.live:
            return table.pack, table.view if table.status is Status.PLAYING else None
    return room.pack, None


def _names(pack: Pack, view: View | None) -> Iterator[Named[Card | HostileView]]:
    if view:
        for hostile in view.hostiles:
            name, state = labels.hostile(view, hostile.letter), status.hostile_state(view, hostile)
            yield Named(hostile, name, state, (hostile.letter,))
    held = [card for soldier in view.soldiers for card in soldier.hand] if view else []
    every = [card for card in pack.cards.values() if not isinstance(card, Scenario)]
    uses = Counter(card.name.casefold() for card in every)
    for card in sorted(every, key=lambda card: card not in held):
        name = card.name if uses[card.name.casefold()] == 1 else f"{card.name} ({card.id})"
        yield Named(card, name, printing.kind_of(card, pack))


async def _complete(interaction: Interaction, typed: str) -> list[Choice[str]]:
    return suggestions(typed, _names(*await _in_use(interaction)))


@app_commands.command(description="See any card, with its keywords explained")
@app_commands.describe(name="A card's name, or the letter of a Hostile in play")
@app_commands.autocomplete(name=_complete)
async def card(interaction: Interaction, name: str) -> None:
    async def work() -> Sealed:
        pack, view = await _in_use(interaction)
        found = match(name, _names(pack, view), "card")
        if isinstance(found, Card):
            return Sealed(cards.card(printing.printed(found, pack, view.tier if view else None)))
        assert view
        return Sealed(cards.card(printing.in_play(found, view, pack)))

    await serve(interaction, work)
