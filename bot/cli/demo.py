"""`shadowwar demo`."""

import logging
import webbrowser
from importlib.util import find_spec
from threading import Thread
from typing import Annotated

import typer

from bot.cli.process import fail, start_logging, until_stopped

NO_EXTRA = 'The demo needs the "demo" extra. In the project\'s folder: pip install ".[demo]"'


def demo(
    browser: Annotated[bool, typer.Option(help="Open the page in a browser.")] = True,
    port: Annotated[
        int, typer.Option(min=0, max=65535, help="The port on 127.0.0.1. 0 takes a free one.")
    ] = 0,
) -> None:
    """Play in a browser against a simulated Discord. No token or account is needed."""
    if not find_spec("simcord"):
        fail(NO_EXTRA)
    from bot.demo import PLAYERS, DemoError, serve

    def announce(address: str) -> None:
        first, second = PLAYERS
        typer.echo(
            f"The demo is at {address}\n"
            "The bot is real and Discord is simulated. Nothing leaves this computer.\n"
            f"You are {first}: type /tutorial or /mission new. "
            f'Switch "Viewing as" to {second} for a second player.\n'
            "Ctrl-C stops the demo and discards its missions."
        )
        if browser:
            # Some browsers do not return until they are closed.
            Thread(target=webbrowser.open, args=[address], daemon=True).start()

    start_logging(logging.WARNING)
    try:
        until_stopped(serve(port, announce))
    except DemoError as error:
        fail(f"The demo cannot start: {error}")
