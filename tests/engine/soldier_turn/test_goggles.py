import pytest

from engine.errors import Rule
from engine.state.actions import Goggles, Move, Payment, Spend
from tests.engine.kit import ASH, BIRCH, CEDAR, Table, legal


@pytest.mark.parametrize(
    ("spend", "left", "countdown"),
    [(Spend.CARD, (0, 1, 2), 5), (Spend.XP, (1, 0, 2), 5), (Spend.ACTION, (1, 1, 1), 4)],
)
def test_goggles_reveal_any_hostile_and_only_an_action_helps_the_runners(spend, left, countdown):
    t = Table()
    far = t.unrevealed("sentry", 5)
    t.runner(5)
    t.deal("aim")
    t.one.xp = 1
    t.do(Goggles(1, spend, "A"))
    assert (far.revealed, far.face.name) == (True, "Sentry")
    assert (len(t.one.hand), t.one.xp, t.one.actions) == left
    assert t.countdowns == {"B": countdown}


def test_goggles_cancel_the_night_cost_for_one_soldier_and_one_turn():
    t = Table(ASH, BIRCH)
    t.lay(2, night=2), t.lay(3, night=2)
    t.do(Goggles(1, Spend.ACTION))
    assert t.refuses(Goggles(1, Spend.ACTION)) is Rule.GOGGLES
    assert t.refuses(Move(2, 2)) is Rule.ENTRANCE_COST
    t.do(Move(1, 2), d10=7)
    t.end_turn()
    assert t.refuses(Move(1, 3)) is Rule.ENTRANCE_COST


def test_goggles_within_a_move_take_a_card_or_xp():
    t = Table()
    t.lay(2, night=3)
    t.one.xp = 1
    assert t.refuses(Move(1, 2, goggles=Spend.ACTION)) is Rule.GOGGLES
    t.do(Move(1, 2, goggles=Spend.XP), d10=7)
    assert (t.one.slot, t.one.xp, t.one.actions) == (2, 0, 1)


def test_it_takes_goggles_and_an_unrevealed_hostile():
    t = Table(ASH, CEDAR)
    t.hostile(), t.unrevealed()
    assert t.refuses(Goggles(1, Spend.ACTION, "A")) is Rule.REVEAL
    assert t.refuses(Goggles(2, Spend.ACTION, "B")) is Rule.GOGGLES


def test_the_listed_payment_is_a_card_then_xp_then_an_action():
    t = Table(ASH, CEDAR)
    assert t.legal(Goggles) == [Goggles(1, Spend.ACTION)]
    t.two.xp = 1
    assert t.legal(Goggles) == [Goggles(1, Spend.XP)]
    t.deal("aim")
    assert t.legal(Goggles) == [Goggles(1, Spend.CARD)]


def test_goggles_are_still_listed_when_the_only_xp_is_withheld():
    t = Table(ASH, CEDAR)
    t.two.xp = 1
    assert legal(t.board, Goggles, payment=Payment(withheld=(2,))) == [Goggles(1, Spend.ACTION)]
