from fractions import Fraction

import pytest

from engine.advice.quote import quote
from engine.errors import Rule
from engine.state.actions import Activate, Held, Move, OpenLock, PlayLocation, Sniff, Spend
from engine.state.board import Outcome, Stage
from engine.state.decisions import Encountering
from engine.state.events.add_ons import EncounterFound
from engine.state.events.hostiles import HostileEntered
from engine.state.pieces import Wound
from tests.engine.kit import BIRCH, location
from tests.engine.mission_types import HANDLER, K9, Table, armed, orders


def scouted(encounter, handler=HANDLER, chosen=K9, **lane):
    t = Table(chosen, handler, BIRCH, laid=False).begin()
    t.stack("encounters", encounter)
    t.deal(location(**lane))
    t.do(PlayLocation(Held(1, "lane")))
    return t


@pytest.mark.parametrize(("encounter", "guards"), [("stray", 2), ("tripwire", 1)])
def test_an_encounter_is_drawn_first_and_counts_toward_the_hostile_value(encounter, guards):
    t = scouted(encounter, hostiles=[2, 2, 2])
    drawn = [type(e) for e in t.game.events if isinstance(e, EncounterFound | HostileEntered)]
    assert drawn == [EncounterFound, *[HostileEntered] * guards]
    assert t.view.slot(2).encounter.id == encounter


def test_a_mission_without_a_dog_has_no_encounters():
    assert scouted("tripwire", armed("ash"), orders()).board.slot(2).encounter is None


@pytest.mark.parametrize(
    ("skills", "roll", "xp", "health"),
    [((), 5, 2, 6), ((), 4, 0, 5), (("trainer",), 4, 2, 6), (("trainer",), 3, 0, 5)],
)
def test_the_pair_roll_with_the_dogs_sense_and_the_handlers_ability(skills, roll, xp, health):
    t = scouted("tripwire", armed("ash", skills=("rex", *skills)))
    t.do(Move(1, 2), d10=[10, roll])  # one Shadows roll for the two of them
    assert (t.one.xp, t.one.health) == (xp, health)  # the Reward's XP, and none for its value


def test_anyone_else_who_enters_first_fails_and_leaves_nothing_for_the_dog():
    t = scouted("tripwire")
    t.do(Move(2, 2), d10=10)
    t.do(Move(1, 2), d10=10)
    assert (t.one.health, t.one.xp, t.two.health) == (6, 0, 4)


@pytest.mark.parametrize(
    ("spent", "roll", "passed"), [(0, 8, True), (0, 7, False), (2, 4, True), (2, 3, False)]
)
def test_discipline_buys_the_bonus_that_an_encounter_offers(spent, roll, passed):
    t = scouted("stray")
    t.do(Move(1, 2), d10=10)
    assert t.board.pending == Encountering(1, 2)
    assert t.refuses(Sniff(3)) is t.refuses(Sniff(-1)) is Rule.K9
    t.do(Sniff(spent), d10=roll)
    assert (t.one.actions, t.board.noise) == ((2, 0) if passed else (1, 2))
    t.end_turn()
    assert t.one.discipline == 2 - spent


def test_a_dog_with_no_discipline_left_is_not_asked():
    t = scouted("stray")
    t.one.discipline = 0
    t.do(Move(1, 2), d10=[10, 8])
    assert t.board.pending is None


@pytest.mark.parametrize(("soldier", "alarm"), [(1, Fraction(7, 10)), (2, 1)])
def test_a_move_warns_of_an_encounter_that_would_sound_the_alarm(soldier, alarm):
    t = scouted("stray")
    t.board.noise = 28
    assert quote(t.board, Move(soldier, 2)).alarm == alarm


@pytest.mark.parametrize(("goggles", "cards"), [(None, 5), (Spend.CARD, 4)])
def test_the_handler_pays_both_entrance_costs_with_one_action(goggles, cards):
    t = Table(K9, HANDLER).begin()
    t.lay(2, entrance=3, night=1)  # against Move 2 and the dog's Move 1
    t.deal(*["aim"] * (cards - 1))
    t.refuses(Move(1, 2, goggles=goggles))
    t.deal("aim")
    t.do(Move(1, 2, goggles=goggles), d10=10)
    assert (t.one.hand, t.one.actions) == ([], 1)


def test_a_dog_has_no_actions_and_is_never_a_target():
    t = Table(K9, HANDLER).begin()
    t.sound_alarm()
    t.board.slot(1).mobilized = True
    assert t.arrival(1).target == 1  # with nothing to pick between
    assert [soldier.actions for soldier in t.board.soldiers] == [2]


@pytest.mark.parametrize(("roll", "stage"), [(5, Stage.COMPLETE), (4, Stage.ACTIVE)])
def test_only_the_dog_can_search_its_objective(roll, stage):
    t = Table(K9, HANDLER, BIRCH).begin()
    t.gather(3), t.do(Activate()), t.gather(4)
    assert t.refuses(OpenLock(2)) is Rule.K9
    t.do(OpenLock(1), d10=roll)
    assert t.board.stage is stage


def test_on_a_raid_the_way_home_has_no_new_encounters():
    t = scouted("tripwire", chosen=orders(mission="sortie", objective="cache", extraction=None))
    t.do(Move(1, 2), d10=[10, 10])
    t.lay(3), t.gather(3), t.do(Activate()), t.gather(4)
    t.do(OpenLock(1), d10=10)
    for slot in 3, 2, 1:
        t.end_turn()
        t.do(Move(1, slot), d10=10), t.do(Move(2, slot), d10=10)
    assert t.board.outcome is Outcome.EXTRACTED


def test_a_handler_who_goes_down_on_entry_leaves_the_encounter_unmet():
    t = scouted("tripwire", on_entry=[{"do": "wound"}])
    t.one.wounds = [Wound(5)]
    t.do(Move(1, 2), d10=10)
    assert (t.one.down, t.board.pending, t.board.slot(2).encounter.id) == (True, None, "tripwire")
