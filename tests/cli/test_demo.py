import signal
import socket
import sys
from http.client import HTTPConnection
from urllib.parse import urlsplit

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
