"""The `shadowwar` command. Each subcommand has a module of its own."""

from typing import Any

import typer
from typer.core import TyperGroup

from bot.cli import backup, demo, doctor, missions, pack, rules, run, simulate
from bot.cli.process import fail
from bot.store.database import DatabaseError
from engine import PackError

__all__ = ["app"]


class _Commands(TyperGroup):
    def invoke(self, ctx: Any) -> Any:
        """A bad value, pack or database gets its reason, with no usage text or traceback."""
        try:
            return super().invoke(ctx)
        except typer.BadParameter as error:
            fail(error.format_message(), status=2)
        except (DatabaseError, PackError) as error:
            fail(str(error))


app = typer.Typer(
    cls=_Commands,
    help="Host missions of Warfighter: Shadow War on Discord. An unofficial fan project.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,  # they can print local variables, the token among them
)
app.command()(run.run)
app.command()(demo.demo)
app.command()(backup.backup)
app.command()(backup.restore)
app.command()(backup.adopt)
app.command()(doctor.doctor)
app.command()(doctor.health)
app.command()(missions.missions)
app.command()(rules.rules)
app.command()(simulate.simulate)
app.add_typer(pack.pack, name="pack")
