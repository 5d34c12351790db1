"""What the bot needs in a channel, the link that asks for it, and what a user can see."""

import discord

from bot.chat.runtime.base_client import Interaction
from bot.narration.text import clipped, plain
from bot.tables.state import Denied
from engine.queries import listed

REQUESTED = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    create_public_threads=True,
    create_private_threads=True,
    attach_files=True,
)


def invite_link(application_id: int) -> str:
    scopes = ("bot", "applications.commands")
    return discord.utils.oauth_url(application_id, permissions=REQUESTED, scopes=scopes)


def require(interaction: Interaction, *, new_thread: bool = False, private: bool = False) -> None:
    if reason := obstacle(interaction, new_thread=new_thread, private=private):
        raise Denied(reason)


def obstacle(
    interaction: Interaction, *, new_thread: bool = False, private: bool = False
) -> str | None:
    """Why the bot cannot post its boards here."""
    if interaction.client.get_guild(interaction.guild_id or 0) is None:
        return (
            "I cannot post the board here, because this server has only my commands, without the "
            f"bot. A manager can [add the bot](<{invite_link(interaction.application_id)}>)."
        )
    granted, channel = interaction.app_permissions, interaction.channel
    needed = {"View Channel": granted.view_channel, "Attach Files": granted.attach_files}
    if isinstance(channel, discord.Thread):
        if channel.locked and not granted.manage_threads:
            return "I cannot post the board here, because this thread is locked."
        needed["Send Messages in Threads"] = granted.send_messages_in_threads
    elif new_thread:
        needed["Create Public Threads"] = private or granted.create_public_threads
        needed["Send Messages in Threads"] = granted.send_messages_in_threads
    else:
        needed["Send Messages"] = granted.send_messages
    if missing := [f"**{name}**" for name, held in needed.items() if not held]:
        return f"I cannot post the board here. Ask a moderator to give me {listed(missing)}."
    return None


def in_doubt(interaction: Interaction) -> bool:
    """Whether only trying will show if the bot can post here.

    Commands reach it in a private thread that it has not joined, with every permission granted.
    """
    channel, client = interaction.channel, interaction.client
    private = isinstance(channel, discord.Thread) and channel.is_private()
    unseen = private and client.get_channel(interaction.channel_id or 0) is None
    return unseen or bool(client.publisher.shut_out(interaction.channel_id or 0))


def refusal(interaction: Interaction) -> str | None:
    """What to do about it, if Discord has turned the bot's posts away."""
    channel, client = interaction.channel, interaction.client
    if not (reason := client.publisher.shut_out(interaction.channel_id or 0)):
        return None
    if isinstance(channel, discord.Thread) and channel.is_private() and client.user:
        return (
            "I cannot post the board here until I am in this private thread. "
            f"Mention {client.user.mention} in a message to add me."
        )
    return f"I cannot post the board here. Discord says: {plain(clipped(reason, 200))}"


def can_see(interaction: Interaction, channel_id: int) -> bool:
    """Whether the user can. Of a private thread, that is known only from inside it."""
    if channel_id == interaction.channel_id:
        return True
    guild = interaction.guild
    channel = guild.get_channel_or_thread(channel_id) if guild else None
    return _rights(interaction, channel).view_channel


async def could_watch(interaction: Interaction, channel_id: int) -> bool:
    """Whether the user can read back there. Discord has to be asked about an archived thread."""
    if channel_id == interaction.channel_id:
        return True
    if not (guild := interaction.guild):
        return False
    try:
        channel = guild.get_channel_or_thread(channel_id) or await guild.fetch_channel(channel_id)
    except discord.HTTPException:
        return False
    rights = _rights(interaction, channel)
    return rights.view_channel and rights.read_message_history


def _rights(
    interaction: Interaction, channel: discord.abc.GuildChannel | discord.Thread | None
) -> discord.Permissions:
    closed = isinstance(channel, discord.Thread) and (channel.is_private() or not channel.parent)
    if channel is None or closed or not isinstance(interaction.user, discord.Member):
        return discord.Permissions.none()
    return channel.permissions_for(interaction.user)
