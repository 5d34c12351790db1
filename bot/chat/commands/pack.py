"""/pack, and the packs that other commands can draw on."""

import discord
from discord import app_commands
from discord.app_commands import Choice

from bot.chat.commands.matching import Named, match, suggestions
from bot.chat.panels import pack_files, packs
from bot.chat.runtime.base_client import Interaction
from bot.chat.runtime.serving import serve, server_of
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


@pack.command(description="Get a workbook to enter your own cards in")
async def template(interaction: Interaction) -> None:
    await serve(interaction, lambda: pack_files.template(interaction))


@pack.command(description="Add a pack of cards, or replace the one of the same name after asking")
@app_commands.describe(file="A workbook (.xlsx or .ods), a .csv of one kind of card, or TOML")
async def add(interaction: Interaction, file: discord.Attachment) -> None:
    await serve(interaction, lambda: packs.add(interaction, file))


@pack.command(name="list", description="See this server's packs")
async def list_(interaction: Interaction) -> None:
    await serve(interaction, lambda: packs.listing(interaction))


@pack.command(description="Download a pack, as a workbook and as TOML")
@app_commands.describe(name="The pack")
@app_commands.autocomplete(name=any_pack)
async def export(interaction: Interaction, name: str) -> None:
    await serve(interaction, lambda: pack_files.export(interaction, name))


@pack.command(description="Take a pack off this server")
@app_commands.describe(name="The pack")
@app_commands.autocomplete(name=_complete)
async def remove(interaction: Interaction, name: str) -> None:
    await serve(interaction, lambda: packs.remove(interaction, name))
