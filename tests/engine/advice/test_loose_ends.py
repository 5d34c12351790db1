from engine.advice.loose_ends import Loose, loose_ends
from engine.state.actions import Payment
from tests.engine.kit import ASH, Table, recruit


def ends(t, *soldiers):
    return {(end.what, end.about) for end in loose_ends(t.board, soldiers, Payment())}


def test_spare_actions_and_a_move_backwards_are_not_loose_ends():
    t = Table()
    t.gather(3)
    t.hostile(3)
    assert ends(t, 1) == set()


def test_each_kind_is_reported_for_the_soldiers_asked_about():
    t = Table(ASH, recruit("birch"))
    t.two.suppress = 1
    t.runner(3, slot=2)
    t.deal("aim")
    t.play("drive")
    assert ends(t, 1) == {(Loose.MOVE, "Lane"), (Loose.RUNNER, "A Guard"), (Loose.RETAIN, "Drive")}
    assert ends(t, 2) == {(Loose.SUPPRESS, "")}
    t.gear("whisper").loaded = None
    assert (Loose.EMPTY_GUN, "Whisper") in ends(t, 1)


def test_what_a_soldier_can_no_longer_mend_is_left_out():
    t = Table()
    t.runner(3)
    t.one.actions = 0
    assert ends(t, 1) == set()
