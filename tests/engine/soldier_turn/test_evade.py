import engine
from engine.errors import Rule
from engine.state.actions import Draw, Evade, Move
from tests.engine.kit import ASH, BIRCH, Table, ids


def test_evading_pools_anyones_xp_earns_none_and_takes_no_action():
    t = Table(ASH, BIRCH)
    t.unrevealed("sentry", 3).last_killer = 1
    t.runner(5)
    t.one.xp = t.two.xp = 1
    assert t.refuses(Evade("A")) is Rule.XP
    t.two.xp = 2
    t.do(Evade("A"))
    assert (list(t.board.hostiles), t.one.xp, t.two.xp, t.one.actions) == (["B"], 0, 0, 2)
    assert (t.countdowns, ids(t.secrets.hostiles.discards)) == ({"B": 5}, ["sentry"])


def test_an_evaded_runner_still_reaches_the_alarm():
    t = Table()
    t.runner(2, evade=0).suppress = 1
    t.do(Evade("A"))
    assert engine.view(t.game).runners[0].evaded
    t.do(Move(1, 2), d10=7)
    assert t.countdowns == {"A": 1}
    t.do(Draw(1))
    assert (t.board.on_alert, t.countdowns) == (True, {})


def test_objective_hostiles_and_those_with_no_value_cannot_be_evaded():
    t = Table()
    t.one.xp = 9
    t.hostile(evade=1).objective = 4
    t.hostile()
    assert t.refuses(Evade("A")) is t.refuses(Evade("B")) is Rule.EVADE
