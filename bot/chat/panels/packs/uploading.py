"""Adding, adding to, listing and removing a server's own packs."""

import discord

from bot.chat.panels.packs import reports
from bot.chat.panels.packs.files import as_uploaded
from bot.chat.panels.packs.reports import UNTOUCHED
from bot.chat.runtime.base_client import Interaction
from bot.chat.runtime.serving import server_of
from bot.chat.ui.screens import DANGER, GO, Button, Control, Screen, Tone, Verb
from bot.narration.text import bold
from bot.packfiles import EditedCard, MoreCards, check_file_size
from bot.store.packs import Listing
from bot.tables.packs import MOST_PACKS, Asked, WholePack
from bot.tables.state import Denied
from engine.cards.pack import Pack
from engine.errors import PackError
from engine.queries import count

USE_TO = "-# To put a file's cards in a pack that is here already, name that pack under `to`."


async def add(interaction: Interaction, file: discord.Attachment, to: str | None) -> Screen:
    check_manager(interaction)
    try:
        check_file_size(file.size, file.filename)
    except PackError as error:
        return reports.refused(str(error))
    data = await _read(file)
    if to:
        return await _add_to(interaction, to, MoreCards(data, file.filename))
    return await _add_whole(interaction, WholePack(data, file.filename))


async def answer(interaction: Interaction, control: Control) -> Screen:
    check_manager(interaction)
    proposal = interaction.client.packs.release(server_of(interaction), control.detail)
    if not proposal or isinstance(proposal.change, EditedCard):
        raise Denied("That question is answered or out of date. Use `/pack add` again.")
    old, change = proposal.old, proposal.change
    if isinstance(change, MoreCards):
        return await _add_to(interaction, old.name, change, agreed=old)
    if control.verb is Verb.ADD_TO_PACK:
        return await _add_to(interaction, old.name, MoreCards(*change))
    return await _add_whole(interaction, change, agreed=old)


async def _add_whole(
    interaction: Interaction, file: WholePack, agreed: Listing | None = None
) -> Screen:
    packs, server = interaction.client.packs, server_of(interaction)
    advice = USE_TO * bool(await packs.listings(server))
    try:
        result = await packs.add(server, file, agreed)
    except PackError as error:
        return reports.refused(str(error)).say(advice)
    if not isinstance(result, Asked):
        if result.replaced:
            return await reports.saved(interaction, result, "Replaced")
        return await reports.saved(interaction, result, "Added", advice)
    name = bold(result.proposal.old.name)
    screen = _question(result, f"This server already has {name}. Replace it?", agreed)
    screen.say("Nothing has changed yet. To keep both, give the new pack another name.")
    replace = Button("Replace it", Control(Verb.REPLACE_PACK, detail=result.token), DANGER)
    add_to = Button("Add to it instead", Control(Verb.ADD_TO_PACK, detail=result.token))
    return screen.buttons(replace, *[add_to] * bool(result.revision.differences.removed))


async def _add_to(
    interaction: Interaction, name: str, cards: MoreCards, agreed: Listing | None = None
) -> Screen:
    try:
        result = await interaction.client.packs.amend(server_of(interaction), name, cards, agreed)
    except PackError as error:
        return reports.refused(str(error), "Those cards were not added.")
    if not isinstance(result, Asked):
        return await reports.saved(interaction, result, "Added to")
    screen = _question(result, f"Put these cards in {bold(result.proposal.old.name)}?", agreed)
    if not any(result.revision.differences):
        return screen.say("It has them all already.")
    yes = Button("Add them", Control(Verb.ADD_TO_PACK, detail=result.token), GO)
    return screen.say("Nothing has changed yet.").buttons(yes)


def _question(asked: Asked, question: str, agreed: Listing | None) -> Screen:
    revision, screen = asked.revision, Screen(tone=Tone.WARNING).say(question)
    reports.show_proposal(screen, revision)
    reports.show_cards(screen, revision)
    return screen.led_by(*[reports.CHANGED_SINCE] * bool(agreed))


async def listing(interaction: Interaction) -> Screen:
    own = interaction.client.tables.pack
    added = await interaction.client.packs.all(server_of(interaction))
    screen = Screen().say("### Packs", f"{_entry(own)} · the bot's own", *map(_entry, added))
    return screen.say(
        f"-# This server has added {len(added)} of at most {MOST_PACKS}. Get a workbook with "
        "`/pack template`, and upload it with `/pack add`."
    )


async def remove(interaction: Interaction, name: str) -> Screen:
    check_manager(interaction)
    upload = await interaction.client.packs.remove(server_of(interaction), name)
    news = f"Removed {bold(upload.listing.name)}. Keep this file if you may want it again."
    return Screen().say(news, UNTOUCHED).add(as_uploaded(upload))


def check_manager(interaction: Interaction) -> None:
    if not interaction.permissions.manage_guild:
        raise Denied("Adding, changing and removing packs takes the **Manage Server** permission.")


async def _read(file: discord.Attachment) -> bytes:
    try:
        return await file.read()
    except discord.HTTPException as error:
        raise Denied("Discord would not give me that file. Attach it again.") from error


def _entry(cards: Pack) -> str:
    missions = count(len(cards.scenarios), "ready-made mission")
    return f"{bold(cards.name)} · {count(len(cards.cards), 'card')} · {missions}"
