"""What the autopilot does differently on the other mission types."""

import pytest

from engine.advice.autopilot import advise
from engine.advice.simulation import autopilot_policy, play_out, simulate
from engine.play.ways import ways
from engine.rules.wounds import wound
from engine.state.actions import (
    Activate,
    Attack,
    CallStrike,
    Deploy,
    Designate,
    EndTurn,
    Evade,
    Held,
    Move,
    PickUp,
    PlayCard,
    PlayLocation,
    Sniff,
)
from engine.state.board import Stage
from tests.engine.kit import ASH, BIRCH, card
from tests.engine.mission_types import (
    CONTROLLER,
    ESCAPE,
    HANDLER,
    HOLD_THE_LINE,
    HOLDING_ACTION,
    JTAC,
    K9,
    MULTIPLE,
    PACK,
    RAID,
    SETUPS,
    Table,
    orders,
    pack_with,
    setup_of,
)


def choice(t):
    return advise(t.board).action


@pytest.mark.parametrize("kind", SETUPS)
def test_it_can_win_every_mission_type(kind):
    assert any(game.outcome.won for game in simulate(PACK, SETUPS[kind], 10, 1, autopilot_policy))


@pytest.mark.parametrize(("turns_left", "wanted"), [(3, Move), (6, Attack)])
def test_on_the_way_home_it_stops_for_a_runner_only_with_time_in_hand(turns_left, wanted):
    t = Table(RAID).begin()
    t.gather(4)
    t.complete_objective()
    t.board.turns_left = turns_left
    t.runner(4, slot=4)
    assert isinstance(choice(t), wanted)


def test_it_lures_hostiles_behind_an_escape_and_not_into_its_path():
    t = Table(ESCAPE).begin()
    t.gather(3)
    t.hostile(2, stays="4-8", search=[9, 9, 9])
    t.deal(card(effects=[{"do": "lure", "amount": 1}]))
    assert not isinstance(choice(t), PlayCard)
    t.one.hand[:] = [card(effects=[{"do": "lure", "amount": 2}])]
    assert isinstance(choice(t), PlayCard)


def test_it_lays_nothing_beyond_an_objective_that_is_not_complete():
    t = Table(MULTIPLE, laid=False).begin()
    t.lay(2)
    t.gather(3)
    t.deal("meadow", "aim", "aim", "aim")
    t.board.focus.stage = Stage.ACTIVE
    assert not isinstance(choice(t), PlayLocation)
    t.complete_objective()
    assert choice(t) == PlayLocation(Held(1, "meadow"))


def test_it_digs_for_another_location_and_keeps_the_approach():
    t = Table(orders(objective="tower"), laid=False).begin()
    t.deal("ridge", "aim")
    t.do(choice(t))
    assert "aim" in [held.id for held in t.secrets.actions.discards]
    assert PACK.locations["ridge"] in t.one.hand


def holding():
    t = Table(HOLDING_ACTION)
    t.stack("hostiles")
    return t.begin()


def test_a_defender_shoots_the_hostile_who_would_fail_the_checkpoint():
    t = holding()
    t.shooter(slot=3, value=4, cover=1)
    t.hostile(slot=4, cover=5)
    assert choice(t).hostile == "B"


def test_a_defender_keeps_xp_for_the_checkpoint():
    t = holding()
    t.one.actions, t.one.xp = 0, 2
    hostile = t.shooter(slot=3, value=4, evade=2, range=1)
    assert choice(t) == EndTurn()
    hostile.slot = 4
    assert choice(t) == Evade("A")


def test_it_deploys_where_the_line_is_not_yet_covered():
    t = Table(HOLD_THE_LINE, ASH, BIRCH)
    t.lay(2, reinforce="1-5")
    t.lay(3, reinforce="1-8")
    t.begin()
    assert choice(t) == Deploy(3)
    t.do(Deploy(3))
    assert choice(t) == Deploy(2)


def scouted(encounter):
    t = Table(K9, BIRCH, HANDLER).begin()
    for soldier in t.board.soldiers:
        t.deal(*["aim"] * (soldier.health - 1), to=soldier.number)
    t.board.slot(2).encounter = t.game.pack.encounters[encounter]
    return t


def test_the_dog_goes_in_first():
    assert choice(scouted("tripwire")) == Move(2, 2)


@pytest.mark.parametrize(("turns_left", "goes"), [(9, False), (4, True)])
def test_the_others_wait_a_turn_for_the_dog_only_with_time_in_hand(turns_left, goes):
    t = scouted("tripwire")
    t.two.actions, t.board.turns_left = 0, turns_left
    assert (choice(t) == Move(1, 2)) is goes


@pytest.mark.parametrize(("still_to_lay", "spent"), [((), 2), ((3,), 1)])
def test_discipline_is_kept_only_for_encounters_still_to_come(still_to_lay, spent):
    t = scouted("stray")
    for slot in still_to_lay:
        t.board.slot(slot).card = None
    t.do(Move(2, 2), d10=10)
    assert choice(t) == Sniff(spent)


def on_target(slot, guidance, *others):
    """The Mast is in slot 4. The Laser reaches Range 2 and gives 3 Guidance; Range 1 is unsafe."""
    t = Table(JTAC, CONTROLLER, *others).begin()
    t.gather(3)
    t.do(Activate())
    t.gather(slot)
    t.board.air_support.guidance, t.board.turns_left = guidance, 5
    return t


@pytest.mark.parametrize(
    ("slot", "guidance", "wanted"),
    [(2, 0, Designate(1)), (1, 0, Move(1, 2)), (3, 3, Move(1, 2)), (2, 3, CallStrike(1))],
)
def test_it_marks_from_within_range_and_strikes_from_outside_the_blast(slot, guidance, wanted):
    assert choice(on_target(slot, guidance)) == wanted


def test_it_holds_the_strike_until_the_squad_can_run():
    t = on_target(2, 3)
    t.one.moved, t.one.actions = True, 0
    assert choice(t) == EndTurn()


def test_with_no_time_left_it_strikes_from_where_it_stands_and_keeps_an_action_to_leave():
    t = on_target(3, 0)
    t.board.turns_left = 1
    assert choice(t) == Designate(1)
    t.do(Designate(1), d10=5)
    assert choice(t) == CallStrike(1)


def test_it_takes_up_a_fallen_soldiers_designator():
    t = on_target(2, 0, BIRCH)
    laser = t.gear("laser")
    wound(t.game, t.one, t.one.health)
    assert choice(t) == PickUp(2, laser.serial)


def stand_still(game):
    return ways(game.board).actions[0] if game.board.pending else EndTurn()


def test_the_slots_of_an_escape_are_counted_from_its_start():
    loud = pack_with(objectives={"cell": {"start_noise": 29, "hostiles": [9, 9, 9]}})
    result = play_out(loud, setup_of(ESCAPE, ASH), 1, stand_still)
    assert result.alarm_slot == 1
