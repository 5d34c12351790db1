"""What the commands share: settings, logging, stopping and failing."""

import asyncio
import logging
import signal
from collections.abc import Awaitable
from contextlib import suppress
from typing import NoReturn

import typer
from pydantic import ValidationError

from bot.settings import Settings


def fail(reason: str, status: int = 1) -> NoReturn:
    typer.echo(reason, err=True)
    raise typer.Exit(status)


def read_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        problem = error.errors()[0]
        fail(f"{str(problem['loc'][0]).upper()} is not right. {problem['msg']}.")
    except UnicodeError:
        fail("Cannot read .env: save it as UTF-8.")
    except OSError as error:
        fail(f"Cannot read .env: {error.strerror}.")


def start_logging(level: int) -> None:
    """`level` is for the bot's own messages. Libraries only get to warn."""
    logging.basicConfig(format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    logging.getLogger("bot").setLevel(level)


def until_stopped(service: Awaitable[None]) -> None:
    """Ctrl-C and SIGTERM both cancel the service, which then closes what it opened."""

    async def main() -> None:
        task, loop = asyncio.ensure_future(service), asyncio.get_running_loop()
        for stop in signal.SIGINT, signal.SIGTERM:
            with suppress(NotImplementedError):  # on Windows, asyncio.run sees to Ctrl-C
                loop.add_signal_handler(stop, task.cancel)
        await task

    with suppress(asyncio.CancelledError, KeyboardInterrupt):
        asyncio.run(main())
