"""A campaign may wait through several releases for its next mission."""

from bot.narration.service_record import PastCampaign
from bot.tables.campaign.results import SUMMARIES
from bot.tables.state import Leg
from engine.queries import course, muster
from engine.state.progress import Fate, Progress
from tests.chat.campaign.kit import tour_pack

PROGRESS = """{"format": 1, "campaign": "tour", "seed": 7, "chapter": "dam", "alert": 2,
"roster": [
  {"soldier": "ash", "callsign": "Wren", "skills": ["swift"], "wounds": 1,
   "missions": 1, "wins": 0, "silent": 0, "kills": 3, "merit": 2},
  {"soldier": "birch", "callsign": "Moth"}, {"soldier": "fig"}],
"lost": [{"soldier": "birch", "missions": 1}],
"played": [{"chapter": "ford", "won": false, "abandoned": false, "alert_before": 1,
  "alert_after": 2, "reports": [["birch", "Birch", "lost"], ["birch", "Moth", "replacement"]]}]}"""
SUMMARY = '{"name": "The Tour", "ending": "Ruin", "won": false, "wins": 1, "missions": 3}'


def test_a_stored_campaign_plays_on_with_all_that_it_had():
    pack, progress = tour_pack(), Progress.model_validate_json(PROGRESS)
    wren = progress.roster[0]
    assert (wren.callsign, wren.skills, wren.wounds, wren.merit) == ("Wren", ("swift",), 1, 2)
    assert (course.ending(pack, progress), len(progress.lost)) == (None, 1)
    setup = muster.setup_for(pack, progress)
    assert setup.orders.twists == ("rain", "wary", "curfew")
    assert [recruit.soldier for recruit in setup.squad.soldiers] == ["birch", "fig"]
    assert {"wounded", "rested", "promoted", "lost", "replacement"} <= set(Fate)


def test_a_missions_place_in_it_and_its_summary_keep_their_meaning():
    leg = Leg.model_validate_json('{"chapter": "dam", "number": 1}')
    assert (leg.chapter, leg.number) == ("dam", 1)
    assert SUMMARIES.validate_json(SUMMARY) == PastCampaign("The Tour", "Ruin", False, 1, 3)
