"""`shadowwar missions`."""

import json
from typing import Annotated

import rich
import typer
from rich import box
from rich.table import Table

import assets
from engine import load_pack
from engine.cards.pack import Pack
from engine.cards.scenarios import Scenario
from engine.queries import brief


def missions(
    as_json: Annotated[bool, typer.Option("--json", help="Print a JSON list.")] = False,
) -> None:
    """List the ready-made missions."""
    pack = load_pack(assets.base_pack())
    rows = [_facts(pack, scenario) for scenario in pack.scenarios.values()]
    if as_json:
        typer.echo(json.dumps(rows, indent=2))
        return
    table = Table(*map(str.title, rows[0]), box=box.SIMPLE_HEAD)
    table.columns[0].no_wrap = True  # ids are for copying
    for row in rows:
        table.add_row(*map(str, row.values()))
    rich.print(table)


def _facts(pack: Pack, scenario: Scenario) -> dict[str, str | int]:
    return {
        "id": scenario.id,
        "name": scenario.name,
        "type": brief(pack, scenario.orders).types[0],
        "difficulty": scenario.difficulty,
        "players": str(scenario.players),
        "minutes": scenario.minutes,
    }
