"""/pack, and the packs that other commands can draw on."""

from collections import Counter
from collections.abc import Iterator

import discord
from discord import app_commands
from discord.app_commands import Choice

from bot.chat.commands.matching import Named, match, suggestions
from bot.chat.panels.packs import editing, files, uploading
from bot.chat.runtime.base_client import Interaction
from bot.chat.runtime.serving import channel_of, serve, server_of
from bot.chat.ui.screens import Screen
from bot.narration.printing import kind_of
from bot.tables.state import Denied
from bot.tables.workers import off_loop
from engine.cards.base import Card
from engine.cards.pack import Pack

pack = app_commands.Group(name="pack", description="This server's own cards")


async def packs_here(interaction: Interaction) -> list[Pack]:
    """The bot's own, and then the server's."""
    client = interaction.client
    return [client.tables.pack, *await client.packs.all(server_of(interaction))]


async def packs_meant(interaction: Interaction, name: str | None) -> list[Pack]:
    """Just the one, if it is named."""
    here = await packs_here(interaction)
    return [match(name, (Named(each, each.name) for each in here), "pack")] if name else here


async def usual_first(interaction: Interaction, name: str | None) -> list[Pack]:
    """The server's default pack comes first, for as long as it has it."""
    usual = await interaction.client.tables.defaults_of(server_of(interaction))
    return sorted(await packs_meant(interaction, name), key=lambda pack: pack.name != usual.pack)


async def any_pack(interaction: Interaction, typed: str) -> list[Choice[str]]:
    return suggestions(typed, (Named(each, each.name) for each in await packs_here(interaction)))


async def _complete(interaction: Interaction, typed: str) -> list[Choice[str]]:
    listings = await interaction.client.packs.listings(server_of(interaction))
    return suggestions(typed, (Named(each, each.name) for each in listings))


def _editable(added: list[Pack], base: Pack) -> Iterator[Named[tuple[Pack, Card]]]:
    """The packs' own cards come before those that they inherit."""
    uses = Counter((each.name, c.name.casefold()) for each in added for c in each.cards.values())
    every = [(each, card) for each in added for card in each.cards.values()]
    for each, card in sorted(every, key=lambda found: found[1] == base.cards.get(found[1].id)):
        marks = [card.id] * (uses[each.name, card.name.casefold()] > 1)
        marks += [each.name] * (len(added) > 1)
        name = card.name + f" ({', '.join(marks)})" * bool(marks)
        yield Named((each, card), name, kind_of(card, each), (card.name,))


async def _complete_card(interaction: Interaction, typed: str) -> list[Choice[str]]:
    base, *added = await packs_here(interaction)
    return await off_loop(channel_of(interaction), suggestions, typed, _editable(added, base))


@pack.command(description="Get a workbook to enter your own cards in")
async def template(interaction: Interaction) -> None:
    await serve(interaction, lambda: files.template(interaction))


@pack.command(description="Upload a pack of cards, a new version of one, or more cards for one")
@app_commands.describe(
    file="A workbook (.xlsx or .ods), a .csv of one kind of card, or TOML",
    to="A pack to put the file's cards in, keeping those that it has",
)
@app_commands.autocomplete(to=_complete)
async def add(interaction: Interaction, file: discord.Attachment, to: str | None = None) -> None:
    await serve(interaction, lambda: uploading.add(interaction, file, to))


@pack.command(description="Change one card of a pack in a form, and see it before it is saved")
@app_commands.describe(card="A card of one of this server's packs")
@app_commands.autocomplete(card=_complete_card)
async def edit(interaction: Interaction, card: str) -> None:
    async def work() -> Screen:
        uploading.check_manager(interaction)
        base, *added = await packs_here(interaction)
        if not added:
            raise Denied("This server has no pack of its own yet. Start with `/pack template`.")
        found = await off_loop(channel_of(interaction), match, card, _editable(added, base), "card")
        return await editing.begin(interaction, *found)

    await serve(interaction, work)


@pack.command(name="list", description="See this server's packs")
async def list_(interaction: Interaction) -> None:
    await serve(interaction, lambda: uploading.listing(interaction))


@pack.command(description="Download a pack, as a workbook and as TOML")
@app_commands.describe(name="The pack")
@app_commands.autocomplete(name=any_pack)
async def export(interaction: Interaction, name: str) -> None:
    await serve(interaction, lambda: files.export(interaction, name))


@pack.command(description="Take a pack off this server")
@app_commands.describe(name="The pack")
@app_commands.autocomplete(name=_complete)
async def remove(interaction: Interaction, name: str) -> None:
    await serve(interaction, lambda: uploading.remove(interaction, name))
