"""Ash has Move 2, so a Location of entrance 8 leaves six to find."""

from engine.advice.dear_ways import dear_move, last_resorts
from engine.play.checks import legal, refusal
from engine.state.actions import Move, Payment, Play, PlayCard
from tests.engine.kit import ASH, BIRCH, Table, card, modifier

DASH = Play(1, "dash")  # +3 Move


def before_a_cliff(*hand):
    t = Table(ASH, BIRCH)
    t.lay(2, entrance=8)
    t.deal(*hand)
    return t


def way_in(t, **payment):
    assert not [move for move in legal(t.board, Move) if move.soldier == 1]
    return dear_move(t.board, Move(1, 2), Payment(**payment))


def test_two_cards_get_in_where_one_would_not():
    assert way_in(before_a_cliff("dash", "aim", "dash")) == Move(1, 2, (DASH, DASH))


def test_an_upgun_gets_in_only_with_the_xp_for_it():
    sprint = card(
        "move", modifiers=[modifier("move", 1)], upgun={"modifiers": [modifier("move", 6)]}
    )
    t = before_a_cliff(sprint)
    assert way_in(t) is None
    t.two.xp = 1
    assert way_in(t) == Move(1, 2, (Play(1, "trick", upgun=True),))


def test_a_soldier_with_no_action_adds_a_card_that_makes_the_move_free():
    t = before_a_cliff("dash", "dash", "slip")
    t.one.actions = 0
    assert way_in(t) == Move(1, 2, (DASH, DASH, Play(1, "slip")))


def test_a_teammates_card_helps_only_if_it_is_on_offer():
    t = before_a_cliff("dash")
    t.deal(card("move", support=True, modifiers=[modifier("move", 3)]), to=2)
    assert way_in(t) == Move(1, 2, (DASH, Play(2, "trick")))
    assert way_in(t, withheld=(2,)) is None


def test_the_plain_moves_refusal_points_to_the_cards():
    assert "play Move cards" in refusal(before_a_cliff("dash", "dash").board, Move(1, 2)).reason
    assert "play Move cards" not in refusal(before_a_cliff("aim").board, Move(1, 2)).reason


def test_a_card_that_makes_the_move_free_is_upgunned_for_its_move():
    frees = {"effects": [{"do": "free_action"}]}
    t = before_a_cliff(card("move", **frees, upgun=frees | {"modifiers": [modifier("move", 6)]}))
    t.one.xp = 1
    assert way_in(t) == Move(1, 2, (Play(1, "trick", upgun=True),))


def test_a_last_resort_is_what_only_a_needed_location_can_pay_for():
    t = Table(laid=False)
    t.deal("rummage", "meadow")
    t.one.gear.clear()
    assert last_resorts(t.board, Payment(), legal(t.board)) == [PlayCard(Play(1, "rummage"), 1)]
    t.deal("aim")
    assert last_resorts(t.board, Payment(), legal(t.board)) == []
