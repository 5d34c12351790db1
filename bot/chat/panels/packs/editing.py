"""Changing one card of a pack in a form, with the headings and the words of its sheet."""

from contextlib import suppress
from dataclasses import replace

import discord
from discord import ui

from bot.chat.panels.packs import reports
from bot.chat.panels.packs.uploading import check_manager
from bot.chat.runtime import forms
from bot.chat.runtime.base_client import Interaction
from bot.chat.runtime.forms import LONGEST_NOTE, LONGEST_TEXT, MOST_FIELDS
from bot.chat.runtime.serving import server_of, typed_in
from bot.chat.ui.screens import GO, Button, CardsPicture, Control, Download, Screen, Tone, Verb
from bot.narration import printing
from bot.narration.text import bold, clipped, pages, plain
from bot.packfiles import EditedCard
from bot.store.packs import Listing
from bot.tables.packs import Asked, Proposal
from bot.tables.state import Denied
from engine.cards.base import Card, GameCard
from engine.cards.pack import Pack
from engine.errors import PackError
from engine.queries import listed, sheets

ROOM_FOR_CELLS, LONGEST_CELL = 3000, 200


async def begin(interaction: Interaction, pack: Pack, card: Card) -> Screen:
    packs, server = interaction.client.packs, server_of(interaction)
    section = pack.homes[card.id]
    names = sheets.unmistakable(*map(sheets.names_in, (interaction.client.tables.pack, pack)))
    edit = EditedCard(section, sheets.cells_of(section, card, names))
    token = packs.hold(server, Proposal(await packs.listing(server, pack.name), edit))
    screen = Screen().say(f"### {plain(card.name)}", f"-# In {plain(pack.name)}")
    if isinstance(card, GameCard):
        screen.add(CardsPicture((printing.printed(card, pack),)))
    cells = (
        f"{bold(column.heading)} · {plain(clipped(text, LONGEST_CELL))}"
        for column in sheets.columns_of(section)
        if (text := edit.cells[column.heading])
    )
    screen.say(pages(cells, ROOM_FOR_CELLS)[0])
    return _with_forms(screen, edit, token, "Choose what to change. You see it before it is saved.")


async def opened_form(interaction: Interaction) -> bool:
    if not (address := forms.asked_for(interaction, Verb.EDIT_CARD)):
        return False
    with suppress(Denied):  # the usual route says why not
        _, edit = _held(interaction, address.control.detail)
        columns = _forms(edit)[address.control.number]
        fields = (_field(column, edit.cells[column.heading]) for column in columns)
        await forms.send_fields(interaction, edit.cells["Name"].strip() or edit.id, fields)
        return True
    return False


async def submitted(interaction: Interaction, token: str) -> Screen:
    """What was typed is kept even if it is wrong, so that it need only be mended."""
    typed = typed_in(interaction)
    try:
        old, edit = _held(interaction, token)
    except Denied as denied:
        if not typed:
            raise
        text = "\n".join(f"{heading}: {cell}" for heading, cell in typed.items())
        screen = Screen(tone=Tone.WARNING).say(str(denied), "Here is what you typed.")
        return screen.add(Download("typed.txt", text.encode()))
    return await _attempt(interaction, old, edit._replace(cells={**edit.cells, **typed}))


async def save(interaction: Interaction, token: str) -> Screen:
    old, edit = _held(interaction, token)
    interaction.client.packs.release(server_of(interaction), token)
    return await _attempt(interaction, old, edit, agreed=True)


def _held(interaction: Interaction, token: str) -> tuple[Listing, EditedCard]:
    check_manager(interaction)
    proposal = interaction.client.packs.held(server_of(interaction), token)
    if not (proposal and isinstance(proposal.change, EditedCard)):
        raise Denied("That edit is saved or out of date. Use `/pack edit` again.")
    return proposal.old, proposal.change


async def _attempt(
    interaction: Interaction, old: Listing, edit: EditedCard, *, agreed: bool = False
) -> Screen:
    packs, server = interaction.client.packs, server_of(interaction)
    try:
        result = await packs.amend(server, old.name, edit, old if agreed else None)
    except PackError as error:
        token = packs.hold(server, Proposal(old, edit))
        screen = reports.refused(str(error), "The card cannot be saved like that.")
        return _with_forms(screen, edit, token, "The forms still have what you typed.")
    if isinstance(result, Asked):
        return _preview(result, edit).led_by(*[reports.CHANGED_SINCE] * agreed)
    return await reports.saved(interaction, result, "Saved")


def _preview(asked: Asked, edit: EditedCard) -> Screen:
    vetted, before, differences = asked.revision
    card = vetted.pack.cards[edit.id]
    screen = Screen().say(f"### {plain(card.name)}", f"-# In {plain(vetted.pack.name)}")
    if isinstance(card, GameCard):
        versions = {"Before": before, "After": vetted.pack}
        faces = (
            replace(printing.printed(pack.cards[card.id], pack), state=when)
            for when, pack in versions.items()
            if pack and card.id in pack.cards
        )
        screen.add(CardsPicture(tuple(faces), "Not saved yet", in_full=True))
    reports.show_proposal(screen, asked.revision)
    if any(differences):
        screen.buttons(Button("Save", Control(Verb.SAVE_CARD, detail=asked.token), GO))
    return _with_forms(screen, edit, asked.token, "Nothing is saved yet. You can change more:")


def _with_forms(screen: Screen, edit: EditedCard, token: str, lead: str) -> Screen:
    too_long = [heading for heading, text in edit.cells.items() if len(text) > LONGEST_TEXT]
    screen.say(lead)
    if too_long:
        screen.say(f"-# Too long for a form, so change it in the workbook: {listed(too_long)}.")
    labels = (", ".join(column.heading for column in form) for form in _forms(edit))
    return screen.buttons(
        *(Button(label, Control(Verb.EDIT_CARD, n, token)) for n, label in enumerate(labels))
    )


def _forms(edit: EditedCard) -> list[list[sheets.Column]]:
    """The id stays, because other cards and saved squads know the card by it."""
    columns = [
        column
        for column in sheets.columns_of(edit.section)
        if column.field != "id" and len(edit.cells[column.heading]) <= LONGEST_TEXT
    ]
    return [columns[start : start + MOST_FIELDS] for start in range(0, len(columns), MOST_FIELDS)]


def _field(column: sheets.Column, text: str) -> ui.Label[ui.Modal]:
    field: ui.TextInput[ui.Modal] = ui.TextInput(
        custom_id=column.heading,
        style=discord.TextStyle.paragraph if column.is_wordy else discord.TextStyle.short,
        default=text or None,
        placeholder=clipped(", ".join(column.choices), LONGEST_NOTE) or None,
        required=column.required,
    )
    note = clipped(column.note, LONGEST_NOTE)
    return ui.Label(text=column.heading, description=note, component=field)
