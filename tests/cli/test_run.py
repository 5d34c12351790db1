import signal
import socket
import ssl
import sys

import pytest
import truststore

from bot.chat.client import certificates
from tests.cli.shell import complaint, shadowwar, started, stop
from tests.cli.stand_in import LAUNCHER, TOKEN, serving


@pytest.fixture(autouse=True)
def stand_in(monkeypatch):
    with serving() as server:
        monkeypatch.setattr("discord.http.Route.BASE", server.address)
        yield server


@pytest.mark.parametrize("token", ["", "  "])
def test_no_token_gets_three_lines_of_advice(monkeypatch, token):
    monkeypatch.setenv("DISCORD_TOKEN", token)
    result = shadowwar("run")
    assert result.exit_code == 1
    assert len(result.stderr.splitlines()) == 3
    assert "discord.com/developers" in result.stderr


def test_a_bad_token_gets_one_line_that_does_not_hold_it(monkeypatch, caplog):
    monkeypatch.setenv("DISCORD_TOKEN", "mistyped")
    line = complaint(shadowwar("run --or-demo"))
    assert "refused DISCORD_TOKEN" in line
    assert "mistyped" not in line
    assert caplog.text == ""


def test_a_token_pasted_across_two_lines_is_a_bad_token(monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "first\nsecond")
    line = complaint(shadowwar("run"))
    assert "DISCORD_TOKEN" in line
    assert "second" not in line


def test_a_file_that_is_no_database_gets_one_line_and_is_left_alone(monkeypatch, tmp_path):
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
    notes = tmp_path / "missions.db"
    notes.write_text("my notes " * 100)
    assert f"Cannot use the database {notes}" in complaint(shadowwar("run"))
    assert notes.read_text() == "my notes " * 100


def test_no_connection_gets_one_line(monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        monkeypatch.setattr("discord.http.Route.BASE", f"http://127.0.0.1:{deaf.getsockname()[1]}")
        assert complaint(shadowwar("run")).startswith("Cannot reach Discord")


def test_an_env_file_in_another_encoding_gets_one_line(tmp_path):
    (tmp_path / ".env").write_text("DISCORD_TOKEN=abc", encoding="utf-16")
    assert "UTF-8" in complaint(shadowwar("run"))


def test_it_logs_in_from_the_env_file_and_stops_cleanly(stand_in, tmp_path):
    (tmp_path / ".env").write_text(f"DISCORD_TOKEN={TOKEN}\nSHADOWWAR_DB=data/bot.db\n")
    with started(sys.executable, "-c", LAUNCHER, stand_in.address, "run", cwd=tmp_path) as bot:
        assert stand_in.knocked.wait(timeout=60)
        log = stop(bot, signal.SIGTERM)
    invitation, farewell = log.splitlines()
    assert "oauth2/authorize?client_id=42" in invitation
    assert "Stopped" in farewell
    assert TOKEN not in log
    # SQLite removes its write-ahead log only when it is closed properly.
    assert {file.name for file in (tmp_path / "data").iterdir()} - {"bot.db.lock"} == {"bot.db"}


def test_an_old_sqlite_gets_one_line(monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
    monkeypatch.setattr("sqlite3.sqlite_version_info", (3, 31, 1))
    assert "needs 3.32 or newer" in complaint(shadowwar("run"))
    assert "PROBLEM  This Python has SQLite" in shadowwar("doctor").stdout


@pytest.mark.parametrize("platform", ["darwin", "linux"])
def test_certificates_are_checked_and_on_macos_are_the_systems(platform):
    context = certificates(platform)
    assert isinstance(context, truststore.SSLContext) == (platform == "darwin")
    assert (context.verify_mode, context.check_hostname) == (ssl.CERT_REQUIRED, True)
