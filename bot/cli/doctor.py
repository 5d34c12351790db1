"""`shadowwar doctor` and `shadowwar health`. Neither contacts Discord."""

import os
import shutil
from tempfile import TemporaryFile

import typer

from bot.cli.process import fail, read_settings
from bot.cli.run import UNFIT_TOKEN, could_be_a_token
from bot.settings import Settings
from bot.store import files
from bot.store.database import DatabaseError
from bot.store.files import Pulse
from engine.queries import count

MB = 1_000_000
LEAST_ROOM = 100 * MB


class _Problem(Exception):
    """Something that the host has to put right."""


def doctor() -> None:
    """Check the settings, the data folder and the database. The bot may be running."""
    settings, sound = read_settings(), True
    for check in _token, _folder, _database:
        try:
            typer.echo(f"ok       {check(settings)}")
        except (_Problem, DatabaseError, OSError) as problem:
            typer.echo(f"PROBLEM  {problem}")
            sound = False
    raise typer.Exit(0 if sound else 1)


def health() -> None:
    """Exit with status 0 if the bot is running and connected to Discord, and 1 if not."""
    if not Pulse(read_settings().database).alive:
        fail("The bot is not connected to Discord.")
    typer.echo("The bot is connected to Discord.")


def _token(settings: Settings) -> str:
    if not settings.token:
        raise _Problem("There is no DISCORD_TOKEN, in the environment or in .env here.")
    if not could_be_a_token(settings.token):
        raise _Problem(UNFIT_TOKEN)
    return "DISCORD_TOKEN is set. Only Discord can say whether it is right."


def _folder(settings: Settings) -> str:
    folder = settings.database.absolute().parent
    nearest = next(each for each in (folder, *folder.parents) if each.exists())
    try:
        TemporaryFile(dir=nearest).close()
    except OSError as error:
        raise _Problem(f"Cannot write in {nearest}: {error.strerror}.") from error
    if (room := shutil.disk_usage(nearest).free) < LEAST_ROOM:
        raise _Problem(f"The disk of {folder} has only {room // MB} MB free.")
    return f"The data folder {folder} can be written, and has {room // MB:,} MB free."


def _database(settings: Settings) -> str:
    database = settings.database
    if not database.exists():
        return f"The database {database} will be created on the first start."
    if not os.access(database, os.R_OK | os.W_OK):
        raise _Problem(f"This user may not write the database {database}.")
    return f"The database {database} is sound, and has {count(files.check(database), 'mission')}."
