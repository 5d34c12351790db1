"""The files that the bot hands out: the template, and a pack in both forms."""

from functools import partial

from bot import packfiles
from bot.chat.runtime.base_client import Interaction
from bot.chat.runtime.serving import server_of
from bot.chat.ui.screens import Download, Screen
from bot.narration.text import bold, plain
from bot.packfiles import Form
from bot.tables.packs import Upload
from bot.tables.state import Denied
from engine.errors import PackError
from engine.queries import card_id


async def template(interaction: Interaction) -> Screen:
    client = interaction.client
    try:
        workbook = await client.packs.worker.run(partial(packfiles.template, client.tables.pack))
    except PackError as error:
        raise Denied("I could not write the template just now. Try again.") from error
    screen = Screen().say(
        "### Your own cards",
        "1. Open this in Excel, LibreOffice or Google Sheets, and name your pack.",
        "2. Enter each card as a row, on the sheet for its kind. Every heading has a note.",
        "3. Save it as .xlsx or .ods, and upload it with `/pack add`.",
        "-# `/pack export` gives the bot's own cards in the same layout, to copy from.",
    )
    return screen.add(Download("my-cards.xlsx", workbook))


async def export(interaction: Interaction, name: str) -> Screen:
    packs, own = interaction.client.packs, interaction.client.tables.pack
    if card_id(name) == card_id(own.name):
        screen = Screen().say(f"{bold(own.name)}, the bot's own cards.")
        name, write = own.name, partial(packfiles.write_pack, own)
        forms = list(Form)
    else:
        upload = await packs.upload(server_of(interaction), name)
        name, original = upload.listing.name, as_uploaded(upload)
        screen = Screen().say(f"{bold(name)}. The first file is as it was last uploaded or saved.")
        screen.add(original)
        write = partial(packfiles.convert_file, upload.data, name, base=own)
        forms = [form for form in Form if not original.filename.endswith(form)]
    try:
        for form in forms:
            screen.add(_download(name, form, await packs.worker.run(partial(write, form))))
    except PackError as error:
        screen.say(f"I cannot give it in another form. {plain(str(error).splitlines()[0])}")
    return screen


def as_uploaded(upload: Upload) -> Download:
    return _download(upload.listing.name, packfiles.ending_of(upload.data), upload.data)


def _download(name: str, ending: str, data: bytes) -> Download:
    """Discord rewrites a file name that is not ASCII, and then cannot find the file."""
    key = card_id(name)
    return Download(f"{key if key.isascii() else 'pack'}.{ending}", data)
