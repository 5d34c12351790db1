"""The legal list counts cards where it can, and must agree with the full check all the same."""

import pytest

import engine
from engine.advice.simulation import random_policy
from engine.play.checks import PLANS, legal, refusal
from engine.state.actions import Payment, PlayCard
from tests.engine.kit import ASH, BIRCH, CEDAR, PACK, Table, card, setup_of


@pytest.mark.parametrize("seed", range(4))
def test_a_candidate_is_listed_exactly_when_the_check_allows_it(seed):
    game = engine.start_game(PACK, setup_of(ASH, BIRCH, CEDAR), seed)
    board, choose, refused = game.board, random_policy(seed), 0
    while not board.outcome:
        candidates = [
            plan.afford(board, candidate, Payment())
            for plan in PLANS.values()
            if isinstance(board.pending, plan.answers)
            for candidate in plan.options(board)
        ]
        allowed = [action for action in candidates if refusal(board, action) is None]
        assert legal(board) == allowed
        refused += len(candidates) - len(allowed)
        engine.apply(game, choose(board))
    assert refused


def test_a_card_is_listed_upgunned_only_where_its_plain_text_falls_short():
    t = Table()
    weak, strong = t.hostile(evade=1), t.hostile(evade=3)
    slip = card(
        effects=[{"do": "slip_past"}], upgun={"effects": [{"do": "slip_past", "amount": 3}]}
    )
    t.board.soldier(1).hand.append(slip)
    t.board.soldier(1).xp = 1
    listed = [(play.hostile, play.play.upgun) for play in legal(t.board, PlayCard)]
    assert listed == [(weak.letter, False), (strong.letter, True)]
