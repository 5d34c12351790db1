"""The legal list counts cards where it can, and must agree with the full check all the same."""

from dataclasses import replace

import pytest

import engine
from engine.advice.choices import best_way
from engine.advice.simulation import random_policy
from engine.play.checks import PLANS, legal, refusal
from engine.soldier_turn.attack import affordable_way
from engine.state.actions import Attack, Payment, PlayCard
from tests.engine.kit import ASH, BIRCH, CEDAR, PACK, Table, card, setup_of


def proposals(board):
    """Every candidate, each with the cards or means that the engine would propose for it."""
    for kind, plan in PLANS.items():
        for candidate in plan.options(board) if isinstance(board.pending, plan.answers) else ():
            if kind is Attack:
                yield affordable_way(board, candidate, Payment()) or candidate
            else:
                yield best_way(board, candidate, Payment())


def needless_upgun(action, allowed):
    upgunned = isinstance(action, PlayCard) and action.play.upgun
    return upgunned and replace(action, play=action.play._replace(upgun=False)) in allowed


@pytest.mark.parametrize("seed", range(4))
def test_a_candidate_is_listed_exactly_when_the_check_allows_it(seed):
    game = engine.start_game(PACK, setup_of(ASH, BIRCH, CEDAR), seed)
    board, choose, refused = game.board, random_policy(seed), 0
    while not board.outcome:
        candidates = list(proposals(board))
        allowed = [action for action in candidates if refusal(board, action) is None]
        assert legal(board) == [a for a in allowed if not needless_upgun(a, allowed)]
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
