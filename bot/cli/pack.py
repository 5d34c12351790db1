"""`shadowwar pack`."""

import json
from pathlib import Path
from typing import Annotated

import typer

import assets
from bot.cli.process import fail
from bot.narration.packs import summary
from bot.packfiles import MOST_WORKBOOK_BYTES, Form, check_file_size, convert_file, vet_file
from engine import load_pack
from engine.cards.pack import Pack
from engine.queries import Vetted, pack_schema

pack = typer.Typer(help="Write and check a pack of your own cards.", no_args_is_help=True)

READABLE = "An .xlsx, .ods, .csv or TOML file."
WRITABLE = "A new .xlsx or .toml file."

File = Annotated[Path, typer.Argument(metavar="FILE", help=READABLE)]
NewFile = Annotated[Path, typer.Argument(metavar="FILE", help=WRITABLE)]


@pack.command()
def new(file: NewFile) -> None:
    """Write a small, playable pack to start from."""
    starter, form = assets.example_pack().encode(), _form(file)
    _write(file, starter if form is Form.TOML else convert_file(starter, "", form, _base()))
    typer.echo(f"Wrote {file}. Edit it, then run: shadowwar pack check {file}")


@pack.command()
def check(file: File) -> None:
    """Sum a pack up, or list all that is wrong with it and exit with status 1."""
    vetted = read(file)
    typer.echo("\n".join([f"{vetted.pack.name} is ready to play.", *summary(vetted)]))


@pack.command()
def convert(
    source: Annotated[Path, typer.Argument(metavar="IN", help=READABLE)],
    target: Annotated[Path, typer.Argument(metavar="OUT", help=WRITABLE)],
) -> None:
    """Turn a spreadsheet into TOML, or TOML into a workbook. Comments and notes stay behind."""
    form = _form(target)
    _write(target, convert_file(_contents(source), source.name, form, _base()))
    typer.echo(f"Wrote {target}.")


@pack.command()
def schema() -> None:
    """Print a JSON Schema of a pack, for editors."""
    typer.echo(json.dumps(pack_schema(), indent=2))


def read(file: Path) -> Vetted:
    return vet_file(_contents(file), file.name, _base())


def _base() -> Pack:
    return load_pack(assets.base_pack())


def _contents(file: Path) -> bytes:
    try:
        check_file_size(file.stat().st_size, file.name)
        with file.open("rb") as opened:
            return opened.read(MOST_WORKBOOK_BYTES + 1)  # a pipe has no size to check beforehand
    except OSError as error:
        fail(f"Cannot read {file}: {error.strerror}.", status=2)


def _form(file: Path) -> Form:
    if file.suffix.lower() in (".ods", ".xls", ".xlsm", ".csv", ".tsv"):
        fail(f"Cannot write {file}: end its name with .xlsx or .toml.", status=2)
    return Form.XLSX if file.suffix.lower() == ".xlsx" else Form.TOML


def _write(file: Path, data: bytes) -> None:
    try:
        with file.open("xb") as out:
            out.write(data)
    except OSError as error:
        fail(f"Cannot write {file}: {error.strerror}.", status=2)
