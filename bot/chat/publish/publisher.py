"""Bringing channels up to date with what has been stored. A failed send only delays a post."""

import asyncio
import logging
from contextlib import suppress
from datetime import timedelta
from functools import partial

import discord

from bot.chat.publish import posts
from bot.chat.publish.failures import (
    ARCHIVED_THREAD,
    SendFailure,
    classify,
    wind_down,
    with_backoff,
)
from bot.chat.ui.drawing import Renderer
from bot.chat.ui.layout import AddressedScreen, compose
from bot.store.records import Post
from bot.tables.repository import TableRepository
from bot.tables.table import Table

log = logging.getLogger(__name__)

BURIED_UNDER = 5  # messages
TOO_OLD = timedelta(hours=1)  # Discord caps edits of messages older than this


class Publisher:
    """One task at a time for each channel. Changes that pile up meanwhile become one edit."""

    def __init__(self, client: discord.Client, tables: TableRepository, draw: Renderer) -> None:
        self._client, self._tables, self._draw = client, tables, draw
        self._tasks: dict[int, asyncio.Task[None]] = {}
        self._dirty: set[int] = set()
        self._chatter: dict[int, int] = {}  # messages since the live post, by channel
        self._receipts: dict[int, tuple[int, Post, int | None]] = {}  # sent, but not yet stored

    def nudge(self, channel_id: int) -> asyncio.Task[None]:
        self._dirty.add(channel_id)
        if channel_id not in self._tasks:
            self._tasks[channel_id] = asyncio.create_task(self._catch_up(channel_id))
        return self._tasks[channel_id]

    async def resume(self) -> None:
        """Send what was owed when the bot last stopped."""
        self._chatter = dict.fromkeys(await self._tables.store.channels_live(), 0)
        for channel_id in await self._tables.store.channels_owed():
            self.nudge(channel_id)

    async def close(self, grace: float = 5) -> None:
        await wind_down(self._tasks.values(), grace)

    def overheard(self, channel_id: int) -> None:
        if channel_id in self._chatter:
            self._chatter[channel_id] += 1

    async def _catch_up(self, channel_id: int) -> None:
        try:
            while channel_id in self._dirty:
                self._dirty.discard(channel_id)
                attempt = partial(self._send_what_is_owed, channel_id)
                # Whatever else stops it, the channel's next interaction tries again.
                if (
                    await with_backoff(attempt, f"posts to channel {channel_id}")
                    is SendFailure.GONE
                ):
                    await self._tables.archive(channel_id)
        except Exception:
            log.exception("Could not bring channel %d up to date", channel_id)
        finally:
            del self._tasks[channel_id]

    async def _send_what_is_owed(self, channel_id: int) -> None:
        await self._store_receipt(channel_id)
        while owed := await self._tables.store.next_owed(channel_id):
            await self._publish(channel_id, *owed)

    async def _mark_shown(self, table: Table, post: Post, message_id: int | None) -> None:
        self._receipts[table.mission.channel_id] = table.mission.id, post, message_id
        await self._store_receipt(table.mission.channel_id)

    async def _store_receipt(self, channel_id: int) -> None:
        """While that fails, as on a full disk, the post is not sent over again."""
        if receipt := self._receipts.get(channel_id):
            await self._tables.store.mark_shown(*receipt)
            del self._receipts[channel_id]

    async def _publish(self, channel_id: int, mission_id: int, post: Post) -> None:
        table = await self._tables.load_cached(channel_id, mission_id)
        newest = post.number == table.post.number
        post = table.post if newest else post
        try:
            screen = await posts.screen_for(self._tables, table, post)
            addressed = AddressedScreen(screen, mission_id)
        except ValueError:
            # A damaged post must not hold up the ones behind it.
            log.exception("Skipping post %d of mission %d", post.number, mission_id)
            await self._mark_shown(table, post, post.message_id)
            return

        channel = self._client.get_partial_messageable(channel_id)
        old = channel.get_partial_message(post.message_id) if post.message_id else None
        if (
            old
            and not (newest and self._should_move(post, old))
            and await self._edit(old, addressed)
        ):
            await self._mark_shown(table, post, old.id)
        elif sent := await self._send(channel, table, post, addressed):
            await self._mark_shown(table, post, sent.id)
            self._chatter[channel_id] = 0
            if old:
                with suppress(discord.HTTPException):
                    await old.delete()
        else:
            await self._mark_shown(table, post, post.message_id)
        if table.status.live:
            self._chatter.setdefault(channel_id, 0)
        else:
            self._chatter.pop(channel_id, None)

    def _should_move(self, post: Post, message: discord.PartialMessage) -> bool:
        """An edit neither pings nor scrolls, so some changes need a new message."""
        buried = self._chatter.get(message.channel.id, 0) >= BURIED_UNDER
        return bool(post.pings) or buried or self._tables.clock() - message.created_at >= TOO_OLD

    async def _edit(self, message: discord.PartialMessage, addressed: AddressedScreen) -> bool:
        view, files = await compose(addressed, self._draw)
        try:
            await message.edit(view=view, attachments=files)
        except discord.HTTPException as error:
            if classify(error) is not SendFailure.REFUSED and error.code != ARCHIVED_THREAD:
                raise
            return False
        return True

    async def _send(
        self,
        channel: discord.PartialMessageable,
        table: Table,
        post: Post,
        addressed: AddressedScreen,
    ) -> discord.Message | None:
        """None if Discord will not have it even without its pictures. It is then passed over."""
        users = dict.fromkeys(s.user_id for s in table.people if s.number in post.pings)
        pinged = [discord.Object(user_id) for user_id in users if user_id]
        mentions = discord.AllowedMentions(everyone=False, roles=False, users=pinged)
        nonce = f"{table.mission.id}:{post.number}:{post.revision}"
        for draw in self._draw, None:
            view, files = await compose(addressed, draw)
            try:
                return await channel.send(
                    view=view, files=files, allowed_mentions=mentions, nonce=nonce
                )
            except discord.HTTPException as error:
                if classify(error) is not SendFailure.REFUSED:
                    raise
                log.warning("Discord refused post %s: %s", nonce, error)
        return None
