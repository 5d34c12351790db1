from engine.state.events.hostiles import ReinforcementRolled
from engine.state.pieces import Alertness, Wound
from tests.engine.kit import ASH, BIRCH, CEDAR, Table, every, ids


def test_each_location_with_soldiers_rolls_once():
    t = Table(ASH, BIRCH, CEDAR)
    for slot in 1, 2, 3:
        t.lay(slot, reinforce="1-4")
    t.one.slot = 2
    t.end_turn(d10=[4, 3, 5])
    (arrival,) = t.board.hostiles.values()
    assert (arrival.slot, arrival.revealed, arrival.alertness) == (2, False, Alertness.UNAWARE)


def test_the_unrevealed_value_is_what_is_added():
    t = Table()
    t.lay(1, reinforce="1-4")
    t.stack("hostiles", "nothing", "sentry")
    t.end_turn(d10=4)
    assert (t.board.hostiles, ids(t.secrets.hostiles.discards)) == ({}, ["nothing"])


def test_always_reinforce_rolls_with_nobody_there():
    t = Table()
    t.lay(3, reinforce="1-4", keywords=["always_reinforce"])
    t.end_turn(d10=[1, 5])
    assert len(t.board.hostiles_in(3)) == 1


def test_an_inactive_objective_and_a_closed_extraction_never_reinforce():
    always = {"reinforce": "1-9", "keywords": ["always_reinforce"]}
    t = Table(objective=always, extraction=always)
    assert not every(t.end_turn(), ReinforcementRolled)


def test_an_arrival_in_a_mobilized_location_is_aware_and_attacks_at_once():
    t = Table()
    t.lay(2, reinforce="1-4")
    t.gather(2)
    t.board.slot(2).mobilized = True
    t.end_turn(d10=[1, 9], d6=3)
    assert t.one.wounds == [Wound(2)]
