import pytest

from engine.errors import Rule
from engine.state.actions import EndTurn, Move, OpenLock
from engine.state.board import Outcome
from engine.state.events.mission import MissionEnded
from tests.engine.kit import ASH, BIRCH, ELM, Table, only


def leaving(*squad, **extraction):
    t = Table(*squad, extraction=extraction)
    t.complete_objective()
    return t


def test_the_extraction_is_one_move_from_any_slot_at_its_entrance_cost():
    t = leaving(entrance=3)
    assert t.refuses(Move(1, 5)) is Rule.ENTRANCE_COST
    t.deal("aim")
    assert only(t.do(Move(1, 5), d10=7), MissionEnded).outcome is Outcome.EXTRACTED
    assert t.refuses(EndTurn()) is Rule.WINNING


def test_every_living_soldier_has_to_get_out():
    t = leaving(ASH, BIRCH)
    t.do(Move(1, 5), d10=7)
    assert t.board.outcome is None
    t.shooter("5", target=2)
    t.end_turn(d10=6, d6=3)
    assert t.board.outcome is Outcome.EXTRACTED


def test_an_extraction_may_have_to_be_clear():
    t = leaving(clear=True)
    t.aware(5)
    t.do(Move(1, 5), d10=7)
    assert t.board.outcome is None
    t.shoot(d10=6, d6=3)
    assert t.board.outcome is Outcome.EXTRACTED


def test_an_extraction_may_have_to_be_held_and_the_last_turn_counts():
    t = leaving(hold=2)
    t.board.turns_left = 2
    t.do(Move(1, 5), d10=7)
    t.end_turn()
    assert t.board.outcome is None
    t.end_turn()
    assert t.board.outcome is Outcome.EXTRACTED


def test_leaving_the_extraction_restarts_the_hold():
    t = leaving(hold=2)
    t.gather(5)
    t.end_turn()
    t.do(Move(1, 4), d10=7)
    t.end_turn()
    assert t.board.turns_held == 0


def test_an_extraction_may_wait_for_the_noise_to_fall():
    t = leaving(max_noise=5)
    t.board.noise = 8
    t.do(Move(1, 5), d10=7)
    assert t.board.outcome is None
    t.end_turn()
    assert t.board.outcome is Outcome.EXTRACTED


def test_an_extraction_may_have_to_be_unlocked():
    t = leaving(ELM, lock={"skill": "pick", "need": 7})
    t.do(Move(1, 5), d10=7)
    assert t.board.outcome is None
    t.do(OpenLock(1), d10=3)
    assert t.board.outcome is Outcome.EXTRACTED


def test_time_gives_that_many_soldier_turns():
    t = Table(mission={"time": 2})
    t.end_turn()
    assert t.board.outcome is None
    t.end_turn()
    assert (t.board.outcome, t.board.turn) == (Outcome.OUT_OF_TIME, 2)


def test_the_mission_ends_the_moment_the_last_soldier_goes_down():
    t = Table()
    t.shooter("6 again"), t.shooter()
    assert t.end_turn(d10=6, d6=3)[-1] == MissionEnded(Outcome.ALL_DOWN)


@pytest.mark.parametrize(
    ("turn", "noise", "outcome"), [(2, 19, None), (2, 20, Outcome.INSERTION_BLOWN), (3, 20, None)]
)
def test_an_insertions_noise_limit_holds_for_its_turns(turn, noise, outcome):
    t = Table(insertion="tiptoe")
    t.board.turn, t.board.noise = turn, noise
    t.do(Move(1, 2), d10=1)
    assert t.board.outcome is outcome


def test_winning_and_losing_in_one_action_is_a_win():
    t = Table(insertion="tiptoe")
    t.complete_objective()
    t.board.noise = 20
    t.do(Move(1, 5), d10=1)
    assert t.board.outcome is Outcome.EXTRACTED
