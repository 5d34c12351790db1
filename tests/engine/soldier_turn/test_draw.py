import pytest

from engine.errors import Rule
from engine.play.ways import ways
from engine.state.actions import Draw, Held
from engine.state.given import Given
from engine.state.pieces import Wound
from tests.engine.kit import ASH, CEDAR, Table, ids


def test_a_soldier_discards_any_cards_and_draws_up_to_current_health():
    t = Table()
    t.one.wounds = [Wound(2)]
    t.deal("dash", "spot", "duck")
    t.do(Draw(1, ("dash", "spot")))
    assert ids(t.one.hand) == ["aim", "aim", "aim", "duck"]
    assert (ids(t.secrets.actions.discards), t.one.actions) == (["dash", "spot"], 1)


def test_a_marker_is_swapped_for_a_location_while_a_slot_is_empty():
    t = Table(laid=False)
    t.stack("actions", "marker", *["aim"] * 9)
    t.do(Draw(1))
    assert ids(t.one.hand) == ["aim"] * 5 + ["meadow"]
    assert ids(t.secrets.actions.discards) == ["marker"]


@pytest.mark.parametrize("laid", [True, False])
def test_a_marker_is_kept_once_the_route_is_full_or_the_locations_run_out(laid):
    t = Table(laid=laid)
    t.stack("actions", "marker", *["aim"] * 9)
    if not laid:
        t.stack("locations")
    t.do(Draw(1))
    assert ids(t.one.hand) == ["aim"] * 5 + ["marker"]


def test_an_empty_deck_is_made_again_from_its_discards_and_drawing_stops_with_both_empty():
    t = Table()
    t.stack("actions", "spot")
    t.deal("dash", "duck")
    t.do(Draw(1, ("dash",)))
    assert ids(t.one.hand) == ["dash", "duck", "spot"]


def test_a_discarded_location_returns_to_the_location_discards():
    t = Table()
    t.deal("gate")
    t.do(Draw(1, ("gate",)))
    assert ids(t.secrets.locations.discards) == ["gate"]


def test_a_draw_needs_a_hand_room_in_it_and_the_cards_named():
    t = Table(ASH, CEDAR)
    t.deal("dash", *["aim"] * 5)
    assert t.refuses(Draw(2)) is Rule.DISCARD_AND_DRAW
    assert t.refuses(Draw(1)) is Rule.DISCARD_AND_DRAW
    assert t.refuses(Draw(1, ("dash", "dash"))) is Rule.ACTION_CARDS


def test_the_listed_draw_digs_with_the_whole_hand_until_it_holds_a_location():
    t = Table(laid=False)
    t.deal("aim", "dash")
    assert t.legal(Draw) == [Draw(1, ("aim", "dash"))]
    t.deal("meadow")
    assert t.legal(Draw) == [Draw(1)]


def test_the_listed_draw_sheds_a_needed_location_only_to_make_room_and_says_so():
    t = Table(laid=False)
    t.deal("meadow", "gate", "aim")
    assert all(set(draw.discards) <= {"aim"} for draw in t.legal(Draw))
    t.one.wounds = [Wound(4)]
    (way,) = ways(t.board, Given(Draw))
    assert (way.action, way.cost.gives_up) == (Draw(1, ("gate", "aim")), (Held(1, "gate"),))
