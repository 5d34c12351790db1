"""Turning a screen into a Components V2 message, within Discord's limits."""

import logging
from io import BytesIO
from itertools import count
from typing import Any, NamedTuple

import discord
from discord import ui

from bot.chat.ui.addresses import PanelAddress, PublicAddress
from bot.chat.ui.drawing import Renderer, in_turn
from bot.chat.ui.intents import Intent
from bot.chat.ui.screens import (
    MENU,
    Block,
    BoardPicture,
    Button,
    CardsPicture,
    Control,
    Curve,
    Download,
    Drawing,
    Menu,
    Option,
    Record,
    Replay,
    Screen,
    Select,
    ServiceCard,
)
from bot.narration import campaign_map, debrief, printing, review, service_record, status
from bot.narration.campaign_map import CampaignMap
from bot.narration.text import clipped, pages, plain

log = logging.getLogger(__name__)

TEXT_LIMIT, CONTENT_LIMIT = 4000, 2000
FILENAMES = {
    BoardPicture: "board.png",
    CardsPicture: "cards.png",
    Record: "record.png",
    Replay: "replay.gif",
    Curve: "curve.png",
    ServiceCard: "service-record.png",
    CampaignMap: "map.png",
}
NO_PICTURE = "-# The picture could not be drawn, but the text says it all."
NO_REPLAY = "-# The replay could not be drawn."


class AddressedScreen(NamedTuple):
    """A screen, and what its controls need in order to find their way back."""

    screen: Screen
    mission: int = 0
    token: str = ""


class Message(NamedTuple):
    view: ui.LayoutView
    files: list[discord.File]


async def compose(addressed: AddressedScreen, draw: Renderer | None = None) -> Message:
    """Words stand in for a picture that cannot be drawn, or for all if there is no `draw`."""
    blocks, files = [], []
    for block in addressed.screen.blocks:
        if isinstance(block, Drawing):
            if draw and (image := await _drawn(block, draw, addressed.mission)):
                name = FILENAMES[type(block)]
                files.append(discord.File(BytesIO(image), name, description=_alt_text(block)))
            else:
                block = _stand_in(block, addressed.screen)
        elif isinstance(block, Download):
            files.append(discord.File(BytesIO(block.data), block.filename))
        blocks.append(block)

    build = _Builder(addressed, files)
    view = ui.LayoutView(timeout=None)
    items = map(build.item, _within_limit(blocks))
    view.add_item(ui.Container(*items, accent_colour=addressed.screen.tone.value))
    # A stopped view is never registered: every press is routed by its id, restart or not.
    view.stop()
    return Message(view, files)


def classic(addressed: AddressedScreen) -> tuple[str, ui.View]:
    """Text and buttons as a message with content, which is all that a phone's notice can show."""
    view, build = ui.View(timeout=None), _Builder(addressed, [])
    for block in addressed.screen.blocks:
        if isinstance(block, list):
            for button in block:
                view.add_item(build.button(button))
    view.stop()
    return clipped(words_of(addressed.screen), CONTENT_LIMIT), view


def words_of(screen: Screen) -> str:
    return "\n".join(block for block in screen.blocks if isinstance(block, str))


def picture_in(message: discord.Message) -> str | None:
    """The address at which Discord keeps a message's first picture, without its signature."""
    for container in message.components:
        for part in getattr(container, "children", ()):
            if isinstance(part, discord.MediaGalleryComponent):
                url = part.items[0].media.url
                return url.partition("?")[0] if url.startswith("http") else None
    return None


def as_text(picture: BoardPicture) -> str:
    players = {soldier: seat.name for soldier, seat in picture.seats.items()}
    return "\n".join(status.board(picture.view, players))


async def _drawn(drawing: Drawing, draw: Renderer, mission: int) -> bytes | None:
    try:
        return await in_turn(draw, drawing)
    except Exception:
        log.exception("Could not draw a picture for mission %d", mission)
        return None


def _stand_in(drawing: Drawing, screen: Screen) -> str:
    if isinstance(drawing, BoardPicture):
        return _text_board(drawing, screen)
    if isinstance(drawing, CampaignMap):
        return plain(_alt_text(drawing))
    if isinstance(drawing, Record):
        return "\n".join(map(plain, debrief.record_lines(drawing.report)))
    return NO_REPLAY if isinstance(drawing, Replay) else NO_PICTURE


def _text_board(picture: BoardPicture, screen: Screen) -> str:
    """As much of the text board as fits, without crowding out the story or a question."""
    note = "\n-# The rest is under `/board show:text`."
    room = TEXT_LIMIT - len(note) - sum(len(b) for b in screen.blocks if isinstance(b, str))
    first, *rest = pages(as_text(picture).splitlines(), max(room, len(note)))
    return first + note * bool(rest)


def _alt_text(picture: Drawing) -> str:
    if isinstance(picture, CardsPicture):
        return clipped(printing.alt_text(picture.faces, picture.caption), 1024)
    if isinstance(picture, Record):
        return clipped(" ".join(debrief.record_lines(picture.report)), 1024)
    if isinstance(picture, CampaignMap):
        return clipped(campaign_map.alt_text(picture), 1024)
    if isinstance(picture, Curve):
        return clipped(review.alt_text(picture.review), 1024)
    if isinstance(picture, ServiceCard):
        return clipped(service_record.alt_text(picture.record), 1024)
    if isinstance(picture, Replay):
        return f"An animated replay of the board, up to {picture.boards[-1][0]}."
    return clipped(status.alt_text(picture.view, picture.changes), 1024)


def _within_limit(blocks: list[Block]) -> list[Block]:
    """Screens page what can grow. This is the last resort: the longest text gives way."""
    while (over := sum(len(b) for b in blocks if isinstance(b, str)) - TEXT_LIMIT) > 0:
        longest = max((block for block in blocks if isinstance(block, str)), key=len)
        blocks[blocks.index(longest)] = clipped(
            longest, max(len(longest) // 2, len(longest) - over)
        )
    return blocks


class _Builder:
    def __init__(self, addressed: AddressedScreen, files: list[discord.File]) -> None:
        self._addressed = addressed
        self._alt_texts = {file.filename: file.description for file in files}
        self._intents = {intent: number for number, intent in enumerate(addressed.screen.intents())}
        self._serials = count()

    def item(self, block: Block) -> ui.Item[Any]:
        if isinstance(block, str):
            return ui.TextDisplay(block)
        if isinstance(block, Drawing):
            name = FILENAMES[type(block)]
            url, alt_text = f"attachment://{name}", self._alt_texts[name]
            return ui.MediaGallery(discord.MediaGalleryItem(url, description=alt_text))
        if isinstance(block, Download):
            return ui.File(f"attachment://{block.filename}")
        if isinstance(block, Menu):
            return ui.ActionRow(self._menu(block))
        if isinstance(block, Select):
            return ui.ActionRow(_select(block, self._address(block.does)))
        return ui.ActionRow(*map(self.button, block))

    def button(self, button: Button) -> ui.Button[Any]:
        label, does, style = button
        return ui.Button(label=clipped(label, 80), style=style, custom_id=self._address(does))

    def _menu(self, menu: Menu) -> ui.Select[Any]:
        options = {
            item.does: Option(item.label, str(self._intents[item.does]), item.description)
            for item in menu.items
        }
        _, mission, token = self._addressed
        address = PanelAddress(mission, token, 0, menu=True, serial=next(self._serials))
        return _select(
            Select(menu.placeholder, menu.items[0].does, [*options.values()]), str(address)
        )

    def _address(self, does: Intent | Control) -> str:
        _, mission, token = self._addressed
        if isinstance(does, Control):
            return str(PublicAddress(mission, does))
        return str(PanelAddress(mission, token, self._intents[does], serial=next(self._serials)))


def _select(select: Select, custom_id: str) -> ui.Select[Any]:
    options = [
        discord.SelectOption(
            label=clipped(option.label, 100),
            value=option.value,
            description=clipped(option.description, 100) or None,
            default=option.chosen,
        )
        for option in select.options[:MENU]
    ]
    return ui.Select(
        custom_id=custom_id,
        placeholder=clipped(select.placeholder, 150),
        options=options,
        min_values=min(select.fewest, len(options)),
        max_values=min(select.most, len(options)),
        required=select.fewest > 0,
    )
