import pytest

from engine.errors import Rule
from engine.play.checks import check
from engine.state.actions import (
    Evade,
    Goggles,
    Held,
    Move,
    Payment,
    Play,
    PlayCard,
    PlayLocation,
    Spend,
)
from tests.engine.kit import ASH, BIRCH, CEDAR, Table, ids, location


def needing(discards, *squad, laid=False):
    t = Table(*squad, laid=laid)
    t.lay(2, night=discards)
    return t


def test_dead_cards_go_first_and_then_duplicates():
    t = needing(3, laid=True)
    t.deal("aim", "spot", "spot", "gate", "marker")
    t.do(Move(1, 2), d10=7)
    assert ids(t.one.hand) == ["aim", "spot"]


def test_a_needed_location_is_never_proposed_but_a_surplus_one_is():
    t = needing(2)
    t.deal("meadow", "gate", "aim")
    t.do(Move(1, 2), d10=7)
    assert ids(t.one.hand) == ["meadow"]


def test_a_needed_location_can_be_spent_on_purpose():
    t = needing(1)
    t.deal("meadow")
    assert check(t.board, Move(1, 2)).cost.gives_up == (Held(1, "meadow"),)
    t.do(Move(1, 2), Payment((Held(1, "meadow"),)), d10=7)
    assert t.one.slot == 2


def test_laying_the_last_location_frees_the_others_to_pay_for_it():
    t = needing(0)
    t.gather(2)
    t.deal(location(entrance=9, price={"discards": 1}), "meadow")
    t.do(PlayLocation(Held(1, "lane")))
    assert (t.board.empty_slots, t.one.hand) == ([], [])


def test_laying_one_copy_keeps_another_for_the_slot_after():
    t = Table(laid=False)
    t.deal("ridge", "ridge", "aim")
    t.do(PlayLocation(Held(1, "ridge")))
    assert ids(t.one.hand) == ["ridge"]


@pytest.mark.parametrize(("due", "offered"), [(1, 2), (2, 1), (1, 0), (0, 1)])
def test_chosen_discards_must_match_the_cost_exactly(due, offered):
    t = needing(due)
    t.deal("aim", "aim")
    assert t.refuses(Move(1, 2), Payment((Held(1, "aim"),) * offered)) is Rule.ACTION_CARDS


def test_a_played_card_cannot_also_be_discarded():
    t = needing(1)
    t.deal("dash", "aim")
    move = Move(1, 2, (Play(1, "dash"),))
    assert t.refuses(move, Payment((Held(1, "dash"),))) is Rule.ACTION_CARDS


@pytest.mark.parametrize(
    ("payment", "left"),
    [(Payment(), (1, 0)), (Payment(payers=(1,)), (0, 1)), (Payment(withheld=(2,)), (0, 1))],
)
def test_a_soldiers_own_xp_goes_before_a_teammates_unless_told_otherwise(payment, left):
    t = Table(ASH, BIRCH)
    t.one.xp = t.two.xp = 1
    t.do(Goggles(2, Spend.XP), payment)
    assert (t.one.xp, t.two.xp) == left


def test_a_followers_move_is_paid_from_the_named_hand_first():
    t = needing(1, ASH, BIRCH, CEDAR)
    t.deal("aim"), t.deal("aim", to=2)
    t.do(Move(3, 2), Payment(payers=(2,)), d10=7)
    assert (len(t.one.hand), len(t.two.hand)) == (1, 0)


def test_withheld_cards_and_xp_cannot_be_taken_in_any_way():
    t = needing(1, ASH, CEDAR)
    t.deal("aim", "surge")
    t.one.xp = 1
    t.hostile(evade=1)
    withheld = Payment(withheld=(1,))
    assert t.refuses(Move(2, 2), withheld) is Rule.ACTION_CARDS
    assert t.refuses(Move(2, 2), Payment((Held(1, "aim"),), withheld=(1,))) is Rule.ACTION_CARDS
    assert t.refuses(PlayCard(Play(1, "surge"), 2), withheld) is Rule.ACTION_CARDS
    assert t.refuses(Evade("A"), withheld) is Rule.XP
