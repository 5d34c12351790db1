"""Trying each kind of message that the bot uses, to see what Discord makes of it."""

import asyncio
import secrets
from collections.abc import Awaitable
from typing import TypeVar

import discord

import engine
from bot.chat.publish import pings
from bot.chat.publish.failures import FAILURES
from bot.chat.runtime.base_client import BaseClient
from bot.chat.runtime.threads import open_thread
from bot.chat.ui.layout import AddressedScreen, compose, picture_in
from bot.chat.ui.screens import BoardPicture, Control, Download, Option, Screen, Select, Verb
from bot.narration.text import clipped, plain
from bot.render import SeatLabel
from bot.tables import lobby
from engine.cards.pack import Pack
from engine.state.view import View

T = TypeVar("T")

HEADING = "A test from `/diagnose`. It goes away by itself."
POSTS_ANEW = "When that happens in a mission, I post the board anew."


class Diagnosis:
    def __init__(self, client: BaseClient, channel_id: int) -> None:
        self._client, self._channel = client, client.get_partial_messageable(channel_id)
        self._sent: list[discord.Message] = []
        self.lines: list[str] = []
        self.failed = False

    async def run(self, user_id: int, parent: discord.TextChannel | None) -> None:
        """`parent` is where to open a thread, if one can be opened here."""
        try:
            await self._try_board()
            await self._try_select()
            file = Screen().say(HEADING).add(Download("test.txt", b"test"))
            await self._check("Post a file", self._post(self._channel, file))
            await self._try_ping(user_id)
            await self._try_thread(parent)
        finally:
            if self._sent:
                await self._check("Delete the tests", self._delete_all())

    async def _try_board(self) -> None:
        view = await asyncio.to_thread(_opening_position, self._client.tables.pack)
        seats = {soldier.number: SeatLabel("Test", "", "Seat 1") for soldier in view.soldiers}
        first, second = (
            Screen().say(HEADING).add(BoardPicture(view, seats, title))
            for title in ("Test", "Test, edited")
        )
        if not (sent := await self._check("Post a board", self._post(self._channel, first))):
            return
        if not (before := picture_in(sent)):
            self._fail("Show its picture", "the board arrived without one. See the host's log.")
            return
        what = "Edit the board with a new picture"
        edited = await self._check(what, self._edit(sent, second), POSTS_ANEW)
        if edited and picture_in(edited) == before:
            self.lines.pop()
            self._fail(what, f"Discord kept the old picture. {POSTS_ANEW}")

    async def _try_select(self) -> None:
        options = [Option("One", "1"), Option("Two", "2")]
        screen = Screen().say(HEADING).add(Select("Test", Control(Verb.HAND), options, 0, 2))
        if sent := await self._check("Post a select", self._post(self._channel, screen)):
            await self._check("Edit the select", self._edit(sent, screen.say("Edited.")))

    async def _try_ping(self, user_id: int) -> None:
        screen = Screen().say(f"<@{user_id}>: {HEADING}").buttons(pings.SNOOZE)
        sending = pings.send(
            self._channel, AddressedScreen(screen), [user_id], secrets.token_hex(8)
        )
        if sent := await self._check("Ping you", sending):
            self._sent.append(sent)

    async def _try_thread(self, parent: discord.TextChannel | None) -> None:
        if parent is None:
            self.lines.append("➖ Open a thread: not tried, as that takes a text channel.")
        elif thread := await self._check("Open a thread", open_thread(parent, "Shadow War test")):
            await self._check("Post in the thread", self._post(thread, Screen().say(HEADING)))
            # An archived thread refuses deletions.
            await self._check("Delete the tests", self._delete_all())
            try:
                await thread.delete()
            except FAILURES:  # that takes Manage Threads, which the bot does not ask for
                what = f"Close {thread.mention}, which only a moderator can delete"
                await self._check(what, thread.edit(archived=True))

    async def _post(self, channel: discord.abc.Messageable, screen: Screen) -> discord.Message:
        view, files = await compose(AddressedScreen(screen), self._client.draw)
        self._sent.append(await channel.send(view=view, files=files))
        return self._sent[-1]

    async def _edit(self, message: discord.Message, screen: Screen) -> discord.Message:
        view, files = await compose(AddressedScreen(screen), self._client.draw)
        nobody = discord.AllowedMentions.none()
        return await message.edit(view=view, attachments=files, allowed_mentions=nobody)

    async def _delete_all(self) -> None:
        """One that cannot be deleted does not keep the others."""
        sent, self._sent = self._sent, []
        for result in await asyncio.gather(*(m.delete() for m in sent), return_exceptions=True):
            if isinstance(result, BaseException):
                raise result

    async def _check(self, what: str, request: Awaitable[T], then: str = "") -> T | None:
        try:
            result = await request
        except FAILURES as error:
            self._fail(what, f"{plain(clipped(str(error), 250))} {then}".strip())
            return None
        self.lines.append(f"✅ {what}")
        return result

    def _fail(self, what: str, why: str) -> None:
        self.failed = True
        self.lines.append(f"❌ {what}: {why}")


def _opening_position(pack: Pack) -> View:
    return engine.view(engine.start_game(pack, lobby.ready_made(pack).setup))
