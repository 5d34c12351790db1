"""Running the command, in this process or in one of its own."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from typer.testing import CliRunner

from bot.cli import app

ROOT = Path(__file__).parents[2]
COMMAND = sys.executable, "-m", "bot"


def shadowwar(line):
    return CliRunner().invoke(app, line, catch_exceptions=False)


def complaint(result):
    """The one line that a command which failed has printed."""
    assert result.exit_code != 0
    assert result.stdout == ""
    (line,) = result.stderr.splitlines()
    return line


def environment(**variables):
    """Ours, without a developer's real token and database."""
    private = "DISCORD_TOKEN", "SHADOWWAR_DB"
    return {name: os.environ[name] for name in os.environ if name not in private} | variables


@contextmanager
def started(*command, cwd, **variables):
    """A process that does not outlive the test. Both its streams come out of `stdout`."""
    with subprocess.Popen(
        command,
        cwd=cwd,
        env=environment(**{"PYTHONPATH": str(ROOT)} | variables),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def demo_address(process):
    """Waits until the demo is up."""
    said = []
    for line in process.stdout:
        if found := re.search(r"http://127\.0\.0\.1:\S+", line):
            return found[0]
        said.append(line)
    raise AssertionError(f"The demo did not start:\n{''.join(said)}")


def stop(process, signal):
    """What the process had still to say. It has to end cleanly."""
    process.send_signal(signal)
    process.wait(timeout=60)
    said = process.stdout.read()
    assert process.returncode == 0, said
    assert "Traceback" not in said
    return said
