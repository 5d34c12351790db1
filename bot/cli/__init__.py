"""The `shadowwar` command. Each subcommand has a module of its own."""

from typing import Any

import typer
from typer.core import TyperGroup

from bot.cli import backup, demo, doctor, missions, pack, rules, run, simulate
from bot.cli.process import fail

__all__ = ["app"]


class _Commands(TyperGroup):
    def invoke(self, ctx: Any) -> Any:
        """A bad value gets one line, without the usage text around it."""
        try:
            return super().invoke(ctx)
        except typer.BadParameter as error:
            fail(error.format_message(), status=2)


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
app.command()(doctor.doctor)
app.command()(doctor.health)
app.command()(missions.missions)
app.command()(rules.rules)
app.command()(simulate.simulate)
app.add_typer(pack.pack, name="pack")
