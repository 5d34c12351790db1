"""Bringing channels up to date with what has been stored. A failed send only delays a post."""

import asyncio
import logging
from contextlib import suppress
from datetime import timedelta

import aiohttp
import discord

from bot.chat import posts
from bot.chat.debrief import debrief_screen
from bot.chat.layout import Draw, Sealed, compose
from bot.chat.screens import Screen
from bot.store.records import Post, PostKind
from bot.tables.room import Room
from bot.tables.table import Table

log = logging.getLogger(__name__)

BURIED_UNDER = 5  # messages
TOO_OLD = timedelta(hours=1)  # Discord caps edits of messages older than this
RETRY_DELAYS = (1, 10, 60, 300)  # seconds; after these, the next interaction tries again

CANNOT_EDIT = {10008, 30046, 50083}  # deleted, too old, archived thread
CANNOT_POST = {50001, 50013, 50083, 160005}  # no access, no permission, a shut or locked thread
CHANNEL_GONE = {10003, 10004}


class Publisher:
    """One task at a time for each channel. Changes that pile up meanwhile become one edit."""

    def __init__(self, client: discord.Client, room: Room, draw: Draw) -> None:
        self._client, self._room, self._draw = client, room, draw
        self._tasks: dict[int, asyncio.Task[None]] = {}
        self._dirty: set[int] = set()
        self._chatter: dict[int, int] = {}  # messages since the live post, by channel

    def nudge(self, channel_id: int) -> asyncio.Task[None]:
        self._dirty.add(channel_id)
        if channel_id not in self._tasks:
            self._tasks[channel_id] = asyncio.create_task(self._catch_up(channel_id))
        return self._tasks[channel_id]

    async def resume(self) -> None:
        """Send what was owed when the bot last stopped."""
        self._chatter = dict.fromkeys(await self._room.store.channels_live(), 0)
        for channel_id in await self._room.store.channels_owed():
            self.nudge(channel_id)

    async def close(self, grace: float = 5) -> None:
        if tasks := list(self._tasks.values()):
            await asyncio.wait(tasks, timeout=grace)
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

    def overheard(self, channel_id: int) -> None:
        if channel_id in self._chatter:
            self._chatter[channel_id] += 1

    async def _catch_up(self, channel_id: int) -> None:
        try:
            while channel_id in self._dirty:
                self._dirty.discard(channel_id)
                await self._keep_trying(channel_id)
        except Exception:
            log.exception("Could not bring channel %d up to date", channel_id)
        finally:
            del self._tasks[channel_id]

    async def _keep_trying(self, channel_id: int) -> None:
        store = self._room.store
        delays = iter(RETRY_DELAYS)
        while owed := await store.next_owed(channel_id):
            try:
                await self._publish(channel_id, *owed)
            except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
                if isinstance(error, discord.HTTPException) and error.status < 500:
                    await self._turned_away(channel_id, error)
                    return
                log.warning("Posting in channel %d failed: %s", channel_id, error)
                if (delay := next(delays, None)) is None:
                    return
                await asyncio.sleep(delay)

    async def _turned_away(self, channel_id: int, error: discord.HTTPException) -> None:
        if error.code in CHANNEL_GONE:
            await self._room.store.archive(channel_id)
        elif error.code in CANNOT_POST:
            log.warning("Holding posts for channel %d: %s", channel_id, error.text)
        else:
            raise error

    async def _publish(self, channel_id: int, mission_id: int, post: Post) -> None:
        room = self._room
        table = await room.look(channel_id, mission_id)
        newest = post.number == table.post.number
        post = table.post if newest else post
        try:
            sealed = Sealed(await self._screen(table, post), mission_id)
        except ValueError:
            # A damaged post must not hold up the ones behind it.
            log.exception("Skipping post %d of mission %d", post.number, mission_id)
            await room.store.mark_shown(mission_id, post, post.message_id)
            return

        channel = self._client.get_partial_messageable(channel_id)
        old = channel.get_partial_message(post.message_id) if post.message_id else None
        if old and not (newest and self._should_move(post, old)) and await self._edit(old, sealed):
            await room.store.mark_shown(mission_id, post, old.id)
        else:
            pinged = [discord.Object(s.user_id) for s in table.seats if s.number in post.pings]
            view, files = await compose(sealed, self._draw)
            sent = await channel.send(
                view=view,
                files=files,
                allowed_mentions=discord.AllowedMentions(everyone=False, roles=False, users=pinged),
                nonce=f"{mission_id}:{post.number}:{post.revision}",
            )
            await room.store.mark_shown(mission_id, post, sent.id)
            self._chatter[channel_id] = 0
            if old:
                with suppress(discord.HTTPException):
                    await old.delete()
        if table.status.live:
            self._chatter.setdefault(channel_id, 0)
        else:
            self._chatter.pop(channel_id, None)

    async def _screen(self, table: Table, post: Post) -> Screen:
        if post.kind is PostKind.DEBRIEF:
            return await debrief_screen(self._room, table)
        if post.kind is PostKind.ABANDONED:
            return posts.screen_for(table, post, [])
        return posts.screen_for(table, post, await self._room.entries(table, post=post.number))

    def _should_move(self, post: Post, message: discord.PartialMessage) -> bool:
        """An edit neither pings nor scrolls, so some changes need a new message."""
        buried = self._chatter.get(message.channel.id, 0) >= BURIED_UNDER
        return bool(post.pings) or buried or self._room.clock() - message.created_at >= TOO_OLD

    async def _edit(self, message: discord.PartialMessage, sealed: Sealed) -> bool:
        view, files = await compose(sealed, self._draw)
        try:
            await message.edit(view=view, attachments=files)
        except discord.HTTPException as error:
            if error.code not in CANNOT_EDIT:
                raise
            return False
        return True
