"""`shadowwar doctor` and `shadowwar health`. Neither contacts Discord."""

import os
import shutil
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryFile

import typer

import engine
from bot.cli.process import fail, read_settings
from bot.cli.run import UNFIT_TOKEN, could_be_a_token, sqlite_problem
from bot.settings import Settings
from bot.store import files
from bot.store.database import DatabaseError
from bot.store.files import Pulse
from bot.store.records import Status
from bot.tables.packs import FrozenPack
from bot.tables.state import Lobby, TableState
from engine.queries import count

MB = 1_000_000
LEAST_ROOM = 100 * MB
MOST_NAMED = 10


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
    if problem := sqlite_problem():
        raise _Problem(problem)
    database = settings.database
    if not database.exists():
        return f"The database {database} will be created on the first start."
    if not os.access(database, os.R_OK | os.W_OK):
        raise _Problem(f"This user may not write the database {database}.")
    missions = count(files.check(database), "mission")
    if unreadable := list(_unreadable(database)):
        raise _Problem(
            f"{len(unreadable)} of the {missions} in {database} cannot be read: "
            f"{', '.join(unreadable[:MOST_NAMED])}{', …' * (len(unreadable) > MOST_NAMED)}. "
            "Restore a backup, or free a live one's channel with /mission abandon."
        )
    return f"The database {database} is sound, and has {missions}."


def _unreadable(database: Path) -> Iterator[str]:
    """An abandoned mission is left out: abandoning it is the cure."""
    for body, missions in files.stored_missions(database):
        frozen = FrozenPack(body)
        for mission in (each for each in missions if each["status"] != Status.ABANDONED):
            try:
                pack = frozen.pack
                Lobby.model_validate_json(mission["lobby"])
                TableState.model_validate_json(mission["floor"])
                if mission["status"] != Status.LOBBY:
                    engine.view(engine.load(mission["snapshot"] or "", pack))
            except (ValueError, LookupError):
                yield f"{mission['id']} ({mission['status']}, channel {mission['channel_id']})"
