import pytest

from engine.errors import Rule
from engine.state.actions import Activate, Held, Move, PlayLocation
from engine.state.board import Outcome, Stage
from engine.state.events.mission import Mobilized
from tests.engine.kit import ASH, BIRCH, every
from tests.engine.mission_types import ESCAPE, RAID, Table, pack_with

MEADOW = PlayLocation(Held(1, "meadow"))


def escaping(*squad, **options):
    """In turn 2, with the Objective's guards out of the way."""
    t = Table(ESCAPE, *squad, **options).begin()
    t.stack("hostiles")
    t.end_turn()
    t.stack("hostiles", *["sentry"] * 6)
    return t


def homeward(*squad):
    t = Table(RAID, *squad).begin()
    t.gather(3)
    t.stack("hostiles", "nothing", *["sentry"] * 6)
    t.do(Activate())
    t.play("spot", "A")
    return t


def test_an_escape_starts_on_the_active_objective_and_has_no_extraction():
    t = Table(ESCAPE, ASH, BIRCH, laid=False).begin()
    assert [slot.name for slot in t.board.slots] == ["Drill", "slot 2", "slot 3", "Cell"]
    assert (t.one.slot, t.two.slot, t.board.stage) == (4, 4, Stage.ACTIVE)
    assert t.refuses(Activate()) is Rule.ACTIVATE


def test_its_guards_are_drawn_once_at_the_start_of_the_first_hostile_turn():
    t = Table(ESCAPE).begin()
    assert not t.board.hostiles
    t.end_turn(d10=[5, 5])  # both are there in time to roll for wandering
    assert len(t.board.hostiles_in(4)) == 2
    t.end_turn(d10=[5, 5])
    assert len(t.board.hostiles) == 2


def test_locations_are_laid_toward_slot_1_and_draw_their_hostiles():
    t = escaping(laid=False, pack=pack_with(locations={"meadow": {"hostiles": [1, 1, 1]}}))
    t.stack("locations", "meadow", "meadow")
    t.play("scout"), t.play("scout")
    t.do(MEADOW)
    assert (t.board.slot(3).name, len(t.board.hostiles_in(3))) == ("Meadow", 1)
    t.end_turn(d10=5)
    assert t.refuses(MEADOW) is Rule.LOCATIONS  # nobody has reached slot 3


@pytest.mark.parametrize(("table", "slot"), [(escaping, 3), (homeward, 2)])
def test_going_back_costs_an_action_and_the_entrance_and_is_reinforced(table, slot):
    t = table()
    t.lay(slot, entrance=3, night=1, reinforce="1-3", hostiles=[3, 3, 3])
    t.deal("aim")
    assert t.refuses(Move(1, slot)) is Rule.ENTRANCE_COST
    t.deal("aim")
    t.do(Move(1, slot), d10=10)
    assert (t.one.actions, t.one.hand, t.board.hostiles) == (1, [], {})
    t.end_turn(d10=[2, 5])
    assert len(t.board.hostiles_in(slot)) == 1


@pytest.mark.parametrize("table", [escaping, homeward])
@pytest.mark.parametrize(("roll", "slot"), [(1, 3), (10, 1)])
def test_ahead_and_behind_are_reversed_for_a_wanderer(table, roll, slot):
    t = table()
    guard = t.hostile(2, stays="4-7")
    t.end_turn(d10=roll)
    assert guard.slot == slot


@pytest.mark.parametrize(("where", "slot"), [("beyond", 2), ("behind", 4), ("front", 2)])
def test_and_for_the_place_keyword(where, slot):
    t = escaping(ASH, BIRCH)
    t.two.slot = 2
    assert t.arrival(3, place={"where": where}).slot == slot


def test_activity_is_read_from_the_objective_end():
    t = escaping(laid=False)
    t.lay(3)
    assert t.view.activity == 4  # the second slot of the way
    t.lay(2)
    assert t.view.activity == 3


@pytest.mark.parametrize(("table", "wave"), [(escaping, [4, 3]), (homeward, [1, 2])])
def test_mobilization_spreads_from_where_the_squad_set_out(table, wave):
    t = table()
    t.sound_alarm()
    t.stack("reaction_forces")
    assert [event.slot for event in every(t.end_turn(), Mobilized)] == wave


@pytest.mark.parametrize("table", [escaping, homeward])
@pytest.mark.parametrize("straggler_lives", [True, False])
def test_the_win_is_every_living_soldier_on_the_mission_card(table, straggler_lives):
    t = table(ASH, BIRCH)
    t.gather(2)
    t.two.down = not straggler_lives
    t.do(Move(1, 1), d10=10)
    if straggler_lives:
        assert t.board.outcome is None
        t.do(Move(2, 1), d10=10)
    assert t.board.outcome is Outcome.EXTRACTED


def test_a_raid_is_not_won_by_staying_at_home_or_by_the_objective_alone():
    t = Table(RAID).begin()
    t.end_turn()
    assert (t.board.outcome, t.view.heading) == (None, 1)
    t = homeward()
    assert (t.board.stage, t.board.outcome, t.view.heading) == (Stage.COMPLETE, None, -1)


def test_a_raid_goes_home_one_slot_at_a_time():
    t = homeward()
    assert len(t.board.slots) == 4
    assert t.refuses(Move(1, 1)) is Rule.MOVE
    assert t.legal(Move)[0] == Move(1, 2)
