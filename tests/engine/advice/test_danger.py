from engine.advice.danger import nearly_lost
from engine.advice.simulation import play_out
from engine.play.ways import ways
from engine.state.actions import EndTurn
from tests.engine import mission_types
from tests.engine.kit import ASH, Table, setup_of


def must_stay_unheard():
    t = Table()
    t.board.focus.card = t.board.objective.model_copy(update={"fails_on": ("alarm",)})
    return t


def test_noise_near_the_top_is_a_danger_only_if_the_alarm_would_lose():
    for t, at_stake in (Table(), False), (must_stay_unheard(), True):
        t.board.noise = t.board.numbers.alarm_at - 6
        assert not nearly_lost(t.board)
        t.board.noise += 1
        assert nearly_lost(t.board) is at_stake


def test_a_hostile_at_the_checkpoint_is_a_danger_once_actions_run_short():
    t = mission_types.Table(mission_types.HOLDING_ACTION)
    t.stack("hostiles")
    t.begin()
    t.one.actions = 2
    assert not nearly_lost(t.board)
    t.hostile(slot=4)
    assert nearly_lost(t.board)
    t.one.actions = 3
    assert not nearly_lost(t.board)


def test_running_out_of_time_is_no_danger():
    def stand_still(game):
        return ways(game.board).actions[0] if game.board.pending else EndTurn()

    result = play_out(Table().game.pack, setup_of(ASH), 1, stand_still)
    assert (result.outcome.won, result.fired_on, result.in_danger) == (False, False, False)
