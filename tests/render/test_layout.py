"""The layout, checked as boxes and words with no painting."""

from dataclasses import replace

import pytest

from bot.render import SeatLabel, icons, silhouettes
from bot.render.layout import columns, lay_out
from bot.render.marks import Box, Icon, TextMark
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


def signs(view, **options):
    marks = lay_out(view, SEATS, title="", goal="", **options).marks
    return [mark.drawing for mark in marks if isinstance(mark, Icon)]


def in_columns(view):
    return list(columns.choose(view, Box(23, 0, 1554, 520)))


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
    assert picture.size[0] == 1600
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
def test_every_hostile_is_shown_once_with_its_silhouette(view):
    words, drawn = said(view), signs(view)
    for each in view.hostiles:
        assert words.count(each.letter) == 1
        assert silhouettes.silhouette(each.face, each.revealed) in drawn


def test_a_crowded_slot_widens_before_the_board_grows():
    seven = tuple(hostile(letter, face("Guards"), 3) for letter in "ABCDEFG")
    view = board(9, 3, soldiers=(soldier(1, 2),), hostiles=seven)
    assert lay_out(view, SEATS, title="", goal="").size == (1600, 1000)
    assert said(view).count("Guards") == 7


def test_the_first_board_has_no_unexplored_column():
    assert "Unexplored" not in said(POSITIONS["opening"])
    assert in_columns(POSITIONS["opening"]) == [1, 6, 7]


def test_the_most_dangerous_come_first():
    idle = [hostile(letter, face("Guards"), 1) for letter in "AB"]
    running = [hostile(letter, face("Guards"), 1, RUNNING) for letter in "DE"]
    runners = runner("D", 4), runner("E", 1)
    view = board(5, 1, soldiers=(soldier(1, 1),), hostiles=(*idle, *running), runners=runners)
    assert [word for word in said(view) if word in list("ABDE")] == list("EDAB")


@pytest.mark.parametrize(
    ("state", "word"),
    [
        ({"alertness": AWARE, "target": 1, "will_fire": True}, "FIRES ON"),
        ({"alertness": AWARE, "target": 1}, "HUNTS"),
        ({"search": 19}, "19"),
        ({"screened_by": ("B", "C")}, "Screened by B, C"),
    ],
)
def test_a_hostile_says_what_it_threatens_and_who_screens_it(state, word):
    def words(**state):
        guards = replace(hostile("A", face("Guards"), 1), **state)
        return said(board(5, 1, soldiers=(soldier(1, 1),), hostiles=(guards,)))

    assert word in words(**state)
    assert word not in words()


def test_a_hostile_without_a_column_still_shows_its_threat_and_its_screen():
    near = [hostile(letter, face("Guards"), 5 + n) for n, letter in enumerate("ABCD")]
    far = hostile("E", face("Sniper"), 1, AWARE, target=1, will_fire=True, screened_by=("F",))
    squad = tuple(soldier(n + 1, 5 + n) for n in range(4))
    view = board(12, 8, soldiers=squad, hostiles=(*near, far))
    assert 1 not in in_columns(view)
    assert {icons.bullet, icons.screen} <= set(signs(view))


@pytest.mark.parametrize(
    ("changes", "shown"),
    [
        ({}, [6, 7, 11]),
        ({"hostiles": (hostile("A", face("Guards"), 1, RUNNING),)}, [1, 6, 7, 11]),
        ({"hostiles": (hostile("A", face("Guards"), 2, AWARE),)}, [2, 6, 7, 11]),
        ({"stage": Stage.COMPLETE}, [6, 7, 12]),
        ({"soldiers": (soldier(1, 2), soldier(2, 12))}, [2, 11, 12]),
    ],
)
def test_the_columns_follow_the_squad_and_its_threats(changes, shown):
    assert in_columns(board(12, 8, **{"soldiers": (soldier(1, 6),)} | changes)) == shown


def test_what_a_phone_must_show_is_large():
    """48 px of 1600 is 11 px at a width of 360."""
    crowd = tuple(hostile(letter, face("Guards"), 3) for letter in "ABCDEF")
    view = board(9, 3, soldiers=(soldier(1, 2),), hostiles=crowd, noise=17, turns_left=12)
    marks = lay_out(view, SEATS, title="", goal="").marks
    large = [mark for mark in marks if isinstance(mark, TextMark) and mark.style.size >= 48]
    assert {"17", "12", "6", "1", *"ABCDEF"} <= set(texts(large))


@pytest.mark.parametrize(
    ("goal", "drawn"),
    [
        ("Kill 哨兵 at Mill", "Kill ShaoBing at Mill"),
        ("Reach the 🎯 now", "Reach the dart now"),
        ("Reach Mill🎯", "Reach Mill"),
        ("Kill Дмитрий", "Kill Дмитрий"),
    ],
)
def test_a_name_that_cannot_be_drawn_leaves_no_gap_in_the_goal(goal, drawn):
    assert drawn in texts(lay_out(POSITIONS["opening"], SEATS, title="", goal=goal).marks)


def test_a_long_goal_keeps_its_progress():
    goal = "Call an air strike on the Siege Gun at Gun Pit · Guidance 2"
    assert goal in " ".join(texts(lay_out(POSITIONS["opening"], {}, title="", goal=goal).marks))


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
