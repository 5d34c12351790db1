import logging

import pytest

from tests.chat.club import Club, bot_maker


@pytest.fixture
def make_bot(tmp_path):
    return bot_maker(tmp_path / "missions.db")


@pytest.fixture
def simcord_bot(make_bot):
    return make_bot()


@pytest.fixture
async def club(simcord_env, make_bot, caplog):
    """Fails the test if the bot logged an error, since players would never see one."""
    club = Club(simcord_env, make_bot)
    yield club
    await club.bot.database.close()
    assert [r.getMessage() for r in caplog.get_records("call") if r.levelno >= logging.ERROR] == []
