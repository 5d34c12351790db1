import pytest

from engine.state.actions import Activate, CallStrike, Deploy
from engine.state.board import Outcome, Stage
from engine.state.events.add_ons import DropCardDrawn
from engine.state.pieces import Wound
from tests.engine.kit import every, ids
from tests.engine.mission_types import AIRBORNE, FIR, GUM, HOLLY, PACK, Table, armed, orders


def drawn(events):
    return [event.card.id for event in every(events, DropCardDrawn)]


def landed(*enemy_lines):
    t = Table(AIRBORNE, FIR, GUM).begin(d10=[10, 10])
    t.stack("enemy_lines", *enemy_lines)
    return t


def test_each_parachute_rolls_to_land_and_is_left_behind():
    t = Table(AIRBORNE, FIR, GUM).begin(d10=[3, 4])
    assert (t.one.health, t.two.health) == (5, 5)  # of 6 and 5
    assert [gear.name for gear in t.one.gear] == ["Whisper", "Goggles"]
    assert not t.board.slot(1).gear


@pytest.mark.parametrize(("roll", "suppress", "noise"), [(6, [0, 0, 0], 0), (5, [1, 0, 1], 2)])
def test_a_glider_rolls_once_for_all_who_have_no_parachute(roll, suppress, noise):
    t = Table(AIRBORNE, armed("fir", "glider"), GUM, HOLLY).begin(d10=[roll, 10])
    assert ([s.suppress for s in t.board.soldiers], t.board.noise) == (suppress, noise)


def test_a_landing_can_end_the_mission_before_it_begins():
    t = Table(AIRBORNE, FIR)
    t.one.wounds.append(Wound(5))
    assert t.begin(d10=1).board.outcome is Outcome.ALL_DOWN


def test_turn_1_has_a_landing_zone_and_each_later_turn_an_enemy_lines_card():
    t = Table(AIRBORNE, FIR, GUM)
    t.stack("landing_zones", "thorns", "clearing")
    t.begin(d10=[10, 10])
    assert (drawn(t.game.events), t.one.suppress, t.two.suppress) == (["thorns"], 1, 1)
    assert [drawn(t.end_turn()) for _ in range(3)] == [["lull"]] * 3


def test_a_card_can_wound_a_soldier_at_random():
    t = landed("sniper")
    t.end_turn(pick=2)
    assert (t.one.health, t.two.health) == (6, 3)


def test_an_ambush_draws_its_value_in_hostiles_at_the_front_most_soldier():
    t = landed("patrol")
    t.two.slot = 3
    t.end_turn()
    assert [hostile.slot for hostile in t.board.hostiles.values()] == [3, 3]


def test_lost_cards_are_picked_at_random_and_are_never_locations():
    t = landed("ford")
    t.deal("aim", "dash", "spot", "meadow"), t.deal("meadow", "aim", to=2)
    t.end_turn(pick=[PACK.cards["spot"], PACK.cards["aim"]])
    assert (ids(t.one.hand), ids(t.two.hand)) == (["dash", "meadow"], ["meadow"])


@pytest.mark.parametrize(("before", "after"), [(8, 6), (2, 1)])
def test_time_is_lost_once_for_the_team_and_never_the_turn_being_played(before, after):
    t = landed("scattered")
    t.board.turns_left = before
    t.end_turn()
    assert (t.board.turns_left, t.board.outcome) == (after, None)


@pytest.mark.parametrize("deck", [["rumours", "lull"], ["rumours", "rumours"]])
def test_a_card_can_call_for_another_until_the_deck_is_out(deck):
    assert drawn(landed(*deck).end_turn()) == deck


def test_a_scenario_names_its_arrival_cards_its_draws_and_a_skill_that_ignores_one():
    fir = armed("fir", "glider", skills=("tumbler",))
    t = Table(orders(insertion="hot-drop"), fir, armed("gum"), HOLLY).begin(d10=10)
    assert drawn(t.game.events) == ["thorns", "scattered"]
    assert ([s.suppress for s in t.board.soldiers], t.board.turns_left) == ([0, 1, 1], 7)
    assert drawn(t.end_turn()) == ["lull", "lull"]


def test_that_skill_does_nothing_on_another_drop():
    t = Table(AIRBORNE, armed("fir", "chute", skills=("tumbler",)))
    t.stack("landing_zones", "thorns")
    assert t.begin(d10=10).one.suppress == 1


def test_a_mission_that_is_not_airborne_has_no_landing_and_no_cards():
    t = Table(orders(), FIR).begin()
    assert drawn(t.game.events + t.end_turn()) == []


def test_a_drop_onto_a_line_lands_where_the_soldiers_deploy():
    line = orders(insertion="jump", mission="left-flank", objective="right-flank", extraction=None)
    t = Table(line, FIR)
    t.stack("landing_zones", "patrol")
    t.begin().do(Deploy(3), d10=10)
    assert {hostile.slot for hostile in t.board.hostiles.values()} == {3}


def test_an_airborne_jtac_lands_and_then_strikes():
    fir = armed("fir", "chute", "laser", skills=("drone",))
    t = Table(orders(insertion="jump", objective="radar"), fir).begin(d10=10)
    t.gather(3)
    t.do(Activate())
    assert drawn(t.end_turn()) == ["lull"]
    t.do(CallStrike(1), d10=[6, 4])
    assert t.board.stage is Stage.COMPLETE
