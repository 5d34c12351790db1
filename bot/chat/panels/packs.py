"""Adding, listing, exporting and removing a server's own packs."""

import discord

from bot.chat.panels.pack_files import as_uploaded, refused
from bot.chat.runtime.base_client import Interaction
from bot.chat.runtime.serving import server_of
from bot.chat.ui.screens import DANGER, Button, Control, Screen, Tone, Verb
from bot.narration.packs import summary
from bot.narration.text import bold, plain
from bot.packfiles import check_file_size
from bot.tables.packs import MOST_PACKS, Added, WouldReplace
from bot.tables.state import Denied
from engine.cards.pack import Pack
from engine.errors import PackError
from engine.queries import count

UNTOUCHED = "-# Missions that are already briefed or under way keep their cards."


async def add(interaction: Interaction, file: discord.Attachment) -> Screen:
    _check_manager(interaction)
    try:
        check_file_size(file.size, file.filename)
        data = await _read(file)
        packs = interaction.client.packs
        return _result(await packs.add(server_of(interaction), data, file.filename))
    except PackError as error:
        return refused(str(error))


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
        screen.say(UNTOUCHED, "Here is the file that it replaces.").add(as_uploaded(replaced))
    return screen


async def listing(interaction: Interaction) -> Screen:
    own = interaction.client.tables.pack
    added = await interaction.client.packs.all(server_of(interaction))
    screen = Screen().say("### Packs", f"{_entry(own)} · the bot's own", *map(_entry, added))
    return screen.say(
        f"-# This server has added {len(added)} of at most {MOST_PACKS}. Get a workbook with "
        "`/pack template`, and upload it with `/pack add`."
    )


async def remove(interaction: Interaction, name: str) -> Screen:
    _check_manager(interaction)
    upload = await interaction.client.packs.remove(server_of(interaction), name)
    news = f"Removed {bold(upload.listing.name)}. Keep this file if you may want it again."
    return Screen().say(news, UNTOUCHED).add(as_uploaded(upload))


def _check_manager(interaction: Interaction) -> None:
    if not interaction.permissions.manage_guild:
        raise Denied("Adding and removing packs takes the **Manage Server** permission.")


async def _read(file: discord.Attachment) -> bytes:
    try:
        return await file.read()
    except discord.HTTPException as error:
        raise Denied("Discord would not give me that file. Attach it again.") from error


def _entry(cards: Pack) -> str:
    missions = count(len(cards.scenarios), "ready-made mission")
    return f"{bold(cards.name)} · {count(len(cards.cards), 'card')} · {missions}"
