"""The Discord client: its start, its events and its end."""

import asyncio
import json
import logging
import ssl
import sys
from contextlib import ExitStack
from hashlib import sha256
from pathlib import Path

import aiohttp
import discord
import truststore
from discord import InteractionType, app_commands

from bot.chat.commands import COMMANDS
from bot.chat.panels import controls
from bot.chat.publish.announcer import Announcer
from bot.chat.publish.errands import Errands
from bot.chat.publish.failures import wind_down
from bot.chat.publish.outages import Uptime, repost_if_restored
from bot.chat.publish.publisher import Publisher
from bot.chat.publish.timers import Timers
from bot.chat.runtime import permissions
from bot.chat.runtime.base_client import BaseClient, Interaction
from bot.chat.runtime.housekeeping import housekeeping
from bot.chat.runtime.serving import serve
from bot.chat.ui.drawing import Painters, Renderer
from bot.chat.ui.layout import AddressedScreen
from bot.lookup.search import warm_up
from bot.tables.thinking import FULL_EFFORT, Efforts
from engine.cards.pack import Pack

log = logging.getLogger(__name__)

MORE_SHARDS = "Discord wants more shards. Set SHADOWWAR_SHARDS to one for each 1,000 servers."
RATE_LIMITED = "Discord is limiting requests from this address. Wait an hour, and start again."
NO_GATEWAY = "Cannot reach Discord: its gateway does not answer."


class BadToken(Exception):
    """Discord would not log the bot in."""


class Unreachable(Exception):
    """Discord could not be reached at the start. Later on, discord.py reconnects by itself."""


def certificates(platform: str) -> ssl.SSLContext:
    """python.org's Python for macOS comes with none, so there the system's are used.

    Elsewhere Python finds them itself, and truststore would read them again for each connection.
    """
    if platform == "darwin":
        return truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    return ssl.create_default_context()


class ShadowWarBot(BaseClient):
    def __init__(
        self,
        database: Path,
        pack: Pack,
        draw: Renderer | None = None,
        shards: int = 1,
        efforts: Efforts = FULL_EFFORT,
    ) -> None:
        self._painters, self._until_closed = Painters(), ExitStack()
        super().__init__(database, pack, draw or self._painters.draw, shards, efforts)
        self.publisher: Publisher = Publisher(self, self.tables, self.draw)
        self.timers = Timers(self, self.tables, self.publisher)
        self.announcer: Announcer = Announcer(self, self.tables)
        self.errands = Errands(self.tables, self.publisher, self.open_panels)
        self.tree = _Tree(
            self,
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        for command in COMMANDS:
            self.tree.add_command(command)

    async def run_until_stopped(self, token: str) -> None:
        try:
            async with self:
                await self.start(token)
        except discord.LoginFailure as error:
            raise BadToken from error
        except discord.ConnectionClosed as error:
            if error.code == 4004:
                raise BadToken from error
            if error.code == 4011:
                raise Unreachable(MORE_SHARDS) from error
            raise
        except (aiohttp.ClientError, OSError, discord.HTTPException) as error:
            if isinstance(error, discord.HTTPException) and error.status == 429:
                raise Unreachable(RATE_LIMITED) from error
            reason = " ".join(str(error).split())[:200] or type(error).__name__
            raise Unreachable(f"Cannot reach Discord: {reason}") from error

    async def start(self, token: str, *, reconnect: bool = True) -> None:
        """When cancelled, it listens on until admission has closed, to tell latecomers why.

        A simulated Discord only logs in, and so does without what this adds.
        """
        self.admission.rationed = True
        self.timers.watch_for_outages(Uptime(self.database, self.tables, self.publisher.nudge))
        self.http.connector = aiohttp.TCPConnector(limit=0, ssl=certificates(sys.platform))
        for workers in self._painters, self.tables.thinkers, self.packs.worker, self.pack_rater:
            self._until_closed.enter_context(workers.pool.started())
        self._painters.warm_up()
        connection = asyncio.create_task(super().start(token, reconnect=reconnect))
        try:
            async with housekeeping(self, self.timers.beat):
                await asyncio.shield(connection)
        finally:
            await self.admission.close()
            await wind_down([connection], grace=0)

    async def connect(self, *, reconnect: bool = True) -> None:
        try:
            await super().connect(reconnect=reconnect)
        except AttributeError as error:
            # When the first connection fails, discord.py tries to resume a socket that is None.
            if self.ws is None and error.name == "sequence":
                raise Unreachable(NO_GATEWAY) from error
            raise

    async def setup_hook(self) -> None:
        warm_up()
        await self.database.open(self.application_id)
        await self._sync_commands()
        await self.publisher.resume(await repost_if_restored(self.database, self.tables))
        self.timers.wake()
        self.announcer.wake()
        log.info("Invite the bot with %s", permissions.invite_link(self.application_id or 0))

    async def close(self) -> None:
        await self.admission.close()
        await self.timers.close()
        await self.announcer.close()
        await self.errands.close()
        await self.publisher.close()
        self._until_closed.close()
        await super().close()
        await self.database.close()

    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type in (InteractionType.component, InteractionType.modal_submit):
            await controls.pressed(interaction)

    async def on_message(self, message: discord.Message) -> None:
        if message.author != self.user:
            self.publisher.overheard(message.channel.id)

    async def on_thread_join(self, thread: discord.Thread) -> None:
        if self.publisher.shut_out(thread.id):
            self.publisher.nudge(thread.id)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self.tables.archive(channel.id)

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self.tables.archive(event.thread_id)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.tables.store.erasure.left({guild.id}, self.tables.clock())

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.tables.store.erasure.returned({guild.id})

    async def _sync_commands(self) -> None:
        """Discord rations syncs, so sync only when the commands have changed or gone missing."""
        payload = [command.to_dict(self.tree) for command in COMMANDS]
        digest = sha256(json.dumps([self.application_id, payload]).encode()).hexdigest()
        if (
            digest != await self.database.setting("commands")
            or not await self.tree.fetch_commands()
        ):
            await self.tree.sync()
            await self.database.set_setting("commands", digest)


class ShardedBot(ShadowWarBot, discord.AutoShardedClient):
    """The same bot in one process, with its servers spread over several gateway connections."""

    @property
    def connected(self) -> bool:
        open_shards = sum(not shard.is_closed() for shard in self.shards.values())
        return self.is_ready() and open_shards == self.shard_count


class _Tree(app_commands.CommandTree[BaseClient]):
    async def interaction_check(self, interaction: Interaction) -> bool:
        """Commands are admitted when they are served. Autocomplete is never served."""
        autocomplete = interaction.type is discord.InteractionType.autocomplete
        return not autocomplete or self.client.admission.may_suggest(interaction.user.id)

    async def on_error(self, interaction: Interaction, error: app_commands.AppCommandError) -> None:
        """A command that failed before it could be served still gets an answer."""

        async def fail() -> AddressedScreen:
            raise error

        autocomplete = interaction.type is discord.InteractionType.autocomplete
        if autocomplete or interaction.response.is_done():
            log.error("A command failed", exc_info=error)
        else:
            await serve(interaction, fail)
