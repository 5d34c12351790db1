from datetime import UTC, datetime
from itertools import count

import pytest

from engine.queries import Challenge, Rating
from tests.chat.challenge.week import SHUFFLE, go_to
from tests.chat.club import frozen_pack


@pytest.fixture
def dealt(monkeypatch):
    """Stands in for the engine's search, and keeps what each was given. Each has a new shuffle."""
    asked, shuffles, cards = [], count(SHUFFLE), frozen_pack().scenarios.values()

    def deal_challenge(pack, seed, recent, games):
        asked.append(recent)
        squads = tuple(card.squads[0] for card in cards)
        return Challenge(next(iter(cards)).orders, squads, Rating(0.5, 0.1), next(shuffles))

    monkeypatch.setattr("bot.tables.challenge.dealing.deal_challenge", deal_challenge)
    return asked


@pytest.fixture
async def club(club, dealt):
    """On a Wednesday."""
    club.bot.tables.clock = club.env.now  # also for what a test does to a table itself
    await go_to(club, datetime(2026, 1, 7, 12, tzinfo=UTC))
    return club
