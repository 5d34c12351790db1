"""The look-ahead player, in positions where the rules alone say what is best."""

from importlib import import_module
from random import Random

import pytest

from engine.advice.autopilot import advise, own_means
from engine.advice.autopilot.outlook import Outlook
from engine.advice.lookahead import Effort, play_on, think, win_chance
from engine.advice.lookahead.candidates import candidates
from engine.advice.lookahead.features import features
from engine.advice.lookahead.futures import BATCH, Futures, SpreadDice
from engine.advice.lookahead.network import ONE, WEIGHT_BITS, Layer
from engine.advice.lookahead.search import Budget, Tried, search
from engine.advice.position import Position
from engine.advice.rating import Rating, deal_rated, rate
from engine.advice.simulation import autopilot_policy, lookahead_policy, play_out, simulate
from engine.cards.gear import Ammo
from engine.cards.scenarios import Difficulty
from engine.play.checks import check
from engine.play.sequence import start_game
from engine.state.actions import Activate, Attack, EndTurn, Fire, Move, Reload
from engine.state.board import Outcome, Stage
from engine.state.dice import Dice
from tests.engine import kit
from tests.engine.advice.test_position import in_play
from tests.engine.mission_types import PACK, SETUPS

HUT, BOAT = 4, 5


def last_action(slot, *soldiers):
    """Of the last turn. The Objective is complete, and the Boat has to be reached and clear."""
    table = kit.Table(*soldiers, extraction={"clear": True, "entrance": 0})
    table.complete_objective()
    table.gather(slot)
    table.board.turns_left, table.one.actions = 1, 1
    return table


def seen(table):
    table.secrets.dice = Dice(1)  # scripted ones cannot be copied
    return Position.of(table.game)


def test_both_players_spend_the_last_action_on_the_only_shot_that_can_win():
    table = last_action(BOAT)
    table.aware(BOAT, cover=1)
    assert isinstance(advise(table.board).action, Attack)
    assert isinstance(play_on(seen(table)), Attack)
    best, *others = think(seen(table)).options
    assert isinstance(best.action, Attack)
    assert {option.chance for option in others if not isinstance(option.action, Attack)} == {0}


@pytest.mark.parametrize(
    ("loaded", "spare", "weighed"),
    [
        (Ammo.BLACK, Ammo.SUBSONIC, False),
        (Ammo.SUBSONIC, Ammo.BLACK, True),
        (None, Ammo.SUBSONIC, True),
    ],
)
def test_nobody_passes_a_quiet_turn_by_loading_worse_ammo(loaded, spare, weighed):
    table = kit.Table()
    gun = next(gear for gear in table.one.gear if gear.capacity)
    gun.loaded, gun.spare = loaded, [spare]
    ways = candidates(Outlook(table.board, None), EndTurn(), [1])
    assert any(isinstance(way.action, Reload) for way in ways) is weighed


@pytest.mark.parametrize("slot", [1, HUT - 1])
def test_a_value_that_dislikes_what_lies_ahead_does_not_stall_the_mission(monkeypatch, slot):
    table = kit.Table()
    table.gather(slot)
    table.deal("dash", "dash", "dash", "dash", "dash", "dash")
    advised = advise(table.board).action
    assert isinstance(advised, Move if slot == 1 else Activate)

    def timid(board):
        pressed_on = board.soldier(1).slot > slot or board.objectives[0].stage is Stage.ACTIVE
        return 0.3 if pressed_on else 0.6

    for module in "engine.advice.lookahead", "engine.advice.lookahead.search":
        monkeypatch.setattr(import_module(module), "learnt_value", lambda: timid)
    assert play_on(seen(table)) == advised


def test_a_certain_win_is_taken_and_nothing_else_is_called_equal_to_it():
    best, *others = think(seen(last_action(HUT))).options
    assert (best.action, best.chance, best.gap) == (Move(1, BOAT), 1, 0)
    assert best.reason == "Takes Ash toward home, with 1 turn left."
    assert others
    assert not any(option.about_equal for option in others)


def test_the_chance_of_a_last_shot_is_that_of_its_dice():
    """Two dice that each kill on 6 or more do so three times in four."""
    table = last_action(BOAT)
    table.aware(BOAT, cover=1)
    attack = table.attack()
    table.do(attack)
    best = think(seen(table)).best
    assert best.action == Fire(1)
    assert best.reason.startswith("Kills 75% of the time")
    assert 0.65 < best.chance < 0.9


def test_a_finished_game_is_certain():
    table = last_action(HUT)
    table.do(Move(1, BOAT), d10=10)
    assert (table.board.outcome, win_chance(seen(table))) == (Outcome.EXTRACTED, 1)


def test_a_reason_names_the_runner_and_how_near_the_alarm_is():
    table = kit.Table()
    table.runner(left=2)
    reasons = {o.reason for o in think(seen(table)).options if isinstance(o.action, Attack)}
    assert reasons == {"Goes for A Guard, 2 steps from the alarm."}


@pytest.mark.parametrize("kind", SETUPS)
def test_every_option_is_legal_on_the_soldiers_own_means_and_has_a_reason(kind):
    for game in in_play(kind, seed=5, every=11):
        board = game.board
        ours = [board.pending.soldier if board.pending else board.living[0].number]
        others = [soldier.number for soldier in board.living if soldier.number not in ours]
        for option in think(Position.of(game), ours, others, Effort.PLAY).options:
            check(board, option.action, own_means(board, ours))
            assert option.reason.endswith(".")
            assert 0 <= option.chance <= 1


@pytest.mark.parametrize("kind", ["raid", "holding-action"])
def test_the_same_seed_gives_the_same_game(kind):
    first, again = (play_out(PACK, SETUPS[kind], 3, lookahead_policy(n)) for n in (1, 2))
    assert first == again


def winning(share):
    """A move that wins at once on so many faces of a d6, and otherwise loses."""

    def make(game):
        game.board.outcome = Outcome.EXTRACTED if game.roll(6) <= share else Outcome.ALL_DOWN

    return Tried(make)


@pytest.mark.parametrize(("shares", "best"), [((2, 1, 5, 3), 2), ((4, 4, 3), 0)])
def test_the_autopilots_move_stands_unless_another_is_better(shares, best):
    moves = [winning(share) for share in shares]
    chosen = search(Futures(seen(kit.Table()), seed=0), moves, Budget(trials=200, futures=24))
    assert chosen is moves[best]


def test_a_move_that_shows_nothing_is_tried_once():
    move = Tried(lambda game: None)
    assert move.try_in(Futures(seen(kit.Table()), seed=0), count=12) == 1


def test_each_roll_of_a_batch_falls_on_every_face_once():
    batch = [SpreadDice(3 * BATCH + place) for place in range(BATCH)]
    for _ in range(10):
        assert sorted(dice.roll(6) for dice in batch) == [1, 2, 3, 4, 5, 6]


def test_a_layer_gives_what_plain_arithmetic_does():
    chance = Random(1)
    weights = [[chance.randint(-9000, 9000) for _ in range(7)] for _ in range(30)]
    biases = [chance.randint(-(10**6), 10**6) for _ in range(7)]
    inputs = [chance.randint(0, 4 * ONE) for _ in weights]
    sums = [
        bias + sum(x * row[unit] for x, row in zip(inputs, weights, strict=True))
        for unit, bias in enumerate(biases)
    ]
    assert min(sums) < 0 < max(sums)
    assert Layer(weights, biases)(inputs) == [max(0, each) >> WEIGHT_BITS for each in sums]


def test_the_value_sees_a_card_and_not_its_id_or_name():
    plain, renamed = kit.Table(), kit.Table()
    plain.deal("aim")
    renamed.deal(kit.PACK.actions["aim"].model_copy(update={"id": "other", "name": "Other"}))
    assert features(plain.board) == features(renamed.board) != features(kit.Table().board)


def test_the_value_knows_that_time_is_worth_having():
    game = start_game(PACK, SETUPS["raid"], seed=1)
    ample = win_chance(Position.of(game))
    game.board.turns_left = 3
    assert win_chance(Position.of(game)) < min(0.1, ample / 2)


def test_a_rating_is_the_autopilots_share_of_wins_and_never_claims_certainty():
    setup = SETUPS["raid"]
    wins = sum(game.outcome.won for game in simulate(PACK, setup, 6, 0, autopilot_policy))
    rating = rate(PACK, setup, games=6)
    assert rating.chance == wins / 6
    assert rating.margin > 0.1


@pytest.mark.parametrize(
    ("chance", "difficulty"),
    [(1, "easy"), (0.68, "easy"), (0.66, "normal"), (0.38, "normal"), (0.36, "hard"), (0, "hard")],
)
def test_a_rating_takes_the_nearest_band(chance, difficulty):
    assert Rating(chance, 0).difficulty == difficulty


def test_a_deal_comes_with_its_own_rating():
    setup, rating = deal_rated(PACK, 1, players=2, difficulty=Difficulty.HARD, games=3)
    assert rating == rate(PACK, setup, games=3)
