"""Opening a thread."""

import discord


async def open_thread(
    channel: discord.TextChannel, name: str, *, private: bool = False
) -> discord.Thread:
    """An announcement channel takes only its own kind of thread."""
    kinds = discord.ChannelType
    kind = kinds.news_thread if channel.is_news() else kinds.public_thread
    kind = kinds.private_thread if private else kind
    return await channel.create_thread(name=name, type=kind, auto_archive_duration=10080)
