"""The record and the curve as boxes, and the replay as a file."""

from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image, ImageSequence

from bot.narration.debrief import Alarm, Debrief, TurnNoise
from bot.render.colors import RED
from bot.render.debrief import Frame, curve, draw_replay, replay
from bot.render.debrief.record import lay_out
from bot.render.marks import Box, Picture, Rectangle
from engine.queries import BestPlay, Deeds, Point, Review, TurningPoint
from engine.state.actions import EndTurn
from engine.state.board import Outcome
from engine.state.events.mission import AlarmSounded
from engine.state.pieces import HostileTag
from tests.render.pieces import LONG, board, soldier
from tests.render.positions import LONG_SEATS
from tests.render.test_layout import faults, texts


@pytest.mark.parametrize(("squad", "turns"), [(1, 1), (8, 30), (8, 99)])
def test_the_record_is_never_clipped_overlapped_or_tiny(squad, turns):
    crew = [soldier(n, 1, name=LONG, down=n % 2 == 1) for n in range(1, squad + 1)]
    view = board(5, 1, soldiers=tuple(crew), turn=turns, outcome=Outcome.EXTRACTED)
    deeds = tuple(Deeds(*range(100 + 6 * n, 106 + 6 * n)) for n in range(squad))
    noise = tuple(TurnNoise(n % 31, min(30, n % 31 + n % 3)) for n in range(turns))
    alarm = Alarm(turns, AlarmSounded(HostileTag("AB", LONG)))
    picture = lay_out(Debrief(view, f"{LONG} " * 7, deeds, noise, alarm), LONG_SEATS, LONG * 2)
    assert faults(picture) == []
    assert {str(figure) for record in deeds for figure in record} <= set(texts(picture.marks))
    assert texts(picture.marks).count("DOWN") == (squad + 1) // 2


def frames(count, drawn):
    def frame(number):
        return Frame(f"Turn {number}", lambda: drawn.append(number) or Picture((800, 10), []))

    return [frame(number) for number in range(count)]


def durations(gif):
    with Image.open(BytesIO(gif)) as animation:
        assert (animation.format, animation.info["loop"]) == ("GIF", 0)
        return [frame.info["duration"] for frame in ImageSequence.Iterator(animation)]


@pytest.mark.parametrize("count", [1, 3])
def test_a_short_replay_has_every_board_and_lingers_on_the_last(count):
    drawn = []
    assert durations(draw_replay(frames(count, drawn))) == [1500] * (count - 1) + [6000]
    assert drawn == list(range(count))


def test_a_taller_board_is_shrunk_to_the_size_of_the_others():
    def frame(height):
        foot = Rectangle(Box(0, height - 100, 1600, 90), RED)
        return Frame("Turn", lambda: Picture((1600, height), [foot]))

    with Image.open(BytesIO(draw_replay([frame(1000), frame(1500)]))) as animation:
        animation.seek(1)
        assert animation.size == (800, 532)
        assert animation.convert("RGB").getpixel((400, 490)) == RED


def test_a_long_replay_is_thinned_but_keeps_both_ends():
    drawn = []
    assert len(durations(draw_replay(frames(500, drawn)))) == len(set(drawn)) == 60
    assert (drawn[0], drawn[-1]) == (0, 499)


def test_a_replay_that_is_too_heavy_is_thinned_until_it_fits(monkeypatch):
    drawn = []
    limit = len(draw_replay(frames(20, []))) // 2
    monkeypatch.setattr(replay, "MOST_BYTES", limit)
    gif = draw_replay(frames(20, drawn))
    assert len(gif) <= limit
    assert 5 < len(durations(gif)) <= 10
    assert drawn[-1] == 19


@pytest.mark.parametrize("turns", [1, 12, 99])
@pytest.mark.parametrize("share", [0, 0.5, 0.99])
def test_the_curve_keeps_its_flags_apart_however_near_their_moments(turns, share):
    before, after = Point(3 + share * turns, 1), Point(3 + turns, 0)
    choice = TurningPoint(0, 0, before, after, 0, None, by_choice=True, hostile_turn=False)
    points = choice, choice, replace(choice, luck=0.5, by_choice=False)
    play = BestPlay(0, 0, before.time, "", EndTurn(), 0.1)
    picture = curve.lay_out(Review((Point(3, 0.5), before, after), points, play), LONG * 2)
    assert faults(picture) == []
    flags = [text for text in texts(picture.marks) if text in ("Choice", "Luck", "Best play")]
    assert flags == ["Best play", "Choice", "Choice", "Luck"]
