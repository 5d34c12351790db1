from engine.advice.autopilot import hint
from engine.state.actions import EndTurn, Move
from tests.engine.kit import ASH, CEDAR, Table, card


def cedar_needs_a_card():
    table = Table(ASH, CEDAR)
    table.lay(2, entrance=3)
    table.deal("aim", "aim")
    return table.board


def test_a_soldier_with_no_hand_is_told_to_use_a_teammates_cards():
    assert hint(cedar_needs_a_card(), [2], withheld=[]).action == Move(2, 2)


def test_but_never_cards_that_are_withheld():
    assert hint(cedar_needs_a_card(), [2], withheld=[1]).action == EndTurn()


def test_a_lender_is_never_the_one_told_to_act():
    board = cedar_needs_a_card()
    board.soldier(2).actions = 0
    assert hint(board, [2], withheld=[]).action == EndTurn()


def test_no_card_is_advised_for_a_suppress_that_a_lender_does_not_have():
    table = Table(ASH, CEDAR)
    table.deal(card(support=True, effects=[{"do": "rally"}]))
    table.one.actions = 0
    assert hint(table.board, [1], withheld=[]).action == EndTurn()
