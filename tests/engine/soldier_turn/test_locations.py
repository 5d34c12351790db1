import pytest

from engine.errors import Rule
from engine.state.actions import Activate, Held, PlayLocation
from engine.state.board import Stage
from engine.state.pieces import Alertness
from tests.engine.kit import ASH, BIRCH, PACK, Table, location

LANE = PlayLocation(Held(1, "lane"))


def holding(*squad, **fields):
    t = Table(*squad, laid=False)
    t.deal(location(**fields))
    return t


@pytest.mark.parametrize(("resources", "guards"), [(29, 0), (30, 1), (49, 1), (50, 3)])
def test_a_location_draws_unaware_unrevealed_hostiles_by_resource_tier(resources, guards):
    t = holding(hostiles=[0, 1, 3])
    t.board.resources = resources
    t.do(LANE)
    drawn = [(h.slot, h.revealed, h.alertness) for h in t.board.hostiles.values()]
    assert drawn == [(2, False, Alertness.UNAWARE)] * guards
    assert (t.board.slot(2).name, t.one.hand, t.one.actions) == ("Lane", [], 2)


def test_drawing_stops_once_the_unrevealed_values_meet_or_pass_the_number():
    t = holding(hostiles=[2, 2, 2])
    t.stack("hostiles", "nothing", "officer", "sentry")
    t.do(LANE)
    assert [hostile.face.name for hostile in t.board.hostiles.values()] == ["Steps", "Glow"]


def test_drawing_goes_on_through_the_discards_and_stops_when_no_card_is_left():
    t = holding(hostiles=[5, 5, 5])
    t.stack("hostiles", "sentry")
    t.secrets.hostiles.discards = [PACK.hostiles["nothing"]]
    t.do(LANE)
    assert len(t.board.hostiles) == 2


def test_the_team_lays_one_location_a_turn_with_someone_at_the_front():
    t = holding(ASH, BIRCH)
    t.deal(location(), to=2)
    second = PlayLocation(Held(2, "lane"))
    t.do(LANE)
    t.one.slot = 2
    assert t.refuses(second) is Rule.LOCATIONS
    t.end_turn()
    t.one.slot = 1
    assert t.refuses(second) is Rule.LOCATIONS
    t.one.slot = 2
    t.do(second)
    assert not t.board.empty_slots


def test_no_location_is_laid_on_a_full_route():
    t = Table()
    t.gather(3)
    t.deal(location())
    assert t.refuses(LANE) is Rule.LOCATIONS


def test_an_action_price_falls_on_the_holder():
    t = holding(ASH, BIRCH, price={"actions": 1})
    t.one.actions = 0
    assert t.refuses(LANE) is Rule.ACTIONS
    t.one.actions = t.one.suppress = 1
    assert t.refuses(LANE) is Rule.SUPPRESS
    t.one.suppress = 0
    t.do(LANE)
    assert (t.one.actions, t.two.actions) == (0, 2)


def test_a_team_price_is_shared_by_the_unsuppressed_and_ticks_once_an_action():
    t = holding(ASH, BIRCH, price={"team_actions": 3})
    t.runner(5)
    t.two.suppress = 1
    assert t.refuses(LANE) is Rule.ACTIONS
    t.two.suppress = 0
    t.do(LANE)
    assert (t.one.actions + t.two.actions, t.countdowns) == (1, {"A": 2})


def test_an_xp_location_may_come_from_a_suppressed_hand_and_moves_no_runner():
    t = holding(ASH, BIRCH, price={"xp": 1})
    t.runner(5)
    t.one.suppress = t.two.xp = 1
    t.do(LANE)
    assert (t.two.xp, t.countdowns) == (0, {"A": 5})


def test_activating_is_free_and_needs_an_unsuppressed_soldier_next_to_the_objective():
    t = Table()
    t.gather(2)
    assert t.refuses(Activate()) is Rule.ACTIVATE
    t.one.slot, t.one.suppress = 3, 1
    assert t.refuses(Activate()) is Rule.SUPPRESS
    t.one.suppress = 0
    t.do(Activate())
    assert (t.board.stage, t.one.actions, len(t.board.hostiles_in(4))) == (Stage.ACTIVE, 2, 1)
    assert t.refuses(Activate()) is Rule.ACTIVATE
