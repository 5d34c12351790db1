import pytest

from tests.chat.campaign.kit import tour_pack


@pytest.fixture
def pack():
    return tour_pack()


@pytest.fixture(autouse=True)
def unrated(monkeypatch):
    """Rating each briefing would be most of these tests' time."""
    monkeypatch.setattr("bot.tables.ratings.rate", lambda table: False)
