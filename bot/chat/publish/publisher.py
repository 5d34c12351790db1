"""Bringing channels up to date with what has been stored. A failed send only delays a post."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime, timedelta
from functools import partial

import discord
from cachetools import LRUCache

from bot.chat.publish import pings, posts
from bot.chat.publish.failures import (
    FAILURES,
    SendFailure,
    classify,
    nonce,
    wind_down,
    with_backoff,
)
from bot.chat.runtime.codes import ARCHIVED_THREAD, UPLOAD_REFUSED
from bot.chat.ui.drawing import LastBoard, Renderer
from bot.chat.ui.layout import AddressedScreen, compose, picture_in
from bot.store.records import Post
from bot.tables import presence
from bot.tables.repository import TableRepository
from bot.tables.table import Table
from engine.errors import SaveError

log = logging.getLogger(__name__)

BURIED_UNDER = 5  # messages
TOO_OLD = timedelta(hours=1)  # Discord caps edits of messages older than this
REMEMBERED = 10_000  # channels
BOARDS_KEPT = 128  # channels, at about 110 KB each
RESTORED = (
    "♻️ The host has restored a backup, so the mission is back at this point. "
    "Posts above this one may show play that was lost."
)


class Publisher:
    """One task at a time for each channel. Changes that pile up meanwhile become one edit."""

    def __init__(self, client: discord.Client, tables: TableRepository, draw: Renderer) -> None:
        self._client, self._tables, self._draw = client, tables, draw
        self._tasks: dict[int, asyncio.Task[None]] = {}
        self._dirty: set[int] = set()
        self._held: set[int] = set()
        self._chatter: dict[int, int] = {}  # messages since the live post, by channel
        self._receipts: dict[int, tuple[int, Post, int | None]] = {}  # sent, but not yet stored
        self._stalled: dict[int, datetime] = {}  # since when Discord has been failing there
        self._shut_out: LRUCache[int, str] = LRUCache(REMEMBERED)  # Discord's reason
        self._pinged: LRUCache[int, str] = LRUCache(REMEMBERED)  # the last live ping's nonce
        self._pictures: LRUCache[int, str | None] = LRUCache(REMEMBERED)  # the last one's address
        self._boards: LRUCache[int, LastBoard] = LRUCache(BOARDS_KEPT)
        self._restore = ""

    def nudge(self, channel_id: int) -> asyncio.Task[None]:
        self._dirty.add(channel_id)
        if channel_id not in self._tasks:
            self._tasks[channel_id] = asyncio.create_task(self._catch_up(channel_id))
        return self._tasks[channel_id]

    @contextmanager
    def holding(self, channel_id: int) -> Iterator[None]:
        """Meanwhile nothing is posted there. What is owed goes out at the next nudge."""
        self._held.add(channel_id)
        try:
            yield
        finally:
            self._held.discard(channel_id)

    async def repost_if_missing(self, channel_id: int) -> asyncio.Task[None]:
        """The bot may not read messages, so it learns that one is gone by trying to edit it."""
        async with self._tables.edit(channel_id) as table:
            if table.post.shown == table.post.revision:
                table.touch()
        return self.nudge(channel_id)

    def stalled(self, channel_id: int) -> bool:
        """Whether the channel's posts are waiting out an outage."""
        return channel_id in self._stalled

    def shut_out(self, channel_id: int) -> str | None:
        """Why Discord would not let the bot post there, the last time that it tried."""
        return self._shut_out.get(channel_id)

    async def resume(self, restore: str = "") -> None:
        """Send what was owed when the bot last stopped. After a `restore`, post numbers recur."""
        self._restore = restore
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
                attempt = partial(self._attempt, channel_id)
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
            self._stalled.pop(channel_id, None)

    async def _attempt(self, channel_id: int) -> None:
        try:
            await self._send_what_is_owed(channel_id)
        except FAILURES as error:
            if classify(error) is SendFailure.PASSING:
                self._stalled.setdefault(channel_id, self._tables.clock())
            elif classify(error) is SendFailure.SHUT_OUT:
                self._shut_out[channel_id] = str(error)
            raise
        self._shut_out.pop(channel_id, None)
        if since := self._stalled.get(channel_id):
            async with self._tables.edit(channel_id) as table:
                presence.give_back(table, since)
            del self._stalled[channel_id]
            self._dirty.add(channel_id)

    async def _send_what_is_owed(self, channel_id: int) -> None:
        await self._store_receipt(channel_id)
        while owed := await self._tables.store.next_owed(channel_id):
            if channel_id in self._held:
                return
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
        restored_at = _restored_at(table, post)
        if restored_at:
            screen.led_by(RESTORED)
        if in_play := newest and table.status.live:
            await self._ping(channel, table)
        old = channel.get_partial_message(post.message_id) if post.message_id else None
        if (
            old
            and not (in_play and (post.shown < restored_at or self._should_move(post, old)))
            and await self._edit(old, addressed)
        ):
            await self._mark_shown(table, post, old.id)
        elif sent := await self._send(channel, table, post, addressed):
            await self._mark_shown(table, post, sent.id)
            self._chatter[channel_id], self._pictures[channel_id] = 0, picture_in(sent)
            if old:
                with suppress(discord.HTTPException):
                    await old.delete()
        else:
            await self._mark_shown(table, post, post.message_id)
        if table.status.live:
            self._chatter.setdefault(channel_id, 0)
        else:
            self._chatter.pop(channel_id, None)
            self._boards.pop(channel_id, None)

    def _draw_for(self, channel_id: int) -> Renderer:
        return self._boards.setdefault(channel_id, LastBoard(self._draw))

    def _should_move(self, post: Post, message: discord.PartialMessage) -> bool:
        """An edit does not scroll, so a post that is buried, if only by its ping, is sent anew."""
        buried = self._chatter.get(message.channel.id, 0) >= BURIED_UNDER
        return bool(post.pings) or buried or self._tables.clock() - message.created_at >= TOO_OLD

    async def _ping(self, channel: discord.PartialMessageable, table: Table) -> None:
        post = table.post
        called = {p.user_id: p for p in table.people if p.number in post.pings and p.user_id}
        if called and table.by_post:
            prefs = zip(called, await self._tables.prefs_of(*called), strict=True)
            called = {user: called[user] for user, each in prefs if each.allows_ping(table.now)}
        once = nonce("ping", self._restore, table.mission.id, post.number, post.called)
        if not called or self._pinged.get(channel.id) == once:
            return
        try:
            await pings.live(channel, table, [*called.values()], once)
        except discord.HTTPException as error:
            if classify(error) is not SendFailure.REFUSED:
                raise
            log.warning("Discord refused a ping for mission %d: %s", table.mission.id, error)
        self._pinged[channel.id] = once

    async def _edit(self, message: discord.PartialMessage, addressed: AddressedScreen) -> bool:
        """False if Discord refuses, or goes on showing the picture from before."""
        for draw in self._draw_for(message.channel.id), None:
            view, files = await compose(addressed, draw)
            try:
                edited = await message.edit(
                    view=view, attachments=files, allowed_mentions=discord.AllowedMentions.none()
                )
            except discord.HTTPException as error:
                if classify(error) is not SendFailure.REFUSED and error.code != ARCHIVED_THREAD:
                    raise
                if error.code not in UPLOAD_REFUSED:
                    break
            else:
                before = self._pictures.get(message.channel.id)
                self._pictures[message.channel.id] = picture = picture_in(edited)
                return picture is None or picture != before
        return False

    async def _send(
        self,
        channel: discord.PartialMessageable,
        table: Table,
        post: Post,
        addressed: AddressedScreen,
    ) -> discord.Message | None:
        """None if Discord will not have it even without its pictures. It is then passed over."""
        once = nonce(self._restore, table.mission.id, post.number, post.revision)
        for draw in self._draw_for(channel.id), None:
            view, files = await compose(addressed, draw)
            try:
                return await channel.send(view=view, files=files, nonce=once)
            except discord.HTTPException as error:
                if classify(error) is not SendFailure.REFUSED:
                    raise
                log.warning("Discord refused a post of mission %d: %s", table.mission.id, error)
        return None


def _restored_at(table: Table, post: Post) -> int:
    """The revision at which this post was put back from a backup, or 0."""
    with suppress(SaveError):  # a damaged mission is still said to be abandoned
        if (restored := table.state.restored) and restored.post == post.number:
            return restored.revision
    return 0
