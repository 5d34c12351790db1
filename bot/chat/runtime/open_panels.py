"""Putting news on the panels that teammates are looking at, with the turn message out of sight."""

from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from dataclasses import replace

import discord
from cachetools import TTLCache

from bot.chat.ui.layout import AddressedScreen, compose

TOKEN_LASTS = 14 * 60  # seconds, of the 15 minutes in which Discord lets an answer be edited
MOST_PANELS, MOST_LINES = 2000, 3
Edit = Callable[..., Awaitable[object]]


class OpenPanels:
    """Only the text changes. The controls stay, so that no tap lands on something new."""

    def __init__(self) -> None:
        self._open: TTLCache[tuple[int, int], tuple[AddressedScreen, Edit, list[str]]]
        self._open = TTLCache(MOST_PANELS, TOKEN_LASTS)

    def opened(self, channel: int, user: int, addressed: AddressedScreen, edit: Edit) -> None:
        if addressed.screen.listens:
            self._open[channel, user] = addressed, edit, []

    def closed(self, channel: int, user: int) -> None:
        self._open.pop((channel, user), None)

    async def tell(self, channel: int, users: Iterable[int], news: list[str]) -> None:
        for user in users if news else ():
            if panel := self._open.get((channel, user)):
                addressed, edit, told = panel
                told += news
                screen = replace(addressed.screen, blocks=addressed.screen.blocks.copy())
                if screen.room:
                    screen.led_by(*(f"📣 {line}" for line in told[-MOST_LINES:]))
                    with suppress(discord.HTTPException):  # they may have dismissed it
                        await edit(view=(await compose(addressed._replace(screen=screen))).view)
