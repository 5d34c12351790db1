"""What the board marks as changed, from the events of real games."""

import json
from collections import Counter

import pytest
from pydantic import TypeAdapter

import assets
import engine
from bot.narration import status
from bot.narration.changes import Changes, Exit
from bot.render import icons
from bot.render.layout import deeds, lay_out
from bot.render.marks import Box, Icon, TextMark
from engine.advice.autopilot import advise
from engine.state.events import Event
from tests.render.positions import FIREFIGHT, POSITIONS, SEATS
from tests.render.scramble import any_changes, scrambled
from tests.render.test_layout import faults, said, signs, texts

PACK = engine.load_pack(assets.base_pack())


def rounds(scenario, seed):
    """The view before each round, its events, and the view after it."""
    game = engine.start_game(PACK, PACK.scenarios[scenario].setup(6), seed)
    while not game.board.outcome:
        before, events = engine.view(game), []
        while game.board.turn == before.turn and not game.board.outcome:
            events += engine.apply(game, advise(game.board).action)
        yield before, events, engine.view(game)


def slots(view):
    return {s.number: s.slot for s in view.soldiers} | {h.letter: h.slot for h in view.hostiles}


@pytest.mark.parametrize("scenario", ["midwinter", "rearguard", "ebb-and-flow"])
def test_the_marks_agree_with_the_two_boards(scenario):
    moves = 0
    for before, events, after in rounds(scenario, seed=1):
        changes, was, now = Changes.of(events), slots(before), slots(after)
        for piece in was.keys() & now.keys():
            assert changes.moved_from.get(piece, now[piece]) == was[piece]
            moves += was[piece] != now[piece]
        assert set(changes.new) - set(changes.gone) == now.keys() - was.keys()
        assert set(changes.gone) - set(changes.new) == was.keys() - now.keys()
        assert changes.noise == after.noise - before.noise
        assert changes.alarm == (after.on_alert and not before.on_alert)
        assert sum(hostile.search for hostile in after.hostiles) == after.search
        assert faults(lay_out(after, SEATS, title="", goal="", changes=changes)) == []
    assert moves


def test_events_that_do_not_say_where_a_piece_was_still_draw():
    adapter = TypeAdapter(list[Event])
    unknown = 0
    for _, events, after in rounds("blind-eye", seed=1):
        kinds = "moved", "hostile_moved", "hostile_left"
        stored = json.loads(adapter.dump_json([e for e in events if e.kind in kinds]))
        for event in stored:
            del event["slot" if event["kind"] == "hostile_left" else "origin"]
        changes = Changes.of(adapter.validate_json(json.dumps(stored)))
        picture = lay_out(after, SEATS, title="", goal="", changes=changes)
        assert faults(picture) == []
        unknown += texts(picture.marks).count("?")
    assert unknown


@pytest.mark.parametrize("seed", range(20))
def test_any_marks_fit_on_any_board(seed):
    view = scrambled(seed)
    picture = lay_out(view, SEATS, title="", goal="", changes=any_changes(view, seed))
    assert faults(picture) == []


def story(changes):
    """What the lanes hold from left to right, with slots 170 px apart."""
    centres = {slot: 170 * slot for slot in range(1, 10)}
    marks, _ = deeds.lanes(POSITIONS["mid_game"], changes, centres, Box(0, 0, 1600, 0))
    shown = [m for m in marks if isinstance(m, TextMark | Icon) and icons.disc not in m]
    return [m[1] for m in sorted(shown, key=lambda mark: mark.box.x)]


@pytest.mark.parametrize(
    ("changes", "drawn"),
    [
        (Changes(), []),
        (Changes(moved_from={1: 3}), ["3", icons.rightward, "1"]),
        (Changes(moved_from={"B": 4}), ["B", icons.leftward, "4"]),
        (Changes(moved_from={"B": 3}), []),
        (Changes(attackers={2: ["E"]}, harm={2: 3}), ["2", icons.heart, "−3", icons.burst, "E"]),
        (Changes(attackers={"E": [1]}), ["1", icons.burst, "E", "miss"]),
        (
            Changes(attackers={"Z": [1, 2]}, gone={"Z": Exit(5, killed=True)}),
            ["1", "2", icons.burst, "Z", icons.skull],
        ),
        (Changes(attackers={"E": [1]}, opened={"E"}), ["1", icons.burst, "E", icons.open_door]),
        (Changes(new=["F", "G"]), [icons.sparkle, "F", "G"]),
        (Changes(alerted=["C"]), [icons.bell, "C"]),
        (Changes(harm={1: 1}), ["1", icons.heart, "−1"]),
    ],
)
def test_each_deed_reads_as_a_picture(changes, drawn):
    assert story(changes) == drawn


@pytest.mark.parametrize(("moved", "sign"), [(11, icons.upward), (-11, icons.downward)])
def test_the_noise_shows_how_it_moved(moved, sign):
    view, changes = POSITIONS["mid_game"], Changes(noise=moved)
    assert sign in signs(view, changes=changes)
    assert Counter(said(view, changes=changes)) - Counter(said(view)) == {"11": 1}


def test_the_alt_text_says_what_the_marks_show():
    text = status.alt_text(POSITIONS["crowded"], FIREFIGHT)
    for news in (
        "U and Y attacked Reyes",
        "Lindqvist took 2 wounds",
        "K moved from slot 1",
        "AD arr",
    ):
        assert news in text
    assert "Since" not in status.alt_text(POSITIONS["crowded"], Changes())
