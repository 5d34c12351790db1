"""What every command and control can reach through its interaction."""

import asyncio
from pathlib import Path
from typing import Protocol

import discord

from bot.chat.runtime.admission import Admission
from bot.chat.runtime.open_panels import OpenPanels
from bot.chat.ui.drawing import Renderer
from bot.store.database import Database
from bot.store.missions import MissionStore
from bot.store.packs import PackStore
from bot.tables.pack_ratings import PackRater
from bot.tables.packs import ServerPacks
from bot.tables.repository import TableRepository
from bot.tables.thinking import Efforts
from engine.cards.pack import Pack


class Publishing(Protocol):
    def nudge(self, channel_id: int) -> asyncio.Task[None]: ...
    async def repost_if_missing(self, channel_id: int) -> asyncio.Task[None]: ...
    def shut_out(self, channel_id: int) -> str | None: ...
    def overheard(self, channel_id: int) -> None: ...


class Announcing(Protocol):
    def wake(self) -> None: ...


class BaseClient(discord.Client):
    publisher: Publishing
    announcer: Announcing

    def __init__(
        self, database: Path, pack: Pack, draw: Renderer, shards: int, efforts: Efforts
    ) -> None:
        discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False  # no voice is used
        super().__init__(
            # Messages come without their content, and only tell us that a post is buried.
            intents=discord.Intents(guilds=True, guild_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            shard_count=shards if shards > 1 else None,
        )
        self.draw = draw
        self.admission = Admission()
        self.open_panels = OpenPanels()
        self.database = Database(database)
        self.tables = TableRepository(
            MissionStore(self.database), pack, lambda: discord.utils.utcnow(), efforts
        )
        self.packs = ServerPacks(PackStore(self.database), pack, self.tables.pack_cache)
        self.pack_rater = PackRater(efforts)

    @property
    def connected(self) -> bool:
        """Whether the gateway is open, and has said which servers the bot is in."""
        return self.is_ready() and self.ws is not None and self.ws.open


Interaction = discord.Interaction[BaseClient]
