"""Results that are stored stay readable, and missions from earlier releases get one."""

from bot.tables import ending, service_record
from engine.queries import MEDALS
from tests.releases import test_samples

players = test_samples.players

STORED = """{"outcome": "held", "types": ["hold-the-line"], "difficulty": "normal", "turns": 7,
"silent": true, "soldiers": 3, "home": 3, "kills": 9, "level": 1, "medals": ["ghost"],
"score": {"parts": [["win", 400], ["stealth", 130]]}}"""
MEDAL_IDS = """ghost hush clean-hands unscathed loud-way-out last-one-out eleventh-hour home-early
alone shoestring hard-won level-five close-quarters long-shot three-at-once nick-of-time
never-there trapper field-medic good-dog campaigner clean-sweep second-wind all-present"""


def test_a_stored_result_and_its_medals_keep_their_meaning():
    result = ending.RESULTS.validate_json(STORED)
    assert (result.won, result.level, result.medals) == (True, 1, ("ghost",))
    assert result.score.total == 530
    assert set(MEDAL_IDS.split()) <= {medal.id for medal in MEDALS}


async def test_a_mission_that_an_earlier_release_finished_counts_and_opens(players):
    player = players["finished"]
    await service_record.catch_up(player.venue.process.bot.tables)
    record = await player.slash("record")
    assert "1 played" in record.text
    assert "Left out" not in record.text
    listing = await player.click(record, "Past missions")
    menu = listing.select("Open a debrief")
    debrief = await player.press(listing, menu["custom_id"], [menu["options"][0]["value"]])
    assert ("**Score**" in debrief.text, len(debrief.pictures)) == (True, 2)
