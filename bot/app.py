"""Putting the bot together."""

import assets
from bot.chat.client import ShadowWarBot
from bot.settings import Settings
from engine import load_pack

__all__ = ["create_bot"]


def create_bot(settings: Settings) -> ShadowWarBot:
    """A discord.py client that is ready to start. Nothing is opened or connected until it does."""
    return ShadowWarBot(settings.shadowwar_db.expanduser(), load_pack(assets.base_pack()))
