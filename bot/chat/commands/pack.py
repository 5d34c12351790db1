"""/pack, and the packs that other commands can draw on."""

import discord
from discord import app_commands
from discord.app_commands import Choice

from bot.chat.commands.matching import Named, match, suggestions
from bot.chat.runtime.base_client import Interaction
from bot.chat.runtime.serving import serve
from bot.chat.ui.layout import AddressedScreen
from bot.chat.ui.screens import Download, Screen, Tone
from bot.narration.packs import summary
from bot.narration.text import bold, pages, plain
from bot.tables.packs import MOST_PACKS, Upload
from bot.tables.state import Denied
from engine.cards.loader.decoding import check_size
from engine.cards.pack import Pack
from engine.errors import PackError
from engine.rules.wording import count

pack = app_commands.Group(name="pack", description="This server's own cards")

ROOM_FOR_PROBLEMS = 3000
UNTOUCHED = "-# Missions that are already briefed or under way keep their cards."


def server_of(interaction: Interaction) -> int:
    return interaction.guild_id or 0


async def packs_here(interaction: Interaction) -> list[Pack]:
    """The bot's own, and then the server's."""
    client = interaction.client
    return [client.tables.pack, *await client.packs.all(server_of(interaction))]


async def packs_meant(interaction: Interaction, name: str | None) -> list[Pack]:
    """Just the one, if it is named."""
    packs = await packs_here(interaction)
    return [match(name, (Named(each, each.name) for each in packs), "pack")] if name else packs


async def any_pack(interaction: Interaction, typed: str) -> list[Choice[str]]:
    return suggestions(typed, (Named(each, each.name) for each in await packs_here(interaction)))


async def _complete(interaction: Interaction, typed: str) -> list[Choice[str]]:
    listings = await interaction.client.packs.listings(server_of(interaction))
    return suggestions(typed, (Named(each, each.name) for each in listings))


@pack.command(description="Add a pack of cards, or replace the one of the same name")
@app_commands.describe(file="The pack's TOML file, of up to 1 MB")
async def add(interaction: Interaction, file: discord.Attachment) -> None:
    async def work() -> AddressedScreen:
        _check_manager(interaction)
        try:
            check_size(file.size)
            data = await _download(file)
            vetted, replaced = await interaction.client.packs.add(server_of(interaction), data)
        except PackError as error:
            return AddressedScreen(_refused(str(error)))
        screen = Screen(tone=Tone.CALM).say(
            f"{'Replaced' if replaced else 'Added'} {bold(vetted.pack.name)}.",
            *map(plain, summary(vetted)),
            "Play it with the `pack` option of `/mission new`.",
        )
        if replaced:
            screen.say(UNTOUCHED, "Here is the file that it replaces.").add(_file(replaced))
        return AddressedScreen(screen)

    await serve(interaction, work)


@pack.command(name="list", description="See this server's packs")
async def list_(interaction: Interaction) -> None:
    async def work() -> AddressedScreen:
        own, *added = await packs_here(interaction)
        screen = Screen().say("### Packs", f"{_entry(own)} · the bot's own", *map(_entry, added))
        return AddressedScreen(
            screen.say(
                f"-# This server has added {len(added)} of at most {MOST_PACKS}. Start a file with "
                "`shadowwar pack new`, and upload it with `/pack add`."
            )
        )

    await serve(interaction, work)


@pack.command(description="Download one of this server's packs, just as it was uploaded")
@app_commands.describe(name="The pack")
@app_commands.autocomplete(name=_complete)
async def export(interaction: Interaction, name: str) -> None:
    async def work() -> AddressedScreen:
        upload = await interaction.client.packs.upload(server_of(interaction), name)
        return AddressedScreen(Screen().say(bold(upload.listing.name)).add(_file(upload)))

    await serve(interaction, work)


@pack.command(description="Take a pack off this server")
@app_commands.describe(name="The pack")
@app_commands.autocomplete(name=_complete)
async def remove(interaction: Interaction, name: str) -> None:
    async def work() -> AddressedScreen:
        _check_manager(interaction)
        upload = await interaction.client.packs.remove(server_of(interaction), name)
        news = f"Removed {bold(upload.listing.name)}. Keep this file if you may want it again."
        return AddressedScreen(Screen().say(news, UNTOUCHED).add(_file(upload)))

    await serve(interaction, work)


def _check_manager(interaction: Interaction) -> None:
    if not interaction.permissions.manage_guild:
        raise Denied("Adding and removing packs takes the **Manage Server** permission.")


async def _download(file: discord.Attachment) -> bytes:
    try:
        return await file.read()
    except discord.HTTPException as error:
        raise Denied("Discord would not give me that file. Attach it again.") from error


def _refused(problems: str) -> Screen:
    first, *rest = pages((f"- {plain(line)}" for line in problems.splitlines()), ROOM_FOR_PROBLEMS)
    screen = Screen(tone=Tone.WARNING).say("That pack was not added.", first)
    if rest:
        screen.say("The list goes on in this file.")
        screen.add(Download("problems.txt", problems.encode()))
    return screen


def _entry(cards: Pack) -> str:
    missions = count(len(cards.scenarios), "ready-made mission")
    return f"{bold(cards.name)} · {count(len(cards.cards), 'card')} · {missions}"


def _file(upload: Upload) -> Download:
    """Discord rewrites a file name that is not ASCII, and then cannot find the file."""
    key = upload.listing.key
    return Download(f"{key if key.isascii() else 'pack'}.toml", upload.data)
