"""What the bot needs in a channel, and the link that asks for it."""

import discord

from bot.chat.runtime.base_client import Interaction
from bot.tables.state import Denied
from engine.queries import listed

REQUESTED = discord.Permissions(377957239808)


def invite_link(application_id: int) -> str:
    scopes = ("bot", "applications.commands")
    return discord.utils.oauth_url(application_id, permissions=REQUESTED, scopes=scopes)


def require(interaction: Interaction, *, new_thread: bool = False) -> None:
    if reason := obstacle(interaction, new_thread=new_thread):
        raise Denied(reason)


def obstacle(interaction: Interaction, *, new_thread: bool = False) -> str | None:
    """Why the bot cannot post its boards here."""
    granted, channel = interaction.app_permissions, interaction.channel
    needed = {"View Channel": granted.view_channel, "Attach Files": granted.attach_files}
    if isinstance(channel, discord.Thread):
        if channel.locked and not granted.manage_threads:
            return "I cannot post the board here, because this thread is locked."
        needed["Send Messages in Threads"] = granted.send_messages_in_threads
    elif new_thread:
        needed["Create Public Threads"] = granted.create_public_threads
        needed["Send Messages in Threads"] = granted.send_messages_in_threads
    else:
        needed["Send Messages"] = granted.send_messages
    if missing := [f"**{name}**" for name, held in needed.items() if not held]:
        return f"I cannot post the board here. Ask a moderator to give me {listed(missing)}."
    return None
