"""/card, which works in any channel."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress

from discord import app_commands
from discord.app_commands import Choice

from bot.chat.commands.matching import Named, match, suggestions
from bot.chat.commands.pack import packs_here
from bot.chat.panels.look import inspecting
from bot.chat.runtime.base_client import Interaction
from bot.chat.runtime.serving import channel_of, serve
from bot.chat.ui.layout import AddressedScreen
from bot.narration import labels, printing, status
from bot.store.records import Status
from bot.tables.state import Denied
from bot.tables.workers import off_loop
from engine.cards.base import Card
from engine.cards.campaigns import Campaign, Chapter, Ending
from engine.cards.pack import Pack
from engine.cards.scenarios import Scenario
from engine.errors import PackError, SaveError
from engine.state.view import HostileView, View

CardInPack = tuple[Card | HostileView, Pack]

_STORIES = Scenario, Campaign, Chapter, Ending  # which never lie on the table


async def _in_use(interaction: Interaction) -> tuple[list[Pack], View | None]:
    """The cards of the channel's mission while it lasts, and otherwise all of the server's."""
    with suppress(Denied, PackError, SaveError):
        table = await interaction.client.tables.load_cached(channel_of(interaction))
        if table.status.live:
            return [table.pack], table.view if table.status is Status.PLAYING else None
    return await packs_here(interaction), None


def _names(packs: list[Pack], view: View | None) -> Iterator[Named[CardInPack]]:
    first, *others = packs
    if view:
        for hostile in view.hostiles:
            name, state = labels.hostile(view, hostile.letter), status.hostile_state(view, hostile)
            yield Named((hostile, first), name, state, (hostile.letter,))
    held = {card.id for soldier in view.soldiers for card in soldier.hand} if view else set()
    every = [(card, first) for card in first.cards.values()]
    every += [(c, pack) for pack in others for c in pack.cards.values() if _is_new(c, first)]
    every = [(card, pack) for card, pack in every if not isinstance(card, _STORIES)]
    uses = Counter(card.name.casefold() for card, _ in every)
    for card, pack in sorted(every, key=lambda found: found[0].id not in held):
        source = [pack.name] * (pack is not first)
        name = card.name
        if uses[name.casefold()] > 1:
            name += f" ({', '.join([card.id, *source])})"
        yield Named((card, pack), name, ", ".join([printing.kind_of(card, pack), *source]))


def _is_new(card: Card, base: Pack) -> bool:
    return card != base.cards.get(card.id)


async def _complete(interaction: Interaction, typed: str) -> list[Choice[str]]:
    names = _names(*await _in_use(interaction))
    return await off_loop(channel_of(interaction), suggestions, typed, names)


@app_commands.command(description="See any card, with its keywords explained")
@app_commands.describe(name="A card's name, or the letter of a Hostile in play")
@app_commands.autocomplete(name=_complete)
async def card(interaction: Interaction, name: str) -> None:
    async def work() -> AddressedScreen:
        packs, view = await _in_use(interaction)
        found, pack = await off_loop(
            channel_of(interaction), match, name, _names(packs, view), "card"
        )
        if isinstance(found, Card):
            return AddressedScreen(
                inspecting.card(printing.printed(found, pack, view.tier if view else None))
            )
        assert view
        return AddressedScreen(inspecting.card(printing.in_play(found, view, pack)))

    await serve(interaction, work)
