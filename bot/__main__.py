"""`python -m bot` is the `shadowwar` command."""

from bot.cli import app

app(prog_name="shadowwar")
