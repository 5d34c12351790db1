"""`shadowwar backup`, `restore` and `adopt`."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli.process import read_settings
from bot.store import files
from engine.queries import count


def backup(file: Annotated[Path, typer.Argument(help="A file that does not exist yet.")]) -> None:
    """Copy the database to FILE. The bot may be running."""
    missions = files.back_up(read_settings().database, file)
    typer.echo(f"Backed up {count(missions, 'mission')} to {file}")


def restore(file: Annotated[Path, typer.Argument(help="A file that `backup` made.")]) -> None:
    """Put the backup FILE in the database's place. The bot must be stopped."""
    database = read_settings().database
    aside = files.restore(file, database)
    typer.echo(f"Restored {file} to {database}")
    if aside:
        typer.echo(f"The database that it replaced is now {aside}")


def adopt() -> None:
    """Hand the database over to the next bot that starts on it. The old bot must be stopped."""
    database = read_settings().database
    files.disown(database)
    typer.echo(
        f"{database} now belongs to the next bot that starts on it. Invite that bot to the same "
        "servers: the data of any that it is not in is deleted after 30 days."
    )
