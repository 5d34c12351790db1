"""`shadowwar run`."""

import logging
from typing import Annotated

import typer

from bot.cli.demo import demo
from bot.cli.process import fail, read_settings, start_logging, until_stopped
from bot.settings import Settings

log = logging.getLogger(__name__)

HOW_TO_GET_A_TOKEN = """\
There is no DISCORD_TOKEN. To get one, open https://discord.com/developers/applications
Choose New Application, then Bot, then Reset Token, and copy the token.
Put DISCORD_TOKEN=<the token> in a file named .env here, or in the environment, and start again."""


def run(
    or_demo: Annotated[
        bool, typer.Option("--or-demo", help="With no token, start the demo instead.")
    ] = False,
) -> None:
    """Connect to Discord with DISCORD_TOKEN, from the environment or .env."""
    settings = read_settings()
    if settings.discord_token and (token := settings.discord_token.get_secret_value().strip()):
        _host(settings, token)
    elif or_demo:
        typer.echo(f"{HOW_TO_GET_A_TOKEN}\n")
        demo()
    else:
        fail(HOW_TO_GET_A_TOKEN)


def _host(settings: Settings, token: str) -> None:
    # Imported here so that the other commands do not wait for discord.py to load.
    from bot.app import create_bot
    from bot.chat.client import BadToken, Unreachable
    from bot.store.database import DatabaseError

    if not (token.isascii() and token.isprintable()):
        fail("DISCORD_TOKEN holds a line break or a character that no token has. Copy it again.")
    start_logging(logging.INFO)
    try:
        until_stopped(create_bot(settings).run_until_stopped(token))
    except BadToken:
        fail(
            "Discord refused DISCORD_TOKEN. Copy a new one from Bot > Reset Token "
            "at https://discord.com/developers/applications"
        )
    except (DatabaseError, Unreachable) as error:
        fail(str(error))
    log.info("Stopped. Every mission is saved in %s", settings.shadowwar_db)
