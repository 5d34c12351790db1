"""The service record's card, as boxes."""

from collections import Counter

import pytest

from bot.narration.service_record import (
    BEST_SHOWN,
    LEVELS_SHOWN,
    TYPES,
    BestScore,
    PastCampaign,
    ServiceRecord,
    Wins,
    add_up,
)
from bot.render.service_record import lay_out
from engine.queries import MEDALS
from tests.render.pieces import LONG
from tests.render.test_layout import faults, texts

VETERAN = ServiceRecord(
    LONG * 3,
    *(99_999, 88_888, 7_777, 1_234_567, 55, 444),
    by_type=tuple(Wins(kind, 1234, 9999) for kind in TYPES.values()),
    by_difficulty=tuple(Wins(kind, 1, 999) for kind in ("Easy", "Normal", "Hard", "Unrated")),
    best=(BestScore(1000, LONG * 2, LONG * 6),) * BEST_SHOWN,
    levels=((LONG * 2, 5),) * LEVELS_SHOWN,
    medals=Counter({medal.id: 1234 for medal in MEDALS}),
    campaigns=(PastCampaign(LONG * 2, LONG * 2, False, 39, 40),) * 123,
)


@pytest.mark.parametrize("record", [VETERAN, add_up("🦊", [], [], [])], ids=["veteran", "newcomer"])
def test_the_card_is_never_clipped_overlapped_or_tiny(record):
    picture = lay_out(record)
    assert faults(picture) == []
    assert {str(record.played), str(record.kills), *TYPES.values()} <= set(texts(picture.marks))
