"""Soldiers from mission to mission, as the rule pages The roster and Promotions tell it."""

import pytest

import engine
from engine.campaign import muster, roster
from engine.errors import Refusal
from engine.state.pieces import Wound
from engine.state.progress import Fate, Member
from tests.engine import kit
from tests.engine.campaign.kit import PACK, SKILLS, START, after, start


def ash(progress):
    return roster.member(progress, "ash")


def fates(progress):
    return [(report.name, report.fate) for report in progress.played[-1].reports]


def promoted(progress):
    (skill, *_) = roster.offers(PACK, progress, ash(progress))
    return roster.promote(PACK, progress, "ash", 1, skill.id), skill


@pytest.mark.parametrize(
    ("won", "kills", "merit"), [(True, 0, 2), (False, 2, 1), (True, 7, 4), (None, 7, 0)]
)
def test_merit_is_for_coming_home_winning_and_every_third_kill(won, kills, merit):
    assert ash(after(won=won, kills=kills)).merit == merit


def test_deeds_add_up_for_those_who_went():
    progress = after(after(kills=2), won=False, alarm=2, kills=1)
    assert ash(progress) == Member(soldier="ash", missions=2, wins=1, silent=1, kills=3, merit=3)
    assert roster.member(progress, "elm") == Member(soldier="elm")


def test_a_kill_is_counted_for_whoever_finishes_the_hostile_off():
    table = kit.Table(kit.ASH, kit.BIRCH)
    table.aware(cover=1)
    table.shoot(d10=9, d6=6)
    assert (table.one.kills, table.two.kills) == (1, 0)


def test_a_promotion_offers_three_skills_and_is_made_once():
    progress = after()
    assert fates(progress) == [("Ash", Fate.PROMOTED), ("Birch", Fate.PROMOTED)]
    offered = roster.offers(PACK, progress, ash(progress))
    assert len({skill.id for skill in offered} & set(SKILLS)) == 3
    later = after(progress)
    assert roster.offers(PACK, later, ash(later)) == offered
    progress, skill = promoted(progress)
    assert (ash(progress).skills, roster.offers(PACK, progress, ash(progress))) == ((skill.id,), [])


def test_a_late_second_press_does_not_spend_the_next_promotion():
    progress, skill = promoted(after(kills=12))
    second = roster.offers(PACK, progress, ash(progress))
    assert skill not in second
    with pytest.raises(Refusal, match="no such promotion"):
        roster.promote(PACK, progress, "ash", 1, second[0].id)
    assert len(ash(roster.promote(PACK, progress, "ash", 2, second[0].id)).skills) == 2


def test_an_earned_skill_is_carried_costs_nothing_and_is_saved():
    progress, skill = promoted(after(after()))
    game = engine.start_game(PACK, muster.setup_for(PACK, progress), seed=1)
    board = engine.load(engine.save(game), PACK).board
    assert (board.soldier(1).skills.count(skill), board.soldier(1).earned) == (1, (skill.id,))
    bare = board.soldier(1).copy()
    bare.skills.remove(skill)
    assert bare.worth == board.soldier(1).worth
    assert board.resources == sum(soldier.worth for soldier in board.soldiers)


@pytest.mark.parametrize(("lost", "kept"), [(1, 0), (2, 1), (5, 1), (6, 2)])
def test_a_bad_wound_lasts_and_the_down_are_carried_home_from_a_win(lost, kept):
    assert ash(after(wounds=[lost])).wounds == kept


def test_the_wounded_sit_one_mission_out_and_are_healed():
    hurt = after(won=False, wounds=[3])
    assert [soldier.name for soldier in start(hurt).soldiers] == ["Birch", "Elm"]
    assert ash(rested := after(hurt)).wounds == 0
    assert ("Ash", Fate.RESTED) in fates(rested)


def test_one_who_is_needed_goes_wounded_and_stays_so():
    hurt = after(won=False, wounds=[3, 3])
    elm, again = start(hurt).soldiers
    assert (elm.wounds, again.name, again.wounds) == ([], "Ash", [Wound(1, bandaged=True)])
    assert ash(after(hurt)).wounds == 1


def test_a_squad_that_is_wiped_out_is_replaced():
    named = roster.rename(PACK, promoted(after())[0], "ash", "Ghost")
    progress = after(named, won=False, wounds=[12, 12])
    assert [roster.name_of(PACK, member) for member in progress.lost] == ["Ghost", "Birch"]
    assert ash(progress) == Member(soldier="ash", callsign="Moth")
    assert [soldier.name for soldier in start(progress).soldiers] == ["Moth", "Birch 2"]


def test_a_soldier_who_is_hired_joins_the_roster():
    board = engine.start_game(PACK, kit.setup_of(kit.ASH, kit.CEDAR), seed=1).board
    progress, _ = roster.come_home(PACK, START, board, won=False)
    assert roster.member(progress, "cedar").missions == 1


def test_a_callsign_is_tidied_used_in_play_and_can_be_dropped():
    named = roster.rename(PACK, START, "ash", "  Night \n Owl ")
    assert start(named).soldier(1).tag.name == "Night Owl"
    assert roster.rename(PACK, named, "ash", " ") == START


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("x" * 17, "at most 16"), ("BIRCH", "Another"), ("cedar", "Another"), ("?!", "two letters")],
)
def test_a_callsign_that_would_confuse_is_refused(typed, cause):
    with pytest.raises(Refusal, match=cause):
        roster.rename(PACK, START, "ash", typed)
