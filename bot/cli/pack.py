"""`shadowwar pack`."""

import json
from pathlib import Path
from typing import Annotated

import typer

import assets
from bot.cli.process import fail
from bot.narration.packs import summary
from engine import load_pack
from engine.queries import MOST_BYTES, Vetted, check_size, pack_schema, vet_pack

pack = typer.Typer(help="Write and check a pack of your own cards.", no_args_is_help=True)

File = Annotated[Path, typer.Argument(metavar="FILE", help="The pack's TOML file.")]


@pack.command()
def new(file: File) -> None:
    """Write a small, playable pack to start from."""
    try:
        with file.open("x", encoding="utf-8") as out:
            out.write(assets.example_pack())
    except OSError as error:
        fail(f"Cannot write {file}: {error.strerror}.", status=2)
    typer.echo(f"Wrote {file}. Edit it, then run: shadowwar pack check {file}")


@pack.command()
def check(file: File) -> None:
    """Sum a pack up, or list all that is wrong with it and exit with status 1."""
    vetted = read(file)
    typer.echo("\n".join([f"{vetted.pack.name} is ready to play.", *summary(vetted)]))


@pack.command()
def schema() -> None:
    """Print a JSON Schema of a pack, for editors."""
    typer.echo(json.dumps(pack_schema(), indent=2))


def read(file: Path) -> Vetted:
    try:
        check_size(file.stat().st_size)
        with file.open("rb") as opened:
            source = opened.read(MOST_BYTES + 1)  # a pipe has no size to check beforehand
        return vet_pack(source, load_pack(assets.base_pack()))
    except OSError as error:
        fail(f"Cannot read {file}: {error.strerror}.", status=2)
