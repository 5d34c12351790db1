"""The autopilot over whole games."""

from collections import Counter

import pytest

import engine
from engine.advice.autopilot import advise, own_means
from engine.advice.simulation import (
    Result,
    autopilot_policy,
    random_policy,
    simulate,
    summarize,
    with_regular_ammo,
)
from engine.cards.gear import Ammo
from engine.cards.scenarios import Setup
from engine.play.checks import check
from engine.squad.choosing import deal_orders
from engine.squad.equip import equip
from engine.squad.ready import ready_squad
from engine.state.actions import EndTurn
from engine.state.board import Outcome
from engine.state.dice import Dice
from tests.engine.kit import ASH, BIRCH, CEDAR, ELM, PACK, setup_of


def dealt_game(seed, players=1):
    orders = deal_orders(PACK, seed)
    setup = Setup(orders=orders, squad=ready_squad(PACK, orders, players))
    return engine.start_game(PACK, setup, seed)


def shuffle_secrets(game, dice):
    secrets = game.secrets
    secrets.dice = Dice(dice.below(2**32))
    for deck in secrets.actions, secrets.locations, secrets.hostiles, secrets.reaction_forces:
        dice.shuffle(deck.cards)
    for letter, card in secrets.face_down.items():
        alike = [other for other in PACK.hostiles.values() if other.unrevealed == card.unrevealed]
        secrets.face_down[letter] = dice.pick(alike)


@pytest.mark.parametrize("seed", range(4))
def test_shuffling_the_hidden_cards_and_reseeding_the_dice_never_changes_its_choice(seed):
    game, dice = dealt_game(seed), Dice(seed)
    while not game.board.outcome:
        advice = advise(game.board)
        shuffle_secrets(game, dice)
        assert advise(game.board) == advice
        engine.apply(game, advice.action)


@pytest.mark.parametrize("seed", range(8))
def test_it_gives_a_legal_action_and_a_reason_in_positions_it_did_not_choose(seed):
    game, stranger = dealt_game(seed, players=4), random_policy(seed)
    dice, actions = Dice(seed), Counter()
    while not game.board.outcome:
        before = engine.view(game)
        advice = advise(game.board)
        assert engine.view(game) == before
        assert advice.reason.endswith(".")
        check(game.board, advice.action)
        actions[game.board.turn] += 1
        assert actions[game.board.turn] < 100
        engine.apply(game, advice.action if dice.below(4) else stranger(game))


@pytest.mark.parametrize("seed", range(4))
def test_taking_turns_for_one_soldier_each_it_spends_nobody_elses_means(seed):
    game = dealt_game(seed, players=4)
    board = game.board
    while not board.outcome:
        for soldier in board.living:
            action, means = (
                advise(board, [soldier.number]).action,
                own_means(board, [soldier.number]),
            )
            cost = check(board, action, means).cost
            owners = [held.owner for held in cost.discards + cost.played]
            assert {*cost.actions, *cost.xp, *owners} <= {soldier.number}
            if action != EndTurn():
                break
        engine.apply(game, action, means)


@pytest.mark.parametrize("extraction", PACK.extractions)
@pytest.mark.parametrize("objective", PACK.objectives)
def test_it_can_win_every_kind_of_objective_and_extraction(objective, extraction):
    setup = setup_of(ASH, BIRCH, ELM, mission="trek", objective=objective, extraction=extraction)
    assert any(game.outcome.won for game in simulate(PACK, setup, 10, 1, autopilot_policy))


def test_a_game_with_no_alarm_counts_as_the_latest():
    loud = Result(Outcome.ALL_DOWN, 6, 30, 4, 3, fired_on=True, in_danger=True)
    louder = Result(Outcome.ALL_DOWN, 5, 20, 2, 1, fired_on=False, in_danger=True)
    quiet = Result(Outcome.EXTRACTED, 5, 10, None, None, fired_on=False, in_danger=False)
    summary = summarize([quiet, loud, louder])
    assert summary[:4] == (3, 1, 2, 60)
    assert (summary.win_rate, summary.alarm_rate) == (1 / 3, 2 / 3)
    assert (summary.fired_on_rate, summary.danger_rate) == (1 / 3, 2 / 3)
    assert (summary.median_alarm_turn, summary.median_alarm_slot) == (4, 3)
    assert summary.outcomes == {Outcome.ALL_DOWN: 2, Outcome.EXTRACTED: 1}
    assert summarize([quiet, quiet, loud]).median_alarm_turn is None


def test_regular_ammo_replaces_every_magazine_in_free_weapons_too():
    squad = with_regular_ammo(PACK, setup_of(ASH, CEDAR)).squad
    guns = [soldier.gear[0] for soldier in equip(PACK, squad)]
    assert [gun.magazines for gun in guns] == [[Ammo.REGULAR] * 3, [Ammo.REGULAR] * 6]
