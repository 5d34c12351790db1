import logging

import pytest


@pytest.fixture(autouse=True)
def blank_slate(tmp_path, monkeypatch):
    """No test sees a developer's .env, token or database, or changes how others log."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)
    monkeypatch.setenv("SHADOWWAR_DB", str(tmp_path / "missions.db"))
    yield
    logging.getLogger("bot").setLevel(logging.NOTSET)
