import pytest

import engine
from engine.state.actions import Goggles, Held, PlayLocation, Spend
from engine.state.events.hostiles import Departure, HostileLeft
from tests.engine.kit import ASH, BIRCH, Table, location, only, pack_with


def test_counters_and_the_countdown_carry_over_a_reveal():
    t = Table()
    guard = t.set_running(t.unrevealed("bunker"), 2)
    guard.ekia = 1
    t.play("spot", "A")
    assert (guard.face.name, guard.ekia, t.countdowns) == ("Bunker", 1, {"A": 2})
    assert engine.view(t.game).runners[0].hostile.name == "Bunker"


@pytest.mark.parametrize(("name", "suppress"), [("sentry", 1), ("officer", 0)])
def test_suppresses_carry_over_as_far_as_the_new_side_can_hold_them(name, suppress):
    t = Table()
    t.unrevealed(name).suppress = 2
    t.play("spot", "A")
    assert t.board.hostile("A").suppress == suppress


def test_a_reveal_of_shadows_discards_the_card_and_its_countdown():
    t = Table()
    t.set_running(t.unrevealed("nothing"), 1)
    events = t.do(Goggles(1, Spend.ACTION, "A"))
    assert only(events, HostileLeft).departure is Departure.SHADOWS
    assert (t.board.hostiles, t.countdowns, t.board.on_alert, t.one.xp) == ({}, {}, False, 0)


@pytest.mark.parametrize(
    ("place", "slot"),
    [
        ({"where": "front"}, 2),
        ({"where": "rear"}, 1),
        ({"where": "behind"}, 2),
        ({"where": "behind", "slots": 5}, 1),
        ({"where": "beyond"}, 4),
        ({"where": "beyond", "slots": 5}, 5),
        ({"where": "objective"}, 4),
    ],
)
def test_place_moves_the_entry_but_never_off_the_board(place, slot):
    t = Table(ASH, BIRCH, laid=False)
    t.game.pack = pack_with(unrevealed={"steps": {"place": place}})
    t.lay(2)
    t.one.slot = 2
    t.deal(location(hostiles=[1, 1, 1]))
    t.do(PlayLocation(Held(1, "lane")))
    assert t.board.hostile("A").slot == slot


def test_letters_go_on_past_z():
    t = Table(laid=False)
    t.board.hostiles_seen = 25
    t.deal(location(hostiles=[3, 3, 3]))
    t.do(PlayLocation(Held(1, "lane")))
    assert list(t.board.hostiles) == ["Z", "AA", "AB"]
