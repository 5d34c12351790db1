"""A Review's words, for turning points that are given."""

import pytest

import engine
from bot.narration import review as words
from engine.advice.review import BestPlay, Better, Point, Review, TurningPoint
from engine.state.actions import Draw, Play
from engine.state.events.hostiles import Arrival, HostileEntered
from engine.state.pieces import HostileTag
from tests.engine import kit


@pytest.fixture
def miss():
    table = kit.Table()
    table.aware()
    table.deal("aim", "duck")
    view, shot = engine.view(table.game), table.attack(mode=0, cards=(Play(1, "aim"),))
    return words.Moment(view, shot, [table.do(shot, d10=3, d6=1)])


def point(before, after, luck, gain=0):
    better = Better(Draw(1, ("duck",)), "It finds *cards*.", gain) if gain else None
    ends = Point(2.5, before), Point(2.6, after)
    return TurningPoint(0, 0, *ends, luck, better, gain >= abs(luck), hostile_turn=False)


def test_luck_is_rounded_to_five_points_and_faults_no_choice(miss):
    unlucky = point(0.618, 0.283, luck=-0.335)
    assert words.summary(2, unlucky, miss) == (
        "**2 · Soldier Turn 2 · Bad luck with the dice**\n"
        "Attack A Guard (by Ash, Whisper on Semi, playing Aim). "
        "The chance fell from about 60% to about 30%."
    )
    assert "no other move was clearly better" in next(words.judgement(unlucky, miss))


def test_a_choice_and_its_luck_are_told_apart_and_add_up(miss):
    mixed = point(0.7, 0.5, luck=0.1, gain=0.3)
    choice, luck, better = words.judgement(mixed, miss)
    assert words.cause(mixed) == "Mostly a choice"
    assert words.summary(1, mixed, miss).endswith("50%. Good luck made up for some of it.")
    assert choice.endswith("fell from about 70% to about 40%.")
    assert luck.endswith("good luck with the dice: the chance rose from about 40% to about 50%.")
    assert better.endswith(r"(by Ash, discarding Duck)**. It finds \*cards\*.")


@pytest.mark.parametrize(("after", "said"), [(0.999, "over 95%"), (1.0, "a win")])
def test_only_the_end_of_a_mission_is_certain(miss, after, said):
    assert words.summary(1, point(0.5, after, luck=0.5), miss).endswith(f"to {said}.")


def test_the_best_play_says_what_it_beat_and_by_about_how_much(miss):
    play = BestPlay(0, 0, 2.5, "It stops A.", Draw(1), 0.137)
    chosen, lead = words.praise(play, miss)
    assert chosen.endswith("It stops A.")
    assert "about 15 points ahead of a middling move: Discard and Draw" in lead


def test_the_alt_text_has_each_turn_as_it_began():
    turning = point(0.6, 0.3, luck=-0.3)
    curve = Point(1, 0.5), Point(2, 0.66), turning.before, turning.after, Point(3, 0.0)
    text = words.alt_text(Review(curve, (turning,), None))
    assert text.startswith("A curve of the chance of winning, which ends in a loss. Turning")
    assert text.endswith("By turn, from turn 1: 50%, 65%.")


def test_the_turn_that_lost_most_with_no_turning_point_is_named():
    turning = point(0.9, 0.5, luck=-0.4)
    curve = Point(1, 0.95), Point(2, 0.9), turning.before, turning.after, Point(3, 0.5)
    assert words.drift(Review(curve, (turning,), None)) == ""
    assert words.drift(Review((*curve, Point(4, 0.35), Point(5, 0.1)), (turning,), None)) == (
        "**Turn 4 as a whole**\nThe chance fell from about 35% to about 10%."
    )


def test_luck_with_who_turned_up_says_who_did(miss):
    entered = HostileEntered(HostileTag("B", "Torches"), 1, "Lane", Arrival.REINFORCEMENT)
    summary = words.summary(1, point(0.6, 0.4, luck=-0.2), miss._replace(events=[[entered]]))
    assert "**B Torches** turned up." in summary
