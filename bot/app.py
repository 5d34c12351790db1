"""Putting the bot together."""

import assets
from bot.chat.client import ShadowWarBot, ShardedBot
from bot.settings import Settings
from engine import load_pack

__all__ = ["create_bot"]


def create_bot(settings: Settings) -> ShadowWarBot:
    """A discord.py client that is ready to start. Nothing is opened or connected until it does."""
    shards = settings.shadowwar_shards
    kind = ShardedBot if shards > 1 else ShadowWarBot
    return kind(settings.database, load_pack(assets.base_pack()), shards=shards)
