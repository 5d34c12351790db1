"""What Discord sends, cut down to the fields that discord.py reads."""

from itertools import count

from discord.utils import time_snowflake, utcnow

from bot.chat.runtime.permissions import REQUESTED
from tests.cli.stand_in import USER

COMMAND, COMPONENT, AUTOCOMPLETE = 2, 3, 4
EPHEMERAL = 64
TEXT, DM, NEWS, NEWS_THREAD, PUBLIC_THREAD, PRIVATE_THREAD = 0, 1, 5, 10, 11, 12
MANAGE_CHANNELS = 16
OPTION_TYPES = {str: 3, int: 4, bool: 5}

_serials = count()


def snowflake():
    return time_snowflake(utcnow()) + next(_serials) % (1 << 22)


def message(channel, body, message_id=None):
    return {
        "id": str(message_id or snowflake()),
        "channel_id": str(channel),
        "type": 0,
        "author": USER,
        "content": body.get("content") or "",
        "components": body.get("components", []),
        "flags": body.get("flags", 0),
        "attachments": [],
        "embeds": [],
    }


def channel(number, kind, guild):
    said = {"id": str(number), "type": kind, "name": "ops", "position": 0, "guild_id": str(guild)}
    if kind < NEWS_THREAD:
        return said
    life = {"archived": False, "auto_archive_duration": 60, "archive_timestamp": str(utcnow())}
    counts = {"message_count": 0, "member_count": 1}
    return said | counts | {"parent_id": "1", "owner_id": "1", "thread_metadata": life}


def interaction(kind, data, where, user, permissions=0):
    number = snowflake()
    account = USER | {"id": str(user), "username": f"Player {user}"}
    return {
        "id": str(number),
        "token": f"interaction-{number}",
        "application_id": USER["id"],
        "version": 1,
        "type": kind,
        "data": data,
        "guild_id": where["guild_id"],
        "channel": where,
        "member": {"user": account, "roles": [], "flags": 0, "permissions": str(permissions)},
        "app_permissions": str(REQUESTED.value),
        "attachment_size_limit": 10 << 20,
    }


def command(line, options, focused=None):
    name, *subcommand = line.split()
    given = [
        {"name": key, "type": OPTION_TYPES.get(type(value), 3), "value": value}
        | ({"focused": True} if key == focused else {})
        for key, value in options.items()
    ]
    if subcommand:
        given = [{"name": subcommand[0], "type": 1, "options": given}]
    return {"id": "1", "name": name, "type": 1, "options": given}


def ready(shard, guilds, address):
    return {
        "user": USER,
        "session_id": f"session-{shard[0]}",
        "resume_gateway_url": address,
        "shard": shard,
        "guilds": [{"id": str(guild), "unavailable": True} for guild in guilds],
    }
