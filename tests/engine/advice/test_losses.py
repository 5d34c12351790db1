"""No action loses the mission unwarned, whatever the dice."""

from collections import Counter

import pytest

import assets
import engine
from engine.advice.losses import Loss, When, by_ending_the_turn
from engine.advice.quote import quote
from engine.play.ways import ways
from engine.state.actions import Attack, EndTurn, Move
from engine.state.board import Outcome
from engine.state.dice import Dice
from engine.state.pieces import Wound
from tests.engine.invariants import forward_policy
from tests.engine.kit import Table

BASE = engine.load_pack(assets.base_pack())


def canoes(noise):
    t = Table(insertion={"noise_limit": {"noise": 14, "turns": 2}})
    t.board.noise = noise
    return t


def test_only_the_fire_mode_that_passes_the_limit_is_warned_of():
    t = canoes(11)
    t.aware()
    gun = t.gear("whisper")  # silent, until it is made 2 louder for each die
    gun.card = gun.card.model_copy(update={"noise": gun.card.noise + 2})
    offer = quote(t.board, t.attack())
    assert [shot.odds.noise for shot in offer.shots[:2]] == [2, 4]
    blown = Loss(Outcome.INSERTION_BLOWN, When.AT_ONCE, certain=True)
    assert [offer.loss, offer.shots[0].loss, offer.shots[1].loss] == [None, None, blown]
    assert offer.firing(offer.shots[1]).loss == blown


@pytest.mark.parametrize(("noise", "warned"), [(13, False), (14, True)])
def test_a_move_that_may_be_heard_past_the_limit_can_lose(noise, warned):
    loss = quote(canoes(noise).board, Move(1, 2)).loss
    assert loss == (Loss(Outcome.INSERTION_BLOWN, When.AT_ONCE, certain=False) if warned else None)


def test_a_search_that_will_pass_the_limit_is_warned_of_at_the_turns_end():
    t = canoes(13)
    assert by_ending_the_turn(t.board) is None
    t.hostile(search=[9, 9, 9])
    assert by_ending_the_turn(t.board)[:2] == (Outcome.INSERTION_BLOWN, When.AT_THE_TURNS_END)


def test_ending_a_turn_with_too_far_to_go_is_warned_of():
    t = Table()  # two Moves to the slot before the Hut, and one to the Boat
    t.board.turns_left = 4
    assert by_ending_the_turn(t.board) is None
    t.board.turns_left = 3
    assert by_ending_the_turn(t.board)[:2] == (Outcome.OUT_OF_TIME, When.LATER)


def on_a_knife_edge(scenario, seed):
    """Positions from real play, each pushed close to one of the ways to lose."""
    game, policy, dice = (
        engine.start_game(BASE, scenario.setup(), seed),
        forward_policy(seed),
        Dice(seed),
    )
    while not game.board.outcome:
        if dice.roll(6) == 1 and not game.board.hostile_turn:
            pushed = engine.load(engine.save(game), BASE)
            board, limit = pushed.board, pushed.board.insertion.noise_limit
            top = limit.noise if limit and board.turn <= limit.turns else board.numbers.alarm_at - 1
            board.noise = max(board.noise, top - dice.below(4))
            board.turns_left = dice.pick([1, board.turns_left, board.turns_left])
            for countdown in board.countdowns.values():
                countdown.left = dice.roll(2)
            for soldier in board.living:
                soldier.wounds += [Wound(1)] * (soldier.health - 1) * dice.below(2)
            yield engine.save(pushed)
        engine.apply(game, policy(game))


def loses(saved, action, seed):
    game = engine.load(saved, BASE)
    game.secrets.dice = Dice(seed)
    engine.apply(game, action)
    while isinstance(action, EndTurn) and game.board.pending:
        engine.apply(game, engine.legal_actions(game)[0])
    return game.board.outcome if game.board.outcome and not game.board.outcome.won else None


def test_over_random_positions_every_loss_was_warned_of():
    seen = Counter()
    for seed, scenario in enumerate(BASE.scenarios.values()):
        for saved in on_a_knife_edge(scenario, seed):
            board = engine.load(saved, BASE).board
            kinds = {
                (way.action.kind, getattr(way.action, "hostile", 0)): way.action
                for way in ways(board)
            }
            for action in kinds.values():
                if isinstance(action, Attack):
                    action.mode = len(quote(board, action).shots) - 1
                loss = quote(board, action).loss
                results = [loses(saved, action, trial) for trial in range(3)]
                seen.update(filter(None, results))
                if not isinstance(action, EndTurn):
                    assert loss or not any(results), (scenario.id, action)
                    sure = loss and loss.certain and loss.when is When.AT_ONCE
                    assert not sure or isinstance(action, Attack) or all(results), (
                        scenario.id,
                        action,
                    )
                elif not loss and all(results):  # a Hostile Turn can bring what nobody foresaw
                    assert not all(loses(saved, action, trial) for trial in range(3, 30)), (
                        scenario.id
                    )
    ways_to_lose = {outcome for outcome in Outcome if not outcome.won}
    assert set(seen) == ways_to_lose
