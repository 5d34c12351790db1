import logging

import pytest

from tests.chat.club import Club, bot_maker
from tests.chat.thinkers import Spy


@pytest.fixture
def pack():
    """Override this to play with other cards than tests/pack.toml."""


@pytest.fixture
def make_bot(tmp_path, pack):
    return bot_maker(tmp_path / "missions.db", pack)


@pytest.fixture
def seed(monkeypatch):
    """Call it to choose the deal and the dice of the missions that start from then on."""

    def fix(number):
        monkeypatch.setattr("engine.play.sequence.secrets.randbits", lambda _: number)

    fix(1)
    return fix


@pytest.fixture
def simcord_bot(make_bot):
    return make_bot()


@pytest.fixture
async def club(simcord_env, make_bot, seed, caplog):
    """Fails the test if the bot logged an error, since players would never see one."""
    club = Club(simcord_env, make_bot)
    yield club
    await club.bot.timers.close()
    await club.bot.announcer.close()
    await club.bot.errands.close()
    await club.bot.database.close()
    assert [r.getMessage() for r in caplog.get_records("call") if r.levelno >= logging.ERROR] == []


@pytest.fixture
def thinkers(club, monkeypatch):
    return Spy(club, monkeypatch)
