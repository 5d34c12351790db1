"""What Discord sends, cut down to the fields that discord.py reads."""

from itertools import count

from discord.utils import time_snowflake, utcnow

from tests.cli.stand_in import USER

COMMAND, COMPONENT, AUTOCOMPLETE = 2, 3, 4
EPHEMERAL = 64
EVERY_PERMISSION = str((1 << 50) - 1)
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


def interaction(kind, data, guild, channel, user):
    number = snowflake()
    account = USER | {"id": str(user), "username": f"Player {user}"}
    return {
        "id": str(number),
        "token": f"interaction-{number}",
        "application_id": USER["id"],
        "version": 1,
        "type": kind,
        "data": data,
        "guild_id": str(guild),
        "channel": {"id": str(channel), "type": 0, "name": "ops", "position": 0},
        "member": {"user": account, "roles": [], "flags": 0, "permissions": "0"},
        "app_permissions": EVERY_PERMISSION,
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
