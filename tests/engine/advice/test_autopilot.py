"""One position for each thing that the autopilot knows to do."""

import pytest

from engine.advice.autopilot import advise
from engine.cards.gear import Ammo
from engine.state.actions import (
    Activate,
    Attack,
    Defend,
    DeployBipod,
    Draw,
    EndTurn,
    Evade,
    FirstAid,
    Goggles,
    Held,
    HoldFire,
    LayDistraction,
    Move,
    OpenLock,
    Play,
    PlayCard,
    PlayLocation,
    Recover,
    Reload,
    Trigger,
)
from engine.state.board import Stage
from engine.state.pieces import Wound
from tests.engine.kit import ASH, BIRCH, ELM, PLUS_ONE, Table, location, recruit


def choice(t, soldiers=None):
    return advise(t.board, soldiers).action


def settled(*soldiers, **orders):
    """Everyone has Moved, and holds a full hand."""
    t = Table(*soldiers, **orders)
    for soldier in t.board.soldiers:
        soldier.moved = True
        t.deal(*["dash"] * soldier.health, to=soldier.number)
    return t


def test_it_lays_the_least_guarded_location():
    t = Table(laid=False)
    t.deal("gate", "meadow", "aim", "aim")
    assert choice(t) == PlayLocation(Held(1, "meadow"))


def test_it_does_not_take_a_location_that_wounds_for_an_easy_one():
    t = Table(laid=False)
    t.deal(location(on_entry=[{"do": "wound"}]), "meadow")
    t.deal("aim", "aim")
    assert choice(t) == PlayLocation(Held(1, "meadow"))


@pytest.mark.parametrize(("short", "draws"), [(3, False), (4, True)])
def test_it_draws_first_when_four_cards_short(short, draws):
    t = Table()
    t.deal(*["aim"] * (t.one.health - short))
    assert choice(t) == (Draw(1) if draws else Move(1, 2))


@pytest.mark.parametrize(("turns_left", "lays"), [(9, False), (5, True)])
def test_on_a_half_empty_hand_it_lays_a_location_only_when_time_is_short(turns_left, lays):
    t = Table(laid=False)
    t.deal("meadow", *["aim"] * (t.one.health // 2 - 1))
    t.one.actions, t.board.turns_left = 1, turns_left
    assert isinstance(choice(t), PlayLocation) is lays


def test_it_digs_through_the_deck_for_a_location():
    t = Table(laid=False)
    t.deal("aim", "dash")
    assert choice(t) == Draw(1, ("aim", "dash"))


def test_it_pays_for_a_move_with_as_few_cards_as_it_can():
    t = Table()
    t.lay(2, entrance=5)
    t.deal("aim", "aim", "aim", "dash")
    assert choice(t) == Move(1, 2, (Play(1, "dash"),))


def test_it_activates_the_objective_only_with_a_move_in_hand():
    t = settled()
    t.gather(3)
    assert choice(t) == EndTurn()
    t.one.moved = False
    assert choice(t) == Activate()


def test_a_runner_comes_before_everything_else():
    t = Table()
    t.hostile(search=(5, 5, 5))
    runner = t.runner(3)
    advice = advise(t.board)
    assert advice.action == t.attack(runner.letter)
    assert advice.reason == "B Guard is running for the alarm, and has to be stopped."


def test_it_pins_a_runner_that_it_cannot_shoot():
    t = Table(recruit("ash"))
    t.runner(2, slot=2)
    t.deal("pin")
    assert choice(t) == PlayCard(Play(1, "pin"), 1, "A")


def test_it_upguns_a_card_against_the_objective_but_not_against_a_passer_by():
    t = settled()
    t.one.xp = 1
    t.deal("aim")
    guard = t.aware(slot=2, search=(1, 1, 0))
    assert Play(1, "aim", upgun=True) not in choice(t).cards
    guard.objective = 4
    assert choice(t).cards == (Play(1, "aim", upgun=True),)


def test_it_leaves_a_searcher_alone_if_the_shot_would_be_loud():
    quiet, loud = settled(recruit("ash", "smg")), settled(recruit("ash", "smg"))
    loud.gear("smg").loaded = Ammo.REGULAR
    for t in quiet, loud:
        t.hostile(search=(3, 2, 0))
    assert isinstance(choice(quiet), Attack)
    assert choice(loud) == EndTurn()


def test_it_holds_fire_rather_than_top_the_noise_track():
    t = Table(recruit("ash", "carbine"))
    t.hostile()
    t.board.noise = 29
    t.do(t.attack(), pick=PLUS_ONE)
    assert choice(t) == HoldFire()


def test_it_reveals_with_a_spare_card():
    t = settled()
    t.unrevealed()
    assert isinstance(choice(t), Goggles)


def test_it_evades_a_searcher_but_never_a_runner():
    t = settled(recruit("ash"))
    t.one.xp, t.one.actions = 2, 0
    guard = t.hostile(evade=2, search=(3, 1, 0))
    assert choice(t) == Evade("A")
    t.set_running(guard, 5)
    assert choice(t) == EndTurn()


def test_it_recovers_reloads_and_gives_first_aid():
    t = settled(recruit("ash", "whisper", "bandage"))
    t.one.wounds.append(Wound(2))
    assert choice(t) == FirstAid(1, 1, 0)
    t.gear("whisper").loaded = None
    assert choice(t) == Reload(1, t.gear("whisper").serial, Ammo.BLACK)
    t.one.suppress = 1
    assert choice(t) == Recover(1)


def test_it_picks_the_door_of_its_quarry():
    t = settled(ELM)
    t.hostile(cover=6, door={"cover": 3, "pick": 7, "open_cover": 2}).objective = 4
    assert choice(t) == OpenLock(1, "A")


def test_it_deploys_a_bipod_for_a_fight_that_will_last():
    t = settled(recruit("ash", "saw"))
    t.board.focus.stage = Stage.ACTIVE
    t.hostile(cover=9, reticles=4)
    assert choice(t) == DeployBipod(1, t.gear("saw").serial)


def test_it_lays_and_triggers_a_distraction_under_searchers():
    t = settled(recruit("ash", "mine"))
    t.board.slot(1).card = location(distraction=2)
    t.hostile(search=(3, 1, 0))
    t.hostile(search=(3, 1, 0))
    assert choice(t) == LayDistraction(1, t.gear("mine").serial)
    t.do(choice(t))
    assert choice(t) == Trigger(1)


def test_it_defends_a_soldier_under_fire():
    t = Table()
    t.shooter()
    t.deal("duck")
    t.end_turn()
    assert choice(t) == Defend(Play(1, "duck"))


def test_it_speaks_only_for_the_soldiers_it_is_given():
    t = Table(ASH, BIRCH)
    t.deal("aim", "aim", "aim", to=2)
    assert choice(t, [2]) == Move(2, 2)
    t.two.actions = 0
    assert choice(t, [2]) == EndTurn()


def test_it_activates_the_objective_to_get_at_a_runner_inside():
    t = Table()
    t.gather(3)
    t.runner(5, slot=4)
    assert advise(t.board).action == Activate()
