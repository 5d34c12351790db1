import signal
import socket
import sys
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from bot.demo.typed_commands import Unreadable, read
from tests.cli.shell import COMMAND, complaint, demo_address, shadowwar, started, stop


def test_with_no_token_the_demo_runs_on_a_scratch_database(tmp_path):
    scratch, real = tmp_path / "scratch", tmp_path / "real.db"
    scratch.mkdir()
    variables = {"TMPDIR": str(scratch), "SHADOWWAR_DB": str(real), "BROWSER": "true"}
    with started(*COMMAND, "run", "--or-demo", cwd=tmp_path, **variables) as demo:
        assert "no DISCORD_TOKEN" in demo.stdout.readline()
        page = HTTPConnection(urlsplit(demo_address(demo)).netloc)
        page.request("GET", "/preview.css")
        assert b".gallery-item { aspect-ratio" in page.getresponse().read()
        page.close()
        assert list(scratch.glob("*/demo.db"))
        assert "Discord is simulated" in stop(demo, signal.SIGINT)
    assert not real.exists()
    assert not list(scratch.iterdir())


def test_a_port_in_use_gets_one_line():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"port {port}" in complaint(shadowwar(f"demo --no-browser --port {port}"))


def test_a_port_that_cannot_exist_gets_one_line():
    assert "--port" in complaint(shadowwar("demo --port 70000"))


def test_without_the_extra_it_says_how_to_install_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "simcord", None)
    assert 'pip install ".[demo]"' in complaint(shadowwar("demo"))


def option(name, type="string", required=False, choices=()):
    named = [{"name": choice.title(), "value": choice} for choice in choices]
    return {"name": name, "type": type, "required": required, "choices": named}


COMMANDS = [
    {"invocation": name, "path": name.split(), "options": options}
    for name, options in {
        "rule": [option("query")],
        "done": [],
        "mission new": [option("name"), option("jam", "boolean"), option("pace", choices=["post"])],
        "mission host": [option("player", "user", required=True)],
        "pack add": [option("file", "attachment", required=True)],
    }.items()
]


@pytest.mark.parametrize(
    ("line", "name", "options"),
    [
        ("/done", "done", {}),
        ("/rule reticle: what is it?", "rule", {"query": "reticle: what is it?"}),
        (
            " /Mission  NEW Name: Thin Line jam:false",
            "mission new",
            {"name": "Thin Line", "jam": False},
        ),
        ("/mission new thin-line pace:POST", "mission new", {"name": "thin-line", "pace": "post"}),
        ("/mission host @blake", "mission host", {"player": "7"}),
    ],
)
def test_a_typed_command_is_read(line, name, options):
    command, given = read(line, COMMANDS, {"Blake": 7})
    assert (command["invocation"], given) == (name, options)


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("/", "no command"),
        ("/rules", "no command /rules"),
        ("/mission begin", "one of: new, host"),
        ("/done now", 'no option for "now"'),
        ("/mission new name:a name:b", "name only once"),
        ("/mission new name:", "a value for name"),
        ("/mission new jam:maybe", "True, False"),
        ("/mission host", "a value for player"),
        ("/mission host Casey", "one of Blake"),
        ("/pack add cards.toml", "pick the command from the list"),
    ],
)
def test_a_line_that_cannot_be_run_says_why(line, said):
    with pytest.raises(Unreadable, match=said):
        read(line, COMMANDS, {"Blake": 7})
