"""The layout, checked as boxes and words with no painting."""

import re
from dataclasses import replace

import pytest

from bot.render import SeatLabel
from bot.render.layout import hostiles, lay_out, slots_in_focus
from bot.render.marks import Box, TextMark
from engine.state.board import Outcome, Stage
from tests.render.pieces import (
    AWARE,
    LETTERS,
    LONG,
    RUNNING,
    board,
    face,
    gun,
    hostile,
    runner,
    soldier,
    with_slot,
)
from tests.render.positions import LONG_SEATS, POSITIONS, SEATS
from tests.render.scramble import scrambled

VIEWS = POSITIONS | {f"seed {seed}": scrambled(seed) for seed in range(40)}
every_view = pytest.mark.parametrize("view", VIEWS.values(), ids=VIEWS)


def texts(marks):
    return [mark.text for mark in marks if isinstance(mark, TextMark)]


def said(view, seats=SEATS, **options):
    return texts(lay_out(view, seats, title="Cold Harbor", goal="Get out", **options).marks)


def holds(outer, inner):
    across = outer.x <= inner.x and inner.right <= outer.right
    return across and outer.y <= inner.y and inner.bottom <= outer.bottom


def collisions(marks):
    """Pairs that touch, other than a mark that lies wholly on an earlier backing."""
    edges = [(m.box.x, m.box.y, m.box.right, m.box.bottom, m) for m in marks]
    return [
        (under, mark)
        for index, (left, top, right, bottom, mark) in enumerate(edges)
        for x1, y1, x2, y2, under in edges[:index]
        if top < y2 and y1 < bottom and left < x2 and x1 < right
        if isinstance(under, TextMark) or not holds(under.box, mark.box)
    ]


def faults(picture):
    page = Box(0, 0, *picture.size)
    clipped = [mark for mark in picture.marks if not holds(page, mark.box)]
    tiny = [mark for mark in picture.marks if isinstance(mark, TextMark) and mark.style.size < 30]
    return clipped + tiny + collisions(picture.marks)


@every_view
def test_nothing_is_clipped_overlapped_or_tiny(view):
    seats = LONG_SEATS if view.noise % 2 else SEATS
    picture = lay_out(view, seats, title=LONG, goal=LONG * 3)
    assert picture.size == (1600, 1000)
    assert faults(picture) == []


@pytest.mark.parametrize("name", list(VIEWS)[:12])
def test_the_whole_route_shows_every_hostile(name):
    picture = lay_out(VIEWS[name], SEATS, title=LONG, goal="", whole_route=True)
    assert faults(picture) == []
    assert {hostile.letter for hostile in VIEWS[name].hostiles} <= set(texts(picture.marks))


def test_the_fullest_route_strip_fits():
    crowd = [hostile(LETTERS[n % 70], face("Guards"), 1 + n % 13) for n in range(13 * 10)]
    squad = [soldier(number, 5) for number in range(1, 9)]
    view = board(13, 11, soldiers=tuple(squad), hostiles=tuple(crowd))
    assert faults(lay_out(view, SEATS, title="", goal="")) == []


@every_view
def test_every_hostile_in_a_column_is_shown_or_counted(view):
    for slot in view.slots:
        letters = {hostile.letter for hostile in view.hostiles if hostile.slot == slot.number}
        words = texts(hostiles.stack(view, slot, Box(0, 0, 378, 240)))
        counted = sum(int(more[1]) for word in words if (more := re.match(r"\+(\d+) more", word)))
        assert len(letters.intersection(words)) + counted == len(letters)


def test_the_most_dangerous_are_shown_and_the_count_names_the_rest():
    idle = [hostile(letter, face("Guards"), 1) for letter in "ABC"]
    running = [hostile(letter, face("Guards"), 1, RUNNING) for letter in "DE"]
    view = board(5, 1, hostiles=(*idle, *running), runners=(runner("D", 4), runner("E", 1)))
    words = texts(hostiles.stack(view, view.slot(1), Box(0, 0, 378, 100)))
    assert (words[0], words[-1]) == ("E", "+4 more: 1 running")


def test_threats_without_a_column_are_announced():
    assert "Elsewhere: 5 Aware" in said(POSITIONS["crowded"])


@pytest.mark.parametrize(
    ("changes", "columns"),
    [
        ({}, [5, 6, 7, 8]),
        ({"hostiles": (hostile("A", face("Guards"), 1, RUNNING),)}, [1, 5, 6, 7]),
        ({"hostiles": (hostile("A", face("Guards"), 2, AWARE),)}, [2, 5, 6, 7]),
        ({"stage": Stage.COMPLETE}, [5, 6, 7, 12]),
        ({"soldiers": (soldier(1, 2), soldier(2, 12))}, [2, 10, 11, 12]),
    ],
)
def test_the_columns_follow_the_squad_and_its_threats(changes, columns):
    view = board(12, 8, **{"soldiers": (soldier(1, 6),)} | changes)
    assert [slot.number for slot in slots_in_focus(view)] == columns


def test_runners_say_whether_they_are_ticking():
    view = POSITIONS["mid_game"]
    assert {"C · HELD AT 2", "H · EVADED · ALARM IN 4"} <= set(said(view))
    assert "C · FROZEN AT 2" in said(replace(view, on_alert=True))


@pytest.mark.parametrize(
    ("search", "forecast"), [(8, "+4 coming"), (1, "−3 coming"), (4, "steady"), (40, "+17: ALARM")]
)
def test_the_coming_noise_is_forecast(search, forecast):
    words = said(replace(POSITIONS["mid_game"], search=search))
    assert {forecast, f"Search {search} − Activity 4"} <= set(words)


@pytest.mark.parametrize("squad_size", [1, 4, 8])
def test_an_empty_weapon_is_never_hidden(squad_size):
    gear = (gun(LONG), gun(LONG), gun(LONG), gun(LONG, loaded=None))
    squad = tuple(soldier(n + 1, 1, gear=gear) for n in range(squad_size))
    assert said(board(5, 1, soldiers=squad)).count("EMPTY") == squad_size


def test_a_lock_shows_its_roll_until_it_is_open():
    view = board(9, 6, soldiers=(soldier(1, 6),))
    assert "Pick 7+" in said(view)
    assert "Picked open" in said(with_slot(view, 6, lock_successes=1))


@pytest.mark.parametrize("outcome", Outcome)
def test_the_result_is_announced(outcome):
    words = said(replace(POSITIONS["win"], outcome=outcome))
    assert ("MISSION COMPLETE" if outcome.won else "MISSION FAILED") in words


def test_a_long_unrevealed_name_keeps_its_question_mark():
    assert any(word.endswith("… ?") for word in said(POSITIONS["long_names"]))


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        ("Zoë", "Zoë"),
        ("Дмитрий", "Дмитрий"),
        ("Αλέξης", "Αλέξης"),
        ("Sam 🎮", "Sam"),
        ("\U0001d4e2\U0001d4ea\U0001d4f6", "Sam"),
        ("two\nlines", "two lines"),
        ("X\u0336\u0353\u0354\u0355x", "Xx"),
        ("\u202eMo\x00", "Mo"),
        ("影の戦士", "Seat 1"),
        ("Li 李", "Seat 1"),
        ("🎮🎲", "Seat 1"),
        ("\x07\u200b", "Seat 1"),
    ],
)
def test_a_name_is_drawn_cleanly_or_not_at_all(name, drawn):
    assert drawn in said(POSITIONS["opening"], {1: SeatLabel(name, fallback="Seat 1")})
