import pytest

import engine
from engine.errors import Rule
from engine.state.actions import Activate, Held, Move, PlayLocation
from engine.state.board import Outcome, Stage
from engine.state.events.soldiers import LocationPassed
from tests.engine.kit import ASH, BIRCH, CEDAR, ELM, ids, only
from tests.engine.mission_types import MULTIPLE, PACK, Table, orders, setup_of

TOWER = orders(objective="tower")


def both_active(chosen=MULTIPLE):
    """Hostile A is all that the Hut needs, and B is the Relay's Mast."""
    t = Table(chosen).begin()
    for slot in 2, 4:
        t.gather(slot)
        t.do(Activate())
    return t


def destroy(t, letter):
    hostile = t.board.hostile(letter)
    hostile.ekia, t.one.slot, t.one.actions = hostile.face.reticles - 1, hostile.slot, 2
    t.set_running(hostile, 9)
    t.do(t.attack(letter, mode=0), d10=10, d6=6)


def test_each_objective_lies_in_its_listed_slot_under_one_timer():
    t = Table(MULTIPLE, laid=False)
    names = [slot.card and slot.name for slot in t.board.slots]
    assert (names, t.board.turns_left) == (["Tour", None, "Hut", None, "Relay", "Boat"], 14)


def test_each_is_activated_from_the_slot_before_it_and_blocks_the_way_until_then():
    t = Table(MULTIPLE).begin()
    t.gather(2)
    assert t.refuses(Move(1, 3)) is Rule.ACTIVATE
    t.do(Activate())
    assert [o.stage for o in t.board.objectives] == [Stage.ACTIVE, Stage.INACTIVE]
    assert t.refuses(Activate()) is Rule.ACTIVATE


def test_locations_go_on_from_an_objective_once_a_soldier_has_entered_it():
    t = Table(MULTIPLE, laid=False).begin()
    t.lay(2), t.gather(2), t.deal("meadow")
    t.do(Activate())
    assert t.refuses(PlayLocation(Held(1, "meadow"))) is Rule.LOCATIONS
    t.gather(3)
    t.do(PlayLocation(Held(1, "meadow")))
    assert t.board.slot(4).name == "Meadow"


@pytest.mark.parametrize("order", ["AB", "BA"])
def test_the_extraction_opens_after_all_of_them_in_any_order(order):
    t = both_active()
    destroy(t, order[0])
    assert t.refuses(Move(1, 6)) is Rule.EXTRACTION
    destroy(t, order[1])
    t.do(Move(1, 6), d10=10)
    assert t.board.outcome is Outcome.EXTRACTED


def test_a_raid_turns_for_home_only_after_all_of_them():
    t = both_active(orders(mission="rampage", others=["relay"], extraction=None))
    destroy(t, "A")
    t.gather(2)
    t.do(Move(1, 1), d10=10)
    assert (t.view.heading, t.board.outcome) == (1, None)
    destroy(t, "B")
    assert t.view.heading == -1
    t.gather(2)
    t.one.moved = False
    t.do(Move(1, 1), d10=10)
    assert t.board.outcome is Outcome.EXTRACTED


def test_failing_a_later_objective_fails_the_mission():
    t = Table(MULTIPLE, ASH, BIRCH).begin()
    t.shooter("6")
    t.end_turn(d10=6, d6=3)
    assert t.board.outcome is Outcome.OBJECTIVE_FAILED


@pytest.mark.parametrize("seed", range(3))
def test_a_required_location_starts_in_a_player_soldiers_hand(seed):
    game = engine.start_game(PACK, setup_of(TOWER, CEDAR, ASH), seed)
    assert "ridge" in ids(game.board.soldier(2).hand)
    assert engine.view(game).slot(3).reserved_for.name == "Ridge"


def test_only_it_goes_before_its_objective_and_the_last_copy_goes_nowhere_else():
    t = Table(TOWER, laid=False).begin()
    t.deal("ridge", "meadow", "aim")
    assert t.refuses(PlayLocation(Held(1, "ridge"))) is Rule.MULTIPLE_OBJECTIVES
    t.lay(2), t.gather(2)
    assert t.refuses(PlayLocation(Held(1, "meadow"))) is Rule.MULTIPLE_OBJECTIVES
    t.do(PlayLocation(Held(1, "ridge")))
    assert t.board.slot(3).name == "Ridge"


def test_it_is_the_last_card_proposed_as_a_discard():
    t = Table(TOWER, laid=False).begin()
    t.lay(2, entrance=4)
    t.deal("ridge", "meadow", "aim")
    t.do(Move(1, 2), d10=10)
    assert ids(t.one.hand) == ["ridge"]


def test_it_passes_to_the_nearest_player_soldier_when_its_holder_goes_down():
    t = Table(TOWER, ASH, BIRCH, CEDAR, ELM, laid=False).begin()
    t.lay(2), t.gather(2), t.deal("ridge", "meadow", "aim")
    t.two.slot = 1
    t.shooter("6", slot=2)
    passed = only(t.end_turn(d10=6, d6=3, pick=2), LocationPassed)
    assert (passed.location, passed.to.name) == ("Ridge", "Elm")
    assert [ids(soldier.hand) for soldier in t.board.soldiers] == [[], [], [], ["ridge"]]
