"""What every command and control can reach through its interaction."""

from pathlib import Path

import discord

from bot.chat.door import Door
from bot.chat.layout import Draw
from bot.chat.publisher import Publisher
from bot.chat.timers import Timers
from bot.store.database import Database
from bot.store.missions import MissionStore
from bot.store.packs import PackStore
from bot.tables.room import Room
from bot.tables.shelf import Shelf
from engine.cards.pack import Pack


class Host(discord.Client):
    def __init__(self, database: Path, pack: Pack, draw: Draw, shards: int) -> None:
        discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False  # no voice is used
        super().__init__(
            # Messages come without their content, and only tell us that a post is buried.
            intents=discord.Intents(guilds=True, guild_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            shard_count=shards if shards > 1 else None,
        )
        self.draw = draw
        self.door = Door()
        self.database = Database(database)
        self.room = Room(MissionStore(self.database), pack, lambda: discord.utils.utcnow())
        self.shelf = Shelf(PackStore(self.database), pack)
        self.publisher = Publisher(self, self.room, draw)
        self.timers = Timers(self, self.room, self.publisher)

    @property
    def connected(self) -> bool:
        """Whether the gateway is open, and has said which servers the bot is in."""
        return self.is_ready() and self.ws is not None and self.ws.open


Interaction = discord.Interaction[Host]
