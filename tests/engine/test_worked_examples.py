"""The rulebook's worked examples, played out with their own numbers."""

import pytest

from engine.state.actions import Attack, Goggles, LayDistraction, Move, OpenLock, Spend, Trigger
from engine.state.events.hostiles import HostileFired
from engine.state.events.mission import NoiseChanged
from engine.state.events.soldiers import Fired
from engine.state.pieces import Alertness, Wound
from tests.engine.kit import ASH, BIRCH, CEDAR, ELM, Table, every, only, recruit


def test_a_failed_shadows_roll_lifts_noise_to_eleven_and_a_seven_pauses_someone():
    t = Table()
    t.board.noise = 10
    first, second = t.hostile(2), t.hostile(2)
    t.do(Move(1, 2), d10=[1, 7], pick="B")
    assert t.board.noise == 11
    assert (first.alertness, second.alertness) == (Alertness.UNAWARE, Alertness.PAUSED)


def test_that_seven_sends_a_paused_hostile_running():
    t = Table()
    t.board.noise = 10
    t.hostile(2).alertness = Alertness.PAUSED
    t.do(Move(1, 2), d10=[1, 7])
    assert t.countdowns == {"A": 5}


@pytest.mark.parametrize(("noise", "result"), [(5, Alertness.UNAWARE), (20, Alertness.RUNNING)])
def test_that_seven_is_harmless_a_band_lower_and_worse_a_band_higher(noise, result):
    t = Table()
    t.board.noise = noise
    guard = t.hostile(2)
    t.do(Move(1, 2), d10=[1, 7])
    assert guard.alertness is result


@pytest.mark.parametrize("listener", ["B", "C"])
def test_gunfire_is_heard_at_both_ends(listener):
    t = Table(recruit("ash", "carbine"))
    t.board.noise = 10
    t.aware(2), t.hostile(1), t.hostile(2)
    t.shoot(d10=[5, 7], d6=1, pick=listener)
    assert t.board.hostile(listener).alertness is Alertness.PAUSED


@pytest.mark.parametrize(("slot", "distance"), [(1, 2), (2, 1), (3, 0)])
def test_range_is_the_number_of_slots_apart(slot, distance):
    t = Table()
    t.gather(slot)
    t.aware(3)
    assert only(t.shoot(d10=3, d6=1), Fired).profile.range == distance


def test_two_ekias_fill_the_smaller_revealed_side_and_pay_the_last_killer():
    t = Table(ASH, BIRCH)
    glow = t.set_running(t.unrevealed("officer"), 9)
    t.shoot(d10=6, d6=3)
    t.do(Attack(2, "A", t.gear("whisper", t.two).serial, mode=0), d10=6, d6=3)
    assert glow.ekia == 2
    t.do(Goggles(1, Spend.ACTION, "A"))
    assert not t.board.hostiles
    assert (t.one.xp, t.two.xp) == (0, 3)


@pytest.mark.parametrize(
    ("slot", "roll", "killed"), [(1, 5, False), (1, 6, True), (2, 8, False), (2, 9, True)]
)
def test_the_carbine_kills_on_six_up_close_and_nine_a_slot_away(slot, roll, killed):
    t = Table(recruit("ash", "carbine"))
    t.aware(slot)
    t.shoot(d10=[roll] if killed else [roll, 10], d6=6)
    assert ("A" not in t.board.hostiles) == killed


def test_three_quiet_dice_from_the_smg_make_three_noise():
    t = Table(recruit("ash", "smg"))
    t.aware()
    t.shoot(mode=1, d10=[7, 7, 7], d6=6)
    assert t.board.noise == 3


@pytest.mark.parametrize(("roll", "arrives"), [(2, False), (1, True)])
def test_a_value_one_hostile_reinforces_a_quiet_field_only_on_a_one(roll, arrives):
    t = Table()
    t.lay(2, reinforce="1-2")
    t.gather(2)
    t.end_turn(d10=[roll, 5] if arrives else [roll])
    assert len(t.board.hostiles_in(2)) == arrives
    assert len(t.secrets.hostiles.discards) == (not arrives)


def facing_four_gunmen(covered):
    t = Table()
    table = {"1-7": ["miss", "miss"], "8-10": ["2 again", "2"]}
    t.aware(reticles=4, columns=[3, 1], attack=table, penetration=1).ekia = covered
    return t


def test_penetration_lifts_a_two_through_cover_three_for_one_counter_of_two_wounds():
    t = facing_four_gunmen(covered=2)
    t.end_turn(d10=9, d6=2)
    assert t.one.wounds == [Wound(2)]


def test_at_full_strength_the_same_roll_attacks_again():
    t = facing_four_gunmen(covered=0)
    assert len(every(t.end_turn(d10=[9, 1], d6=[2, 1]), HostileFired)) == 2
    assert t.one.wounds == [Wound(2)]


def test_a_one_against_that_cover_only_suppresses():
    t = facing_four_gunmen(covered=2)
    t.end_turn(d10=9, d6=1)
    assert (t.one.wounds, t.one.suppress) == ([], 1)


def test_a_searcher_counts_only_its_best_range():
    t = Table(ASH, BIRCH, mission={"activity": {"1-4": 0}})
    t.two.slot = 2
    t.hostile(3, search=[9, 7, 5])
    t.end_turn()
    assert t.board.noise == 7


def test_activity_is_read_at_the_furthest_location_laid():
    bands = {"1-3": 1, "4": 3, "5-6": 7}
    t = Table(laid=False, mission={"objective_slot": 6, "activity": bands})
    for slot in 2, 3, 4:
        t.lay(slot)
    t.board.noise = 10
    t.end_turn()
    assert t.board.noise == 7


def test_search_five_less_activity_three_adds_two_noise():
    t = Table(laid=False, mission={"activity": {"1-4": 3}})
    t.lay(2)
    t.hostile(3, search=[9, 7, 5])
    t.end_turn()
    assert t.board.noise == 2


@pytest.mark.parametrize(("roll", "locked"), [(2, True), (3, False)])
def test_pick_plus_four_opens_a_seven_on_a_three(roll, locked):
    t = Table(ELM)
    t.lay(2, lock={"skill": "pick", "need": 7})
    t.gather(2)
    t.do(OpenLock(1), d10=roll)
    assert t.board.slot(2).locked == locked


def test_a_mine_left_in_a_hut_takes_two_of_three_hostiles_and_makes_ten_noise():
    t = Table(recruit("ash", "mine"))
    t.lay(2, distraction=2)
    t.gather(2)
    t.hostile(2, value=1), t.hostile(1, value=2, stays="4-7"), t.hostile(3, value=4, stays="4-7")
    t.do(LayDistraction(1, t.gear("mine").serial))
    t.end_turn(d10=[10, 1])
    events = t.do(Trigger(2), pick=["C", "A"], d10=10)
    assert list(t.board.hostiles) == ["B"]
    assert t.one.xp == 5
    assert every(events, NoiseChanged)[0] == NoiseChanged(0, 10, "soldiers")


def test_an_unhurt_non_player_has_three_actions_and_slips_by_on_a_seven():
    t = Table(ASH, CEDAR)
    assert t.two.actions == 3
    t.do(Move(2, 2), d10=7)
    assert t.board.noise == 0
