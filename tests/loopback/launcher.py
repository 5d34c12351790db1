"""`shadowwar`, with discord.py pointed at a port on 127.0.0.1.

python -m tests.loopback.launcher PORT [--hurried] run
"""

import sys

import discord
import yarl

from bot.chat import door, housekeeping, publisher
from bot.cli import app, restarts


def hurry():
    """Shorten the waits, and let a tireless player play and restart as often as they like."""

    async def at_once(*_, **__):
        pass

    discord.Client.before_identify_hook = at_once
    housekeeping.BETWEEN_BEATS = 0.1
    publisher.RETRY_DELAYS = (0.1, 0.1, 0.1, 0.1)
    door.MOST_COMMANDS = door.MOST_KEYSTROKES = restarts.FREE_LOGINS = 1_000_000


if __name__ == "__main__":
    port = int(sys.argv.pop(1))
    discord.http.Route.BASE = f"http://127.0.0.1:{port}"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{port}/gateway")
    if "--hurried" in sys.argv:
        sys.argv.remove("--hurried")
        hurry()
    app()
