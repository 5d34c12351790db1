"""Adding, listing, exporting and removing a server's own packs."""

import discord

from bot.chat.runtime.base_client import Interaction
from bot.chat.runtime.serving import server_of
from bot.chat.ui.screens import DANGER, Button, Control, Download, Screen, Tone, Verb
from bot.narration.packs import summary
from bot.narration.text import bold, pages, plain
from bot.tables.packs import MOST_PACKS, Added, Upload, WouldReplace
from bot.tables.state import Denied
from engine.cards.pack import Pack
from engine.errors import PackError
from engine.queries import card_id, check_size, count

ROOM_FOR_PROBLEMS = 3000
UNTOUCHED = "-# Missions that are already briefed or under way keep their cards."


async def add(interaction: Interaction, file: discord.Attachment) -> Screen:
    _check_manager(interaction)
    try:
        check_size(file.size)
        data = await _read(file)
        return _result(await interaction.client.packs.add(server_of(interaction), data))
    except PackError as error:
        return _refused(str(error))


async def replace(interaction: Interaction, token: str) -> Screen:
    _check_manager(interaction)
    return _result(await interaction.client.packs.confirm(server_of(interaction), token))


def _result(result: Added | WouldReplace) -> Screen:
    if isinstance(result, WouldReplace):
        question = Screen(tone=Tone.WARNING).say(
            f"This server already has {bold(result.old.name)}. Replace it?",
            "Nothing has changed yet. To keep both, give your file another `name`.",
        )
        yes = Control(Verb.REPLACE_PACK, detail=result.token)
        return question.buttons(Button("Replace it", yes, DANGER))
    vetted, replaced = result
    screen = Screen(tone=Tone.CALM).say(
        f"{'Replaced' if replaced else 'Added'} {bold(vetted.pack.name)}.",
        *map(plain, summary(vetted)),
        "Play it with the `pack` option of `/mission new`.",
    )
    if replaced:
        screen.say(UNTOUCHED, "Here is the file that it replaces.").add(_file(replaced))
    return screen


async def listing(interaction: Interaction) -> Screen:
    own = interaction.client.tables.pack
    added = await interaction.client.packs.all(server_of(interaction))
    screen = Screen().say("### Packs", f"{_entry(own)} · the bot's own", *map(_entry, added))
    return screen.say(
        f"-# This server has added {len(added)} of at most {MOST_PACKS}. Start a file with "
        "`shadowwar pack new`, and upload it with `/pack add`."
    )


async def download(interaction: Interaction, name: str) -> Screen:
    upload = await interaction.client.packs.upload(server_of(interaction), name)
    return Screen().say(bold(upload.listing.name)).add(_file(upload))


async def remove(interaction: Interaction, name: str) -> Screen:
    _check_manager(interaction)
    upload = await interaction.client.packs.remove(server_of(interaction), name)
    news = f"Removed {bold(upload.listing.name)}. Keep this file if you may want it again."
    return Screen().say(news, UNTOUCHED).add(_file(upload))


def _check_manager(interaction: Interaction) -> None:
    if not interaction.permissions.manage_guild:
        raise Denied("Adding and removing packs takes the **Manage Server** permission.")


async def _read(file: discord.Attachment) -> bytes:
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
    key = card_id(upload.listing.name)
    return Download(f"{key if key.isascii() else 'pack'}.toml", upload.data)
