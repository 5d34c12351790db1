"""The way through a campaign, as the rule pages Campaigns and The region's alert tell it."""

import pytest

from engine.advice import campaigning
from engine.advice.simulation import Seeds, autopilot_policy
from engine.campaign import course, muster
from engine.errors import Refusal
from engine.state.progress import Progress
from tests.engine.campaign.kit import PACK, START, after, cards, start
from tests.engine.kit import pack_with

TIME = PACK.missions["drill"].time


def test_a_win_offers_a_choice_and_its_reward_lasts():
    progress = after()
    assert [chapter.id for chapter in course.choices(PACK, progress)] == ["mill", "dam"]
    assert start(course.choose(PACK, progress, "dam")).turns_left == TIME + 1
    assert start(after(progress)).turns_left == TIME + 1


@pytest.mark.parametrize("won", [False, None])
def test_a_loss_moves_the_story_on_and_costs(won):
    progress = after(won=won)
    assert (progress.chapter, start(progress).turns_left) == ("dam", TIME - 1)
    assert progress.played[0].abandoned is (won is None)


def test_a_way_is_chosen_once_and_only_from_those_that_are_open():
    with pytest.raises(Refusal, match="not open"):
        course.choose(PACK, after(), "keep")
    with pytest.raises(Refusal, match="going to Mill"):
        course.choose(PACK, course.choose(PACK, after(), "mill"), "dam")


def test_a_mission_is_not_counted_while_the_way_is_unchosen():
    with pytest.raises(Refusal, match="counted already"):
        course.conclude(PACK, after(), start(START))


@pytest.mark.parametrize(
    ("won", "alarm", "alert"),
    [(True, None, 0), (False, None, 0), (True, 3, 2), (True, 0, 1), (None, None, 1), (None, 2, 2)],
)
def test_an_alarm_raises_the_alert_and_a_silent_mission_lowers_it(won, alarm, alert):
    assert after(won=won, alarm=alarm).alert == alert


def test_the_alert_keeps_to_its_levels_and_each_adds_a_twist():
    calm, loud = after(after()), after(after(alarm=1), alarm=1)
    assert (calm.alert, start(calm).noise, loud.alert, start(loud).noise) == (0, 0, 2, 3)
    assert start(loud).tier == start(calm).tier - 1


@pytest.mark.parametrize(
    ("first", "last", "ending"),
    [
        ({}, {}, "triumph"),
        ({}, {"alarm": 2}, "relief"),
        ({"won": False}, {}, "relief"),
        ({}, {"won": False}, "ruin"),
    ],
)
def test_the_last_mission_decides_it_and_the_first_ending_that_fits_is_told(first, last, ending):
    nearly = after(after(**first))
    assert course.ending(PACK, nearly) is None
    over = after(nearly, **last)
    assert (course.ending(PACK, over).id, course.choices(PACK, over)) == (ending, [])
    with pytest.raises(Refusal, match="no mission waiting"):
        muster.setup_for(PACK, over)


def test_a_damaged_mission_is_a_loss_that_leaves_the_roster_alone():
    progress = course.conclude(PACK, START, None)
    assert (progress.chapter, progress.roster, progress.alert) == ("dam", START.roster, 1)


def test_a_twist_that_would_leave_no_time_lapses():
    harsh = cards()
    harsh["twists"]["rain"]["time"] = -TIME
    pack = pack_with(**harsh)
    board = start(after(won=False, alarm=1, pack=pack), pack=pack)
    assert (board.turns_left, [twist.id for twist in board.twists]) == (TIME, ["wary", "scattered"])


def test_each_player_beyond_the_squad_brings_a_soldier_and_a_twist():
    setup = muster.setup_for(PACK, START, players=3)
    assert [recruit.soldier for recruit in setup.squad.soldiers] == ["ash", "birch", "elm"]
    assert setup.orders.twists == ("wary", "stores")


def test_progress_is_stored_whole():
    progress = after(won=False, wounds=(6, 2), kills=4)
    assert Progress.model_validate_json(progress.model_dump_json()) == progress


def test_a_simulated_campaign_is_played_to_an_ending():
    ended = campaigning.play(PACK, "tour", 1, Seeds(1, 2), autopilot_policy, lose_first=True)
    summary = campaigning.summarize(PACK, [ended])
    assert [mission.chapter for mission in ended.played] == ["ford", "dam", "keep"]
    assert summary.chapters["ford"] == (1, 0)
    assert summary.wins == ended.played[-1].won == summary.endings["relief"]
