"""`shadowwar`, with discord.py pointed at a port on 127.0.0.1.

python -m tests.loopback.launcher PORT [--hurried] run
"""

import sys
from contextlib import contextmanager
from datetime import timedelta
from unittest.mock import patch

import discord
import yarl

from bot.chat.publish import failures
from bot.chat.runtime import admission, housekeeping
from bot.cli import app, restarts
from bot.tables import schedule


def hurry():
    """Shorten the waits, and let a tireless player play and restart as often as they like."""

    async def at_once(*_, **__):
        pass

    discord.Client.before_identify_hook = at_once
    housekeeping.BETWEEN_BEATS = 0.1
    failures.RETRY_DELAYS = (0.1, 0.1, 0.1, 0.1)
    schedule.RETRY_AFTER = timedelta(seconds=1)
    admission.MOST_COMMANDS = admission.MOST_KEYSTROKES = restarts.FREE_LOGINS = 1_000_000


@contextmanager
def pointed_at(port):
    gateway = yarl.URL(f"ws://127.0.0.1:{port}/gateway")
    with (
        patch("discord.http.Route.BASE", f"http://127.0.0.1:{port}"),
        patch("discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY", gateway),
    ):
        yield


if __name__ == "__main__":
    if "--hurried" in sys.argv:
        sys.argv.remove("--hurried")
        hurry()
    with pointed_at(int(sys.argv.pop(1))):
        app()
