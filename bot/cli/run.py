"""`shadowwar run`."""

import asyncio
import gc
import logging
import re
import sqlite3
import sys
import time
from datetime import UTC, datetime
from typing import Annotated

import typer

from bot.cli.demo import demo
from bot.cli.process import fail, read_settings, start_logging, until_stopped
from bot.cli.restarts import Restarts
from bot.settings import Settings
from bot.store.database import shut_others_out
from bot.store.files import claimed
from bot.tables.times import read_moment

log = logging.getLogger(__name__)

HOW_TO_GET_A_TOKEN = """\
There is no DISCORD_TOKEN. To get one, open https://discord.com/developers/applications
Choose New Application, then Bot, then Reset Token, and copy the token.
Put DISCORD_TOKEN=<the token> in a file named .env here, or in the environment, and start again."""
UNFIT_TOKEN = "DISCORD_TOKEN holds a line break or a character that no token has. Copy it again."
OLDEST_SQLITE = (3, 32)


def run(
    or_demo: Annotated[
        bool, typer.Option("--or-demo", help="With no token, start the demo instead.")
    ] = False,
) -> None:
    """Connect to Discord with DISCORD_TOKEN, from the environment or .env."""
    settings = read_settings()
    if settings.token:
        _host(settings)
    elif or_demo:
        typer.echo(f"{HOW_TO_GET_A_TOKEN}\n")
        demo()
    else:
        fail(HOW_TO_GET_A_TOKEN)


def could_be_a_token(token: str) -> bool:
    return token.isascii() and token.isprintable()


def sqlite_problem() -> str | None:
    if sqlite3.sqlite_version_info >= OLDEST_SQLITE:
        return None
    return (
        f"This Python has SQLite {sqlite3.sqlite_version}, and the bot needs "
        "{}.{} or newer. Install a newer Python, or use Docker.".format(*OLDEST_SQLITE)
    )


def _in_one_line(record: logging.LogRecord) -> bool:
    """discord.py logs a whole traceback each time that it cannot connect."""
    if record.exc_info and re.search("reconnect|Failed to connect", str(record.msg)):
        record.msg, record.args = f"{record.getMessage()}: {record.exc_info[1]!r}"[:300], None
        record.exc_info = None
    return True


def _shorten_stalls() -> None:
    """These are settings of the whole interpreter, so only the process's owner may choose them."""
    read_moment("15 January", datetime(2027, 1, 1, tzinfo=UTC), "UTC")  # the first call is slow
    gc.collect()
    gc.freeze()  # or each full collection would spend 0.1 s on modules and cards
    sys.setswitchinterval(0.001)  # the event loop waits this long for a busy thread, at every send


def _host(settings: Settings) -> None:
    # Imported here so that the other commands do not wait for discord.py to load.
    from bot.app import create_bot
    from bot.chat.client import BadToken, Unreachable

    if not could_be_a_token(settings.token):
        fail(UNFIT_TOKEN)
    if problem := sqlite_problem():
        fail(problem)
    start_logging(logging.INFO)
    for name in "discord.client", "discord.shard":
        logging.getLogger(name).addFilter(_in_one_line)
    if settings.own_folder:
        shut_others_out(settings.own_folder)
    restarts = Restarts(settings.database, settings.shadowwar_shards)

    async def serve() -> None:
        if pause := restarts.note_start(time.time()):
            log.warning("The bot keeps failing, so it waits %d s before it logs in again", pause)
            await asyncio.sleep(pause)
        bot = create_bot(settings)
        _shorten_stalls()
        await bot.run_until_stopped(settings.token)

    try:
        with claimed(settings.database):
            until_stopped(serve())
            restarts.note_clean_stop()
    except BadToken:
        fail(
            "Discord refused DISCORD_TOKEN. Copy a new one from Bot > Reset Token "
            "at https://discord.com/developers/applications"
        )
    except Unreachable as error:
        fail(str(error))
    log.info("Stopped. Every mission is saved in %s", settings.shadowwar_db)
